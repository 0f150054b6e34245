import type { WrongProgram } from "../../program.ts";
import { binary, file } from "../source.ts";

export const programs: WrongProgram[] = [
  {
    // >> keeps 32 bits of the sum.
    name: "binarySignedShift",
    labels: ["overflow-32"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // >>> keeps 32 bits of the sum too.
    name: "binaryUnsignedShift",
    labels: ["overflow-32"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = (lo + hi) >>> 1;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Right far from zero, but a wide range's width does not fit 32 bits.
    name: "binaryShiftsTheWidth",
    labels: ["overflow-32"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + ((hi - lo) >>> 1);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // ~~ keeps 32 bits of the half-width.
    name: "binaryDoubleTilde",
    labels: ["overflow-32"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + ~~((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // lo + hi is rounded near 2^53.
    name: "binaryFloorsTheSum",
    labels: ["lost-precision"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = Math.floor((lo + hi) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // A half cannot be stored above 2^52.
    name: "binaryFloorsAfterAdding",
    labels: ["lost-precision"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = Math.floor(lo + (hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The sum of the halves is rounded above 2^52.
    name: "binaryAddsTheHalves",
    labels: ["lost-precision"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = Math.floor(lo / 2 + hi / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The midpoint can be a fraction.
    name: "binaryNoRounding",
    labels: ["no-rounding"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + (hi - lo) / 2;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Rounds up with hi = mid, so two numbers never become one.
    name: "binaryRoundsUp",
    labels: ["stuck-after-no"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.ceil((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Math.round takes a half upward.
    name: "binaryMathRound",
    labels: ["stuck-after-no"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.round((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The half-width is used as the midpoint.
    name: "binaryForgetsToAddLo",
    labels: ["midpoint-formula"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The half-width is added to the original bound.
    name: "binaryAddsMinNotLo",
    labels: ["midpoint-formula"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = min + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Only hi is halved.
    name: "binaryPrecedence",
    labels: ["midpoint-formula"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = Math.floor(lo + hi / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // + comes before >>, so this is hi / 2.
    name: "binaryShiftPrecedence",
    labels: ["midpoint-formula"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + (hi - lo) >> 1;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // lo = mid.
    name: "binaryKeepsMidAfterYes",
    labels: ["stuck-after-yes"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // After a no, mid can still be the secret.
    name: "binaryDropsMidpoint",
    labels: ["drops-after-no"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return lo;`),
  },
  {
    // Reads the question as "is n greater than the secret?".
    name: "binarySwappedBranches",
    labels: ["swapped-branches"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) hi = mid;
        else lo = mid + 1;
      }
      return lo;`),
  },
  {
    // hi = max wastes a question.
    name: "binaryMaxIncluded",
    labels: ["max-included"],
    files: binary(`
      let lo = min, hi = max;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // lo <= hi asks about the last number too.
    name: "binaryClassicLoop",
    labels: ["asks-when-one-left", "confirms-answer", "never-stops"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo <= hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return lo;`),
  },
  {
    // lo <= hi with hi = mid never ends.
    name: "binaryNeverLeavesLastNumber",
    labels: ["never-stops", "asks-when-one-left"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo <= hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The else branch repeats the question.
    name: "binaryAsksAgainInElse",
    labels: ["asks-twice"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else if (!keeper.askIfGreater(mid)) hi = mid;
      }
      return lo;`),
  },
  {
    // Confirms the last number.
    name: "binaryConfirmsWithEqual",
    labels: ["confirms-answer", "wrong-question"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return keeper.askIfEqual(lo) ? lo : -1;`),
  },
  {
    // Confirms the last number with the allowed question.
    name: "binaryConfirmsWithGreater",
    labels: ["confirms-answer", "asks-when-one-left"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return keeper.askIfGreater(lo) ? lo + 1 : lo;`),
  },
  {
    // Ignores min.
    name: "binaryStartsAtZero",
    labels: ["ignores-min", "below-min-included"],
    files: binary(`
      let lo = 0, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Takes min as already ruled out.
    name: "binaryMinExcluded",
    labels: ["misses-first", "stops-early"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (hi - lo > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid;
        else hi = mid;
      }
      return hi;`),
  },
  {
    // Stops with two numbers left.
    name: "binaryStopsAtTwo",
    labels: ["stops-early"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (hi - lo > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The textbook three-way search asks askIfEqual.
    name: "binaryIsLucky",
    labels: ["wrong-question"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return lo;`),
  },
  {
    // Splits at a third.
    name: "binaryThirds",
    labels: ["uneven-split", "not-halving"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 3);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Moves a bound by one and not to the midpoint.
    name: "binaryCreeps",
    labels: ["not-halving", "drops-after-yes", "stuck-after-yes"],
    files: binary(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo++;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Half-open bounds, with the question of closed ones.
    name: "binaryHalfOpenOffByOne",
    labels: ["drops-after-no", "uneven-split"],
    files: binary(`
      let lo = min, hi = max;
      while (hi - lo > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Always asks ceil(log2 n) questions, even when one number is left.
    name: "binaryFixedRounds",
    labels: ["asks-when-one-left", "confirms-answer", "never-stops", "stops-early"],
    files: binary(`
      let lo = min, hi = max - 1;
      for (let i = 0; i < Math.ceil(Math.log2(max - min)); i++) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Rounds the number of questions down.
    name: "binaryTooFewRounds",
    labels: ["stops-early"],
    files: binary(`
      let lo = min, hi = max - 1;
      for (let i = 0; i < Math.floor(Math.log2(max - min)); i++) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // A guard against endless loops cuts the widest ranges short.
    name: "binaryGivesUpAfterFifty",
    labels: ["stops-early"],
    files: binary(`
      let lo = min, hi = max - 1;
      for (let guard = 0; lo < hi && guard < 50; guard++) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Its input check refuses a range of one number.
    name: "binaryRejectsOneNumber",
    labels: ["one-number-range"],
    files: binary(`
      let lo = min, hi = max - 1;
      if (lo >= hi) throw new Error("empty range");
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // lo lives outside the function, and is never lowered again.
    name: "binaryKeepsBoundBetweenGames",
    labels: ["keeps-state"],
    files: binary(
      `
        let hi = max - 1;
        lo = Math.max(lo, min);
        while (lo < hi) {
          const mid = lo + Math.floor((hi - lo) / 2);
          if (keeper.askIfGreater(mid)) lo = mid + 1;
          else hi = mid;
        }
        return lo;`,
      `let lo = 0;`,
    ),
  },
  {
    // Its guard counts across games, so only late games fail.
    name: "binaryGuardNeverReset",
    labels: ["keeps-state"],
    files: binary(
      `
        let lo = min, hi = max - 1;
        while (lo < hi) {
          if (++steps > 200) throw new Error("endless loop?");
          const mid = lo + Math.floor((hi - lo) / 2);
          if (keeper.askIfGreater(mid)) lo = mid + 1;
          else hi = mid;
        }
        return lo;`,
      `let steps = 0;`,
    ),
  },
  {
    // Returns the last number asked about.
    name: "binaryReturnsLastMid",
    labels: ["returns-wrong-variable"],
    files: binary(`
      let lo = min, hi = max - 1, mid = min;
      while (lo < hi) {
        mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return mid;`),
  },
  {
    // The midpoint is worked out only once.
    name: "binaryMidOutsideLoop",
    labels: ["middle-not-updated"],
    files: binary(`
      let lo = min, hi = max - 1;
      const mid = lo + Math.floor((hi - lo) / 2);
      while (lo < hi) {
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The result of the recursive call is dropped.
    name: "binaryRecursesWithoutReturn",
    labels: ["returns-nothing"],
    files: file(
      "binary",
      `
        import { SecretKeeper } from "../provided/guessing";

        export function binary(keeper: SecretKeeper, min: number, max: number) {
          if (max - min === 1) return min;
          const mid = min + Math.floor((max - min) / 2);
          if (keeper.askIfGreater(mid - 1)) binary(keeper, mid, max);
          else binary(keeper, min, mid);
        }`,
    ),
  },
  {
    // Waits for an empty range.
    name: "binaryBaseCaseNeverReached",
    labels: ["never-stops", "endless-recursion", "asks-when-one-left"],
    files: binary(`
      if (min === max) return min;
      const mid = min + Math.floor((max - min) / 2);
      return keeper.askIfGreater(mid - 1) ? binary(keeper, mid, max) : binary(keeper, min, mid);`),
  },
  {
    // A list of every candidate cannot hold a wide range.
    name: "binaryListsTheRange",
    labels: ["out-of-memory"],
    files: binary(`
      let left = Array.from({ length: max - min }, (_, i) => min + i);
      while (left.length > 1) {
        const half = Math.floor(left.length / 2);
        left = keeper.askIfGreater(left[half - 1]) ? left.slice(half) : left.slice(0, half);
      }
      return left[0];`),
  },
  {
    // Math.log2 rounds 2^k + 1 down to k for a large k, and the top number is lost.
    name: "binaryTrustsLog2",
    labels: ["misses-last", "stops-early"],
    files: binary(`
      let answer = min;
      for (let step = 2 ** (Math.ceil(Math.log2(max - min)) - 1); step >= 1; step /= 2) {
        if (step < max - answer && keeper.askIfGreater(answer + step - 1)) answer += step;
      }
      return answer;`),
  },
  {
    // Asks about each number in turn.
    name: "binaryWalks",
    labels: ["not-halving", "uneven-split"],
    files: binary(`
      while (min < max - 1 && keeper.askIfGreater(min)) min++;
      return min;`),
  },
  {
    // Questions a keeper left over from an experiment.
    name: "binaryOwnKeeper",
    labels: ["never-asks"],
    files: binary(
      `
        let lo = min, hi = max - 1;
        while (lo < hi) {
          const mid = lo + Math.floor((hi - lo) / 2);
          if (test.askIfGreater(mid)) lo = mid + 1;
          else hi = mid;
        }
        return lo;`,
      `
        import { keeperOf } from "../provided/guessing";

        const test = keeperOf(2);`,
    ),
  },
];
