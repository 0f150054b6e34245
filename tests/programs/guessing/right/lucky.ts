import type { SampleProgram } from "../../program.ts";
import { lucky, savedOnWindows } from "../source.ts";

export const programs: SampleProgram[] = [
  {
    name: "luckyDropsMiddle",
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo <= hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        else if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return -1;`),
  },
  {
    // Near 2^53 the sum is rounded, but only to the other middle, and this loop drops either.
    name: "luckyPlainAverage",
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return lo;`),
  },
  {
    name: "luckyUpperMiddle",
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.ceil((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return lo;`),
  },
  {
    name: "luckyHalfOpen",
    files: lucky(`
      while (true) {
        const mid = min + Math.floor((max - min) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) min = mid + 1;
        else max = mid;
      }`),
  },
  {
    name: "luckyKeepsMiddleOnBothSides",
    files: lucky(`
      for (;;) {
        const mid = min + Math.floor((max - min) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) min = mid;
        else max = mid;
      }`),
  },
  {
    name: "luckyGreaterOneLower",
    files: lucky(`
      while (max - min > 1) {
        const mid = min + Math.floor((max - min) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid - 1)) min = mid;
        else max = mid;
      }
      return min;`),
  },
  {
    name: "luckyGreaterOneLowerDropsMiddle",
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid - 1)) lo = mid + 1;
        else hi = mid - 1;
      }
      return lo;`),
  },
  {
    name: "luckyConfirmsLastNumber",
    files: lucky(
      `
        let lo = min, hi = max - 1;
        while (lo < hi) {
          const mid = midpoint(lo, hi);
          if (keeper.askIfEqual(mid)) return mid;
          if (keeper.askIfGreater(mid)) lo = mid + 1;
          else hi = mid;
        }
        if (keeper.askIfEqual(lo)) return lo;
        throw new Error("The keeper lied");`,
      `import { midpoint } from "./midpoint";`,
    ),
  },
  {
    name: "luckyStopsAtOneOfTwo",
    files: lucky(`
      let lo = min, hi = max - 1;
      while (hi - lo > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return lo === hi || keeper.askIfEqual(lo) ? lo : hi;`),
  },
  {
    // Its middle is never more than one off.
    name: "luckyStartsWithMaxIncluded",
    files: lucky(`
      let lo = min, hi = max;
      while (lo <= hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return NaN;`),
  },
  {
    name: "luckyRecursiveBigInt",
    files: lucky(`
      const mid = Number((BigInt(min) + BigInt(max)) / 2n);
      if (keeper.askIfEqual(mid)) return mid;
      return keeper.askIfGreater(mid) ? lucky(keeper, mid + 1, max) : lucky(keeper, min, mid);`),
  },
  {
    name: "luckyThreeWaySwitch",
    files: savedOnWindows(
      lucky(
        `
        let below = min - 1, above = max;
        for (;;) {
          const mid = below + Math.floor((above - below) / 2);
          switch (compare(keeper, mid)) {
            case "same": return mid;
            case "higher": below = mid; break;
            default: above = mid;
          }
        }`,
        `const compare = (k: SecretKeeper, n: number) => (k.askIfEqual(n) ? "same" : k.askIfGreater(n) ? "higher" : "lower");`,
      ),
    ),
  },
];
