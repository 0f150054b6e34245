import type { WrongProgram } from "../../program.ts";
import { lucky } from "../source.ts";

export const programs: WrongProgram[] = [
  {
    // Never tries its luck.
    name: "luckyIsBinary",
    labels: ["plain-binary"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Binary search, with one askIfEqual at the end.
    name: "luckyOnlyConfirms",
    labels: ["plain-binary", "lucky-once", "greater-first"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return keeper.askIfEqual(lo) ? lo : -1;`),
  },
  {
    // Tries its luck in the first round only.
    name: "luckyOnlyOnce",
    labels: ["lucky-once"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.questionsAsked === 0 && keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Recurses into binary and not into itself.
    name: "luckyThenCallsBinary",
    labels: ["lucky-once"],
    files: lucky(
      `
        if (max - min === 1) return min;
        const mid = min + Math.floor((max - min) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        return keeper.askIfGreater(mid) ? binary(keeper, mid + 1, max) : binary(keeper, min, mid);`,
      `import { binary } from "./binary";`,
    ),
  },
  {
    // Tries its luck only among fewer than 1,000 numbers.
    name: "luckyOnlyWhenNarrow",
    labels: ["lucky-once"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (hi - lo < 1000 && keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Asks the two questions in the other order.
    name: "luckyGreaterFirst",
    labels: ["greater-first"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else if (keeper.askIfEqual(mid)) return mid;
        else hi = mid - 1;
      }
      return lo;`),
  },
  {
    // Goes on after the yes.
    name: "luckyIgnoresYes",
    labels: ["asks-after-yes"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) lo = hi = mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Asks both questions before it looks at either answer.
    name: "luckyAsksBothUpFront",
    labels: ["asks-after-yes"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        const same = keeper.askIfEqual(mid), higher = keeper.askIfGreater(mid);
        if (same) return mid;
        if (higher) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Leaves the loop on a yes, and returns the bound.
    name: "luckyBreaksAndReturnsLo",
    labels: ["returns-wrong-variable"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) break;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Tries the lowest number and not the middle.
    name: "luckyTriesLo",
    labels: ["off-middle", "greater-elsewhere"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(lo)) return lo;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Takes the name literally.
    name: "luckyTriesAtRandom",
    labels: ["off-middle", "keeps-state"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor(Math.random() * (hi - lo));
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Asks greater than the number above the middle.
    name: "luckyGreaterOneHigher",
    labels: ["greater-elsewhere"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid + 1)) lo = mid + 2;
        else hi = mid + 1;
      }
      return lo;`),
  },
  {
    // Keeps the wrong side.
    name: "luckySwappedBranches",
    labels: ["swapped-branches"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) hi = mid - 1;
        else lo = mid + 1;
      }
      return lo;`),
  },
  {
    // lo = mid with the lower middle never reaches the top number.
    name: "luckyKeepsMidAfterYes",
    labels: ["stuck-after-yes"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The loop ends with one number left, which is taken for "not found".
    name: "luckyNoLastRound",
    labels: ["returns-wrong-variable", "stops-early"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return -1;`),
  },
  {
    // hi is excluded already, so mid - 1 loses a number.
    name: "luckyHalfOpenDropsTwo",
    labels: ["drops-after-no", "returns-wrong-variable"],
    files: lucky(`
      let lo = min, hi = max;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return -1;`),
  },
  {
    // Ignores min.
    name: "luckyStartsAtZero",
    labels: ["ignores-min", "off-middle", "below-min-included"],
    files: lucky(`
      let lo = 0, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The else branch repeats the question.
    name: "luckyAsksAgainInElse",
    labels: ["asks-twice"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else if (!keeper.askIfGreater(mid)) hi = mid - 1;
      }
      return lo;`),
  },
  {
    // The midpoint can be a fraction.
    name: "luckyNoRounding",
    labels: ["no-rounding"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + (hi - lo) / 2;
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The half-width is used as the midpoint.
    name: "luckyForgetsToAddLo",
    labels: ["midpoint-formula", "off-middle"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Splits at a third.
    name: "luckyThirds",
    labels: ["off-middle", "not-halving"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 3);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // >> keeps 32 bits of the sum.
    name: "luckySignedShift",
    labels: ["overflow-32"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // A wide range's width does not fit 32 bits.
    name: "luckyShiftsTheWidth",
    labels: ["overflow-32"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + ((hi - lo) >> 1);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return lo;`),
  },
  {
    // Near 2^53 the sum is rounded up, and hi = mid stops moving.
    name: "luckyFloorsTheSum",
    labels: ["lost-precision"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // A guard against endless loops cuts the widest ranges short.
    name: "luckyGivesUpAfterHundred",
    labels: ["stops-early"],
    files: lucky(`
      let lo = min, hi = max - 1;
      while (lo < hi && keeper.questionsAsked < 100) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Skips numbers that it tried in earlier games.
    name: "luckyRemembersAcrossGames",
    labels: ["keeps-state", "lucky-once"],
    files: lucky(
      `
        let lo = min, hi = max - 1;
        while (lo < hi) {
          const mid = lo + Math.floor((hi - lo) / 2);
          if (!tried.has(mid) && keeper.askIfEqual(mid)) return mid;
          tried.add(mid);
          if (keeper.askIfGreater(mid)) lo = mid + 1;
          else hi = mid;
        }
        return lo;`,
      `const tried = new Set<number>();`,
    ),
  },
];
