import type { WrongProgram } from "../../program.ts";
import { file, linear } from "../source.ts";

export const programs: WrongProgram[] = [
  {
    name: "linearRefusesLongWalks",
    labels: ["throws"],
    files: linear(`
      if (max - min > 200) throw new Error("Too long a walk.");
      while (!keeper.askIfEqual(min)) min++;
      return min;`),
  },
  {
    // Ignores min.
    name: "linearStartsAtZero",
    labels: ["ignores-min", "walk-starts-low"],
    files: linear(`
      for (let n = 0; n < max; n++) if (keeper.askIfEqual(n)) return n;
      return -1;`),
  },
  {
    // Counts from 1, as people do.
    name: "linearStartsAtOne",
    labels: ["ignores-min", "misses-first"],
    files: linear(`
      for (let n = 1; n <= max; n++) if (keeper.askIfEqual(n)) return n;
      return -1;`),
  },
  {
    // Steps before it asks.
    name: "linearSkipsMin",
    labels: ["misses-first"],
    files: linear(`
      let guess = min;
      while (guess < max) if (keeper.askIfEqual(++guess)) return guess;
      return -1;`),
  },
  {
    // Starts one early for a step that comes after the question.
    name: "linearStartsBelowMin",
    labels: ["below-min-included", "walk-starts-low"],
    files: linear(`
      let guess = min - 1;
      while (!keeper.askIfEqual(guess)) guess++;
      return guess;`),
  },
  {
    // Scans from the top.
    name: "linearDownward",
    labels: ["walks-downward"],
    files: linear(`
      for (let n = max - 1; n >= min; n--) if (keeper.askIfEqual(n)) return n;
      return -1;`),
  },
  {
    // The return leaves only the callback.
    name: "linearReturnsInsideForEach",
    labels: ["return-in-callback", "asks-after-yes"],
    files: linear(`
      Array.from({ length: max - min }, (_, i) => min + i).forEach((n) => {
        if (keeper.askIfEqual(n)) return n;
      });
      return -1;`),
  },
  {
    // Goes on after the yes.
    name: "linearNoEarlyExit",
    labels: ["asks-after-yes"],
    files: linear(`
      let found = min;
      for (let n = min; n < max; n++) if (keeper.askIfEqual(n)) found = n;
      return found;`),
  },
  {
    // Never reaches the last number.
    name: "linearStopsShort",
    labels: ["misses-last", "stops-early"],
    files: linear(`
      for (let n = min; n < max - 1; n++) if (keeper.askIfEqual(n)) return n;
      throw new Error("not found");`),
  },
  {
    // Both the loop and its body step.
    name: "linearStepsTwice",
    labels: ["walk-skips"],
    files: linear(`
      for (let n = min; n < max; n++) {
        if (keeper.askIfEqual(n)) return n;
        n++;
      }
      return -1;`),
  },
  {
    // The guess never changes.
    name: "linearNeverSteps",
    labels: ["walk-stuck", "endless-loop"],
    files: linear(`
      let guess = min;
      while (guess < max) {
        if (keeper.askIfEqual(guess)) return guess;
      }
      return -1;`),
  },
  {
    // The "not found" return is inside the loop.
    name: "linearGivesUpAtFirstNo",
    labels: ["stops-early", "misses-last"],
    files: linear(`
      for (let n = min; n < max; n++) {
        if (keeper.askIfEqual(n)) return n;
        else return -1;
      }
      return -1;`),
  },
  {
    // Walks with the other question.
    name: "linearAsksGreater",
    labels: ["wrong-question"],
    files: linear(`
      let n = min;
      while (keeper.askIfGreater(n)) n++;
      return n;`),
  },
  {
    // A leftover log asks every question a second time.
    name: "linearAsksAgainToLog",
    labels: ["asks-twice"],
    files: linear(`
      for (let n = min; n < max; n++) {
        console.log(n, keeper.askIfEqual(n));
        if (keeper.askIfEqual(n)) return n;
      }
      return -1;`),
  },
  {
    // Asks once more after the yes.
    name: "linearConfirms",
    labels: ["asks-after-yes", "confirms-answer", "asks-twice"],
    files: linear(`
      let n = min;
      while (n < max && !keeper.askIfEqual(n)) n++;
      return keeper.askIfEqual(n) ? n : -1;`),
  },
  {
    // Returns the place in the list, not the number.
    name: "linearReturnsIndex",
    labels: ["returns-wrong-variable", "position-not-number"],
    files: linear(
      `return Array.from({ length: max - min }, (_, i) => min + i).findIndex((n) => keeper.askIfEqual(n));`,
    ),
  },
  {
    // The step after the yes still happens.
    name: "linearReturnsNext",
    labels: ["returns-wrong-variable"],
    files: linear(`
      let guess = min;
      while (!keeper.askIfEqual(guess++));
      return guess;`),
  },
  {
    // Goes on after a yes and stops at a no.
    name: "linearMissingNot",
    labels: ["condition-reversed"],
    files: linear(`
      let guess = min;
      while (keeper.askIfEqual(guess)) guess++;
      return guess;`),
  },
  {
    // Takes the number of candidates for the end of the range.
    name: "linearEndsAtSize",
    labels: ["stops-early", "misses-last"],
    files: linear(`
      const size = max - min;
      for (let n = min; n < size; n++) if (keeper.askIfEqual(n)) return n;
      return max - 1;`),
  },
  {
    // Takes the secret 0 for "not found".
    name: "linearZeroIsNotFound",
    labels: ["zero-as-none"],
    files: linear(`
      const found = Array.from({ length: max - min }, (_, i) => min + i).find((n) => keeper.askIfEqual(n));
      if (!found) throw new Error("not found");
      return found;`),
  },
  {
    // A guard against endless loops cuts wide ranges short.
    name: "linearGivesUpAfterHundred",
    labels: ["stops-early", "misses-last"],
    files: linear(`
      let guess = min;
      for (let tries = 0; tries < 100 && !keeper.askIfEqual(guess); tries++) guess++;
      return guess;`),
  },
  {
    // Its counter lives outside the function, so only the first game is right.
    name: "linearKeepsOffsetBetweenGames",
    labels: ["keeps-state"],
    files: linear(
      `
        for (; min + offset < max; offset++) if (keeper.askIfEqual(min + offset)) return min + offset;
        return -1;`,
      `let offset = 0;`,
    ),
  },
  {
    // Keeps its candidates in 32 bits.
    name: "linearTypedArray",
    labels: ["overflow-32"],
    files: linear(`
      for (const n of new Uint32Array(max - min).map((_, i) => min + i)) if (keeper.askIfEqual(n)) return n;
      return -1;`),
  },
  {
    // sort() puts 10 before 2.
    name: "linearSortsAsText",
    labels: ["sorted-as-text", "walk-skips"],
    files: linear(`
      const candidates = Array.from({ length: max - min }, (_, i) => min + i).sort();
      return candidates.find((n) => keeper.askIfEqual(n))!;`),
  },
  {
    // for...in gives strings.
    name: "linearReturnsText",
    labels: ["returns-wrong-type"],
    files: linear(`
      const candidates: Record<number, true> = {};
      for (let n = min; n < max; n++) candidates[n] = true;
      for (const n in candidates) if (keeper.askIfEqual(Number(n))) return n as any;
      return -1;`),
  },
  {
    // The export keyword was lost. It cannot type-check.
    name: "linearNotExported",
    labels: ["missing-export", "type-error"],
    files: file(
      "linear",
      `
        import { SecretKeeper } from "../provided/guessing";

        function linear(keeper: SecretKeeper, min: number, max: number): number {
          while (!keeper.askIfEqual(min)) min++;
          return min;
        }`,
    ),
  },
  {
    // Borrows clever's trick, which spoils the comparison between them.
    name: "linearSkipsUsedUp",
    labels: ["walk-skips"],
    files: linear(`
      for (let n = min; n < max; n++) if (keeper.isStillPossible(n) && keeper.askIfEqual(n)) return n;
      return -1;`),
  },
];
