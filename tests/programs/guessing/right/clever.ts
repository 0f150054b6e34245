import type { SampleProgram } from "../../program.ts";
import { clever, file, optimal } from "../source.ts";

export const programs: SampleProgram[] = [
  {
    name: "cleverHalvesTheCandidates",
    files: clever(
      `
        let left = Array.from({ length: max - min }, (_, i) => min + i).filter((n) => keeper.isStillPossible(n));
        while (left.length > 1) {
          const half = left.length >> 1;
          left = keeper.askIfGreater(left[half - 1]) ? left.slice(half) : left.slice(0, half);
        }
        return left[0];`,
      "",
    ),
  },
  {
    name: "cleverTrimsTheEnds",
    files: clever(
      `
        let lo = min, hi = max - 1;
        while (true) {
          while (!keeper.isStillPossible(lo)) lo++;
          while (!keeper.isStillPossible(hi)) hi--;
          if (lo === hi) return lo;
          const mid = lo + Math.floor((hi - lo) / 2);
          if (keeper.askIfGreater(mid)) lo = mid + 1;
          else hi = mid;
        }`,
      "",
    ),
  },
  {
    name: "cleverRecursiveHalfOpen",
    files: clever(`
      if (possibleCount(keeper, min, max - 1) === 1) return firstPossible(keeper, min, max - 1) as number;
      const mid = min + Math.floor((max - min) / 2);
      return keeper.askIfGreater(mid - 1) ? clever(keeper, mid, max) : clever(keeper, min, mid);`),
  },
  {
    name: "cleverSkipsEmptyHalves",
    files: clever(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (possibleCount(keeper, lo, mid) === 0) lo = mid + 1;
        else if (firstPossible(keeper, mid + 1, hi) === undefined) hi = mid;
        else if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    name: "cleverWalksToTheMedian",
    files: clever(`
      let lo = min, hi = max - 1;
      for (let count; (count = possibleCount(keeper, lo, hi)) > 1; ) {
        let mid = lo;
        while (possibleCount(keeper, lo, mid) < Math.floor(count / 2)) mid++;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    name: "cleverAdjacentBounds",
    files: clever(`
      let below = min - 1, top = max - 1;
      while (possibleCount(keeper, below + 1, top) >= 2) {
        const mid = Number((BigInt(below) + BigInt(top)) / 2n);
        if (keeper.askIfGreater(mid)) below = mid;
        else top = mid;
      }
      const answer = firstPossible(keeper, below + 1, top);
      if (answer === undefined) throw new Error("nothing left");
      return answer;`),
  },
  {
    // The fallback for "none" happens to be the one number that is falsy.
    name: "cleverOrZero",
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) != 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi) || 0;`),
  },
  {
    // binary searches the places in a list, through a keeper that translates.
    name: "cleverBinaryOverPlaces",
    files: clever(
      `
        const left: number[] = [];
        for (let n = min; n < max; n++) if (keeper.isStillPossible(n)) left.push(n);
        const translator = { ...keeper, askIfGreater: (place: number) => keeper.askIfGreater(left[place]) };
        return left[binary(translator, 0, left.length)];`,
      `import { binary } from "./binary";`,
    ),
  },
  {
    name: "optimalIsClever",
    files: file("optimal", `export { clever as optimal } from "./clever";`),
  },
  {
    name: "optimalWalksWhatIsLeft",
    files: optimal(`for (let n = min; ; n++) if (keeper.isStillPossible(n) && keeper.askIfEqual(n)) return n;`),
  },
];
