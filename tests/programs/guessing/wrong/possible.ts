import type { WrongProgram } from "../../program.ts";
import { possible } from "../source.ts";

export const programs: WrongProgram[] = [
  {
    // Takes hi as excluded.
    name: "possibleCountLeavesOutHi",
    labels: ["hi-left-out"],
    files: possible({
      count: `
        let count = 0;
        for (let n = lo; n < hi; n++) if (keeper.isStillPossible(n)) count++;
        return count;`,
    }),
  },
  {
    // Takes lo as excluded.
    name: "possibleCountLeavesOutLo",
    labels: ["lo-left-out"],
    files: possible({
      count: `
        let count = 0;
        for (let n = hi; n > lo; n--) if (keeper.isStillPossible(n)) count++;
        return count;`,
    }),
  },
  {
    // Makes up for the included end twice.
    name: "possibleCountGoesPastHi",
    labels: ["past-hi"],
    files: possible({
      count: `
        let count = 0;
        for (let n = lo; n <= hi + 1; n++) if (keeper.isStillPossible(n)) count++;
        return count;`,
    }),
  },
  {
    // Counts the other kind.
    name: "possibleCountCountsUsedUp",
    labels: ["possible-reversed"],
    files: possible({
      count: `
        let count = 0;
        for (let n = lo; n <= hi; n++) if (!keeper.isStillPossible(n)) count++;
        return count;`,
    }),
  },
  {
    // Gives the size of the range.
    name: "possibleCountIgnoresUsedUp",
    labels: ["never-looks"],
    files: possible({
      count: `return hi - lo + 1;`,
    }),
  },
  {
    // Ignores lo.
    name: "possibleCountFromZero",
    labels: ["ignores-lo"],
    files: possible({
      count: `
        let count = 0;
        for (let n = 0; n <= hi; n++) if (keeper.isStillPossible(n)) count++;
        return count;`,
    }),
  },
  {
    // Tests the place in the list, not the number.
    name: "possibleCountTestsIndex",
    labels: ["tests-position"],
    files: possible({
      count: `return Array.from({ length: hi - lo + 1 }).filter((_, i) => keeper.isStillPossible(i)).length;`,
    }),
  },
  {
    // break where continue was meant.
    name: "possibleCountStopsAtUsedUp",
    labels: ["stops-at-gap"],
    files: possible({
      count: `
        let count = 0;
        for (let n = lo; n <= hi; n++) {
          if (!keeper.isStillPossible(n)) break;
          count++;
        }
        return count;`,
    }),
  },
  {
    // filter(Boolean) also drops the number 0.
    name: "possibleCountDropsZero",
    labels: ["zero-as-none"],
    files: possible({
      count: `
        const numbers = Array.from({ length: hi - lo + 1 }, (_, i) => lo + i);
        return numbers.map((n) => keeper.isStillPossible(n) && n).filter(Boolean).length;`,
    }),
  },
  {
    // Counts only as far as clever needs.
    name: "possibleCountStopsAtTwo",
    labels: ["count-stops-short"],
    files: possible({
      count: `
        let count = 0;
        for (let n = lo; n <= hi && count < 2; n++) if (keeper.isStillPossible(n)) count++;
        return count;`,
    }),
  },
  {
    // Assumes that a lone number is possible.
    name: "possibleCountOneWideShortcut",
    labels: ["one-number-stretch"],
    files: possible({
      count: `
        if (lo === hi) return 1;
        let count = 0;
        for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) count++;
        return count;`,
    }),
  },
  {
    // Spends a question to rule numbers out.
    name: "possibleCountAsks",
    labels: ["spends-questions"],
    files: possible({
      count: `
        let count = 0;
        for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) count++;
        return keeper.askIfGreater(hi) ? 0 : count;`,
    }),
  },
  {
    // The count lives outside the function.
    name: "possibleCountNeverReset",
    labels: ["keeps-state"],
    files: possible({
      above: `let count = 0;`,
      count: `
        for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) count++;
        return count;`,
    }),
  },
  {
    // Remembers its answers, though each game has other used-up secrets.
    name: "possibleCountCachesByRange",
    labels: ["keeps-state"],
    files: possible({
      above: `const known: Record<string, number> = {};`,
      count: `
        const numbers = Array.from({ length: hi - lo + 1 }, (_, i) => lo + i);
        return (known[lo + "-" + hi] ??= numbers.filter((n) => keeper.isStillPossible(n)).length);`,
    }),
  },
  {
    // Keeps the numbers in 32 bits.
    name: "possibleCountTypedArray",
    labels: ["overflow-32", "never-looks"],
    files: possible({
      count: `return new Int32Array(hi - lo + 1).map((_, i) => lo + i).filter((n) => keeper.isStillPossible(n)).length;`,
    }),
  },
  {
    // Takes hi as excluded.
    name: "firstPossibleLeavesOutHi",
    labels: ["hi-left-out"],
    files: possible({
      first: `
        for (let n = lo; n < hi; n++) if (keeper.isStillPossible(n)) return n;
        return undefined;`,
    }),
  },
  {
    // Steps before it looks.
    name: "firstPossibleSkipsLo",
    labels: ["lo-left-out"],
    files: possible({
      first: `
        while (lo++ < hi) if (keeper.isStillPossible(lo)) return lo;
        return undefined;`,
    }),
  },
  {
    // Takes the number 0 for "none".
    name: "firstPossibleZeroIsNone",
    labels: ["zero-as-none"],
    files: possible({
      first: `return Array.from({ length: hi - lo + 1 }, (_, i) => lo + i).find((n) => keeper.isStillPossible(n)) || undefined;`,
    }),
  },
  {
    // Returns the bound, not the number it found.
    name: "firstPossibleReturnsLo",
    labels: ["first-is-used-up"],
    files: possible({
      first: `
        for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) return lo;
        return undefined;`,
    }),
  },
  {
    // No early exit.
    name: "firstPossibleReturnsLast",
    labels: ["last-not-first"],
    files: possible({
      first: `
        let found: number | undefined;
        for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) found = n;
        return found;`,
    }),
  },
  {
    // Says "none" with -1.
    name: "firstPossibleMinusOne",
    labels: ["none-not-undefined"],
    files: possible({
      first: `
        for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) return n;
        return -1;`,
    }),
  },
  {
    // Says "none" by throwing.
    name: "firstPossibleThrows",
    labels: ["none-not-undefined"],
    files: possible({
      first: `
        for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) return n;
        throw new Error("all used up");`,
    }),
  },
  {
    // Never looks at hi.
    name: "firstPossibleRunsPastHi",
    labels: ["past-hi", "none-not-undefined"],
    files: possible({
      first: `
        while (!keeper.isStillPossible(lo)) lo++;
        return lo;`,
    }),
  },
  {
    // The "none" return is inside the loop.
    name: "firstPossibleLooksOnlyAtLo",
    labels: ["stops-at-gap"],
    files: possible({
      first: `
        for (let n = lo; n <= hi; n++) {
          if (keeper.isStillPossible(n)) return n;
          else return undefined;
        }`,
    }),
  },
  {
    // An if where the loop should be, so it needs two used-up secrets in a row to fail.
    name: "firstPossibleSkipsOnlyOne",
    labels: ["first-is-used-up"],
    files: possible({
      first: `
        if (possibleCount(keeper, lo, hi) === 0) return undefined;
        return keeper.isStillPossible(lo) ? lo : lo + 1;`,
    }),
  },
  {
    // Returns the place in the list.
    name: "firstPossibleReturnsIndex",
    labels: ["position-not-number"],
    files: possible({
      first: `
        const index = Array.from({ length: hi - lo + 1 }, (_, i) => lo + i).findIndex((n) => keeper.isStillPossible(n));
        return index < 0 ? undefined : index;`,
    }),
  },
  {
    // sort() puts 10 before 9.
    name: "firstPossibleSortsAsText",
    labels: ["sorted-as-text"],
    files: possible({
      first: `return Array.from({ length: hi - lo + 1 }, (_, i) => lo + i).filter((n) => keeper.isStillPossible(n)).sort()[0];`,
    }),
  },
  {
    // Looks for the secret itself.
    name: "firstPossibleAsks",
    labels: ["spends-questions"],
    files: possible({
      first: `
        for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n) && keeper.askIfEqual(n)) return n;
        return undefined;`,
    }),
  },
];
