import type { WrongProgram } from "../../program.ts";
import { clever } from "../source.ts";

export const programs: WrongProgram[] = [
  {
    // Never looks at the used-up secrets.
    name: "cleverIsBinary",
    labels: ["ignores-used-up"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Looks for a lone number once, before the loop.
    name: "cleverChecksOnlyAtStart",
    labels: ["ignores-used-up"],
    files: clever(`
      let lo = min, hi = max - 1;
      if (possibleCount(keeper, lo, hi) === 1) return firstPossible(keeper, lo, hi)!;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // Counts from min to max, not between its bounds.
    name: "cleverCountsWholeRange",
    labels: ["ignores-used-up"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (lo < hi && possibleCount(keeper, min, max - 1) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Asks one question even in the last game of a deck.
    name: "cleverAsksBeforeLooking",
    labels: ["asks-when-one-left", "ignores-used-up"],
    files: clever(`
      let lo = min, hi = max - 1;
      do {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      } while (possibleCount(keeper, lo, hi) > 1);
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // The lower bound may be used up.
    name: "cleverReturnsLo",
    labels: ["returns-used-up", "returns-wrong-variable"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // The upper bound may be used up.
    name: "cleverReturnsHi",
    labels: ["returns-used-up", "returns-wrong-variable"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return hi;`),
  },
  {
    // Looks for the answer from min.
    name: "cleverFirstOfWholeRange",
    labels: ["returns-wrong-variable"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, min, hi)!;`),
  },
  {
    // Takes the secret 0 for "none".
    name: "cleverZeroIsNone",
    labels: ["zero-as-none"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      const answer = firstPossible(keeper, lo, hi);
      if (!answer) throw new Error("nothing left");
      return answer;`),
  },
  {
    // Takes the secret 0 for "none", which shows only when 1 is used up.
    name: "cleverZeroFallsBackToHi",
    labels: ["zero-as-none", "returns-wrong-variable"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi) || hi;`),
  },
  {
    // Counts max as a possible number.
    name: "cleverMaxIncluded",
    labels: ["max-included"],
    files: clever(`
      let lo = min, hi = max;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Calls possibleCount as if its own hi were excluded.
    name: "cleverCountsWithoutHi",
    labels: ["stops-early", "hi-left-out", "misses-last"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (lo < hi && possibleCount(keeper, lo, hi - 1) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Stops with two possible numbers left.
    name: "cleverStopsAtTwo",
    labels: ["stops-early"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 2) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Goes on while any number is possible.
    name: "cleverNeverStops",
    labels: ["never-stops", "asks-when-one-left"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 0) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Ignores min.
    name: "cleverStartsAtZero",
    labels: ["ignores-min", "below-min-included"],
    files: clever(`
      let lo = 0, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // After a no, mid can still be the secret.
    name: "cleverDropsMidpoint",
    labels: ["drops-after-no"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid - 1;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // lo = mid.
    name: "cleverKeepsMidAfterYes",
    labels: ["stuck-after-yes"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Asks askIfEqual too.
    name: "cleverTriesItsLuck",
    labels: ["wrong-question"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.isStillPossible(mid) && keeper.askIfEqual(mid)) return mid;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Confirms the last possible number.
    name: "cleverConfirms",
    labels: ["confirms-answer", "asks-when-one-left"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      const answer = firstPossible(keeper, lo, hi)!;
      return keeper.askIfGreater(answer) ? hi : answer;`),
  },
  {
    // Asks about each possible number in turn.
    name: "cleverWalks",
    labels: ["not-halving", "uneven-split"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = firstPossible(keeper, lo, hi)!;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Takes a place among the possible numbers for a distance from lo.
    name: "cleverAddsHalfTheCount",
    labels: ["uneven-split", "not-halving"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((possibleCount(keeper, lo, hi) - 1) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Takes a used-up middle to mean that the secret is above it.
    name: "cleverSkipsUsedUpMiddle",
    labels: ["used-up-misleads"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (!keeper.isStillPossible(mid) || keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Moves a used-up middle upward, at times onto the last possible number.
    name: "cleverSlidesMiddleUp",
    labels: ["stuck-after-no", "uneven-split"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = firstPossible(keeper, lo + Math.floor((hi - lo) / 2), hi) ?? lo;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Skips used-up numbers at the lower end only.
    name: "cleverTrimsOnlyLo",
    labels: ["ignores-used-up"],
    files: clever(`
      let lo = firstPossible(keeper, min, max - 1)!, hi = max - 1;
      while (lo < hi) {
        const mid = lo + Math.floor((hi - lo) / 2);
        if (keeper.askIfGreater(mid)) lo = firstPossible(keeper, mid + 1, hi)!;
        else hi = mid;
      }
      return lo;`),
  },
  {
    // >> keeps 32 bits of the sum.
    name: "cleverSignedShift",
    labels: ["overflow-32"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = (lo + hi) >> 1;
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // lo + hi is rounded near 2^53.
    name: "cleverFloorsTheSum",
    labels: ["lost-precision"],
    files: clever(`
      let lo = min, hi = max - 1;
      while (possibleCount(keeper, lo, hi) > 1) {
        const mid = Math.floor((lo + hi) / 2);
        if (keeper.askIfGreater(mid)) lo = mid + 1;
        else hi = mid;
      }
      return firstPossible(keeper, lo, hi)!;`),
  },
  {
    // Remembers earlier secrets itself, and cannot tell when a new deck begins.
    name: "cleverKeepsItsOwnDeck",
    labels: ["keeps-state", "ignores-used-up"],
    files: clever(
      `
        let left = Array.from({ length: max - min }, (_, i) => min + i).filter((n) => !seen.has(n));
        while (left.length > 1) {
          const half = Math.floor(left.length / 2);
          left = keeper.askIfGreater(left[half - 1]) ? left.slice(half) : left.slice(0, half);
        }
        seen.add(left[0]);
        return left[0];`,
      `const seen = new Set<number>();`,
    ),
  },
  {
    // Asks about the place in its list, not the number there.
    name: "cleverAsksAboutThePlace",
    labels: ["midpoint-formula", "ignores-min", "position-not-number", "used-up-misleads"],
    files: clever(
      `
        const left = Array.from({ length: max - min }, (_, i) => min + i).filter((n) => keeper.isStillPossible(n));
        let lo = 0, hi = left.length - 1;
        while (lo < hi) {
          const mid = lo + Math.floor((hi - lo) / 2);
          if (keeper.askIfGreater(mid)) lo = mid + 1;
          else hi = mid;
        }
        return left[lo];`,
      "",
    ),
  },
];
