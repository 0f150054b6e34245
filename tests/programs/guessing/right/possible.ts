import type { SampleProgram } from "../../program.ts";
import { possible } from "../source.ts";

export const programs: SampleProgram[] = [
  {
    name: "possibleFromOneList",
    files: possible({
      above: `
        const left = (keeper: SecretKeeper, lo: number, hi: number) =>
          Array.from({ length: hi - lo + 1 }, (_, i) => lo + i).filter(keeper.isStillPossible);`,
      count: `return left(keeper, lo, hi).length;`,
      first: `return left(keeper, lo, hi).at(0);`,
    }),
  },
  {
    name: "possibleRecursive",
    files: possible({
      count: `return lo > hi ? 0 : Number(keeper.isStillPossible(lo)) + possibleCount(keeper, lo + 1, hi);`,
      first: `if (lo <= hi) return keeper.isStillPossible(lo) ? lo : firstPossible(keeper, lo + 1, hi);`,
    }),
  },
  {
    name: "possibleDownward",
    files: possible({
      count: `
        let count = hi - lo + 1;
        for (let n = hi; n >= lo; n--) if (!keeper.isStillPossible(n)) count--;
        return count;`,
      first: `
        let lowest;
        for (let n = hi; n >= lo; n--) if (keeper.isStillPossible(n)) lowest = n;
        return lowest;`,
    }),
  },
  {
    name: "possibleCountByFirst",
    files: possible({
      count: `
        let count = 0;
        for (let n = firstPossible(keeper, lo, hi); n !== undefined; n = firstPossible(keeper, n + 1, hi)) count++;
        return count;`,
    }),
  },
  {
    name: "firstPossibleByCount",
    files: possible({
      first: `
        if (possibleCount(keeper, lo, hi) === 0) return;
        while (!keeper.isStillPossible(lo)) lo++;
        return lo;`,
    }),
  },
  {
    // It reads beyond hi, which is free, but never returns what it finds there.
    name: "firstPossibleLooksPastTheEnd",
    files: possible({
      first: `
        while (!keeper.isStillPossible(lo)) lo++;
        return lo < hi + 1 ? lo : undefined;`,
    }),
  },
  {
    name: "possibleCountByHalves",
    files: possible({
      count: `
        if (lo === hi) return +keeper.isStillPossible(lo);
        const mid = lo + Math.floor((hi - lo) / 2);
        return possibleCount(keeper, lo, mid) + possibleCount(keeper, mid + 1, hi);`,
    }),
  },
];
