import type { WrongProgram } from "../../program.ts";
import { jump, withStride } from "../source.ts";

export const programs: WrongProgram[] = [
  {
    // The stub's stride was never changed.
    name: "jumpStrideLeftAtOne",
    labels: ["stride-too-small"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      withStride(1),
    ),
  },
  {
    // 3 needs more than 30 questions on [0, 100).
    name: "jumpStrideTooShort",
    labels: ["stride-too-small"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      withStride(3),
    ),
  },
  {
    // 50 leaves a long walk.
    name: "jumpStrideTooLong",
    labels: ["stride-too-large"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      withStride(50),
    ),
  },
  {
    // With 28, only secret 83 of [0, 100) takes more than 30 questions.
    name: "jumpOneQuestionOver",
    labels: ["stride-too-large"],
    files: jump(
      `
        let start = min, probe = min + STRIDE - 1;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      withStride(28),
    ),
  },
  {
    // A square root is not a whole number.
    name: "jumpFractionalStride",
    labels: ["bad-stride"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      withStride("Math.sqrt(99)"),
    ),
  },
  {
    // A stride of 0 never moves.
    name: "jumpStrideZero",
    labels: ["bad-stride", "hop-stuck"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      withStride(0),
    ),
  },
  {
    // Hops by 10 whatever STRIDE says.
    name: "jumpIgnoresStride",
    labels: ["hop-length"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += 10;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      withStride(8),
    ),
  },
  {
    // Hops by the root of the range's size, not by STRIDE.
    name: "jumpStrideFromRange",
    labels: ["hop-length"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += Math.ceil(Math.sqrt(max - min));
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // Each hop starts from the number after the probe.
    name: "jumpHopsOneTooFar",
    labels: ["hop-length"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe = start + STRIDE;
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // Each hop is longer than the last.
    name: "jumpGallops",
    labels: ["hop-length", "not-hopping"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += probe - min + STRIDE;
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // STRIDE lost its export.
    name: "jumpStrideNotExported",
    labels: ["missing-export"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      `
        import { linear } from "./linear";

        const STRIDE = 10;`,
    ),
  },
  {
    // The probe that said no can be the secret.
    name: "jumpWalkLeavesOutProbe",
    labels: ["walk-misses-probe"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      return linear(keeper, start, Math.min(probe, max));`),
  },
  {
    // Steps past the last yes twice.
    name: "jumpWalkStartsLate",
    labels: ["walk-starts-high", "drops-after-yes"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 2;
        probe += STRIDE;
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // Throws away what the hops found.
    name: "jumpWalksFromMin",
    labels: ["walk-starts-low"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      return linear(keeper, min, Math.min(probe + 1, max));`),
  },
  {
    // Walks on from the probe that said no.
    name: "jumpWalksNextStretch",
    labels: ["walk-starts-high"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      return linear(keeper, probe, probe + STRIDE);`),
  },
  {
    // Steps back a stride even when the first probe said no.
    name: "jumpWalksBelowMin",
    labels: ["walk-starts-low", "ignores-min"],
    files: jump(`
      let probe = min;
      while (keeper.askIfGreater(probe)) probe += STRIDE;
      return linear(keeper, probe - STRIDE + 1, probe + 1);`),
  },
  {
    // Keeps the walk above 0 and not above min.
    name: "jumpClampsWalkToZero",
    labels: ["ignores-min", "walk-starts-low"],
    files: jump(`
      let probe = min;
      while (keeper.askIfGreater(probe)) probe += STRIDE;
      return linear(keeper, Math.max(0, probe - STRIDE + 1), probe + 1);`),
  },
  {
    // Takes min for a probe that said yes.
    name: "jumpMissesMin",
    labels: ["misses-first", "walk-starts-high"],
    files: jump(`
      let previous = min;
      while (keeper.askIfGreater(previous + STRIDE)) previous += STRIDE;
      return linear(keeper, previous + 1, max);`),
  },
  {
    // The hops ignore min.
    name: "jumpHopsFromZero",
    labels: ["ignores-min", "first-hop"],
    files: jump(`
      let start = min, probe = 0;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = Math.max(min, probe + 1);
        probe += STRIDE;
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // The first hop goes to STRIDE, not min + STRIDE.
    name: "jumpFirstProbeIgnoresMin",
    labels: ["ignores-min", "first-hop"],
    files: jump(`
      let start = min, probe = STRIDE;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = Math.max(min, probe + 1);
        probe += STRIDE;
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // The clamped probe can say yes for ever.
    name: "jumpClampedCursorSticks",
    labels: ["hop-stuck"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe = Math.min(probe + STRIDE, max - 2);
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // Searches only whole stretches.
    name: "jumpSkipsShortStretch",
    labels: ["skips-last-stretch", "stops-early"],
    files: jump(`
      for (let start = min; start + STRIDE <= max; start += STRIDE) {
        if (!keeper.askIfGreater(start + STRIDE - 1)) return linear(keeper, start, start + STRIDE);
      }
      return max - 1;`),
  },
  {
    // Has no walk for when every hop says yes.
    name: "jumpNoWalkAfterLastYes",
    labels: ["skips-last-stretch", "misses-last", "stops-early"],
    files: jump(`
      for (let probe = min; probe < max; probe += STRIDE) {
        if (!keeper.askIfGreater(probe)) return linear(keeper, Math.max(min, probe - STRIDE + 1), probe + 1);
      }
      return -1;`),
  },
  {
    // No break after the first no.
    name: "jumpHopsOnAfterNo",
    labels: ["hops-after-no"],
    files: jump(`
      let start = min;
      for (let probe = min; probe < max; probe += STRIDE) if (keeper.askIfGreater(probe)) start = probe + 1;
      return linear(keeper, start, max);`),
  },
  {
    // An if where the loop should be.
    name: "jumpHopsOnce",
    labels: ["stops-hopping-early"],
    files: jump(`
      const start = keeper.askIfGreater(min + STRIDE - 1) ? min + STRIDE : min;
      return linear(keeper, start, max);`),
  },
  {
    // Hops while the answer is no.
    name: "jumpNegatedHop",
    labels: ["condition-reversed"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && !keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // Asks askIfEqual at every hop.
    name: "jumpTriesEachProbe",
    labels: ["wrong-question", "own-walk", "not-hopping"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && !keeper.askIfEqual(probe) && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // Returns the probe that said no.
    name: "jumpNeverWalks",
    labels: ["never-walks"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      return Math.min(probe, max - 1);`),
  },
  {
    // Calls linear but returns something else.
    name: "jumpDropsLinearResult",
    labels: ["returns-wrong-variable"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      linear(keeper, start, max);
      return start;`),
  },
  {
    // Gives linear the stretch's length for its end.
    name: "jumpPassesLength",
    labels: ["linear-range"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      return linear(keeper, start, STRIDE);`),
  },
  {
    // Walks back from the probe that said no.
    name: "jumpWalksDownward",
    labels: ["walks-downward", "own-walk"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      let n = Math.min(probe, max - 1);
      while (n > start && !keeper.askIfEqual(n)) n--;
      return n;`),
  },
  {
    // Halves the last stretch.
    name: "jumpFinishesWithBinary",
    labels: ["wrong-question", "hops-after-no"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return binary(keeper, start, Math.min(probe + 1, max));`,
      `
        import { binary } from "./binary";

        export const STRIDE = 10;`,
    ),
  },
  {
    // Binary search under another name.
    name: "jumpIsBinary",
    labels: ["not-hopping"],
    files: jump(
      `return binary(keeper, min, max);`,
      `
        import { binary } from "./binary";

        export const STRIDE = 10;`,
    ),
  },
  {
    // Never hops.
    name: "jumpIsLinear",
    labels: ["not-hopping", "stops-hopping-early"],
    files: jump(`return linear(keeper, min, max);`),
  },
  {
    // Does its own walking.
    name: "jumpLinearOnlyInComment",
    labels: ["own-walk"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      // return linear(keeper, start, max);
      while (!keeper.askIfEqual(start)) start++;
      return start;`),
  },
  {
    // Calls a pasted copy that has the same name.
    name: "jumpOwnCopyOfLinear",
    labels: ["own-walk"],
    files: jump(
      `
        let start = min, probe = min;
        while (probe < max && keeper.askIfGreater(probe)) {
          start = probe + 1;
          probe += STRIDE;
        }
        return linear(keeper, start, Math.min(probe + 1, max));`,
      `
        export const STRIDE = 10;

        function linear(keeper: SecretKeeper, min: number, max: number): number {
          while (min < max && !keeper.askIfEqual(min)) min++;
          return min;
        }`,
    ),
  },
  {
    // One of its two walks was not replaced by linear.
    name: "jumpWalksLastStretchItself",
    labels: ["own-walk"],
    files: jump(`
      for (; min + STRIDE < max; min += STRIDE) {
        if (!keeper.askIfGreater(min + STRIDE - 1)) return linear(keeper, min, min + STRIDE);
      }
      while (!keeper.askIfEqual(min)) min++;
      return min;`),
  },
  {
    // Asks one askIfEqual before it hands over to linear.
    name: "jumpAsksFirstNumberItself",
    labels: ["own-walk"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe += STRIDE;
      }
      return keeper.askIfEqual(start) ? start : linear(keeper, start + 1, max);`),
  },
  {
    // | 0 keeps 32 bits.
    name: "jumpTruncatesProbe",
    labels: ["overflow-32"],
    files: jump(`
      let start = min, probe = min;
      while (probe < max && keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe = (probe + STRIDE) | 0;
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    // Its count of hops lives outside the function.
    name: "jumpKeepsHopsBetweenGames",
    labels: ["keeps-state"],
    files: jump(
      `
        while (keeper.askIfGreater(min + (hops + 1) * STRIDE - 1)) hops++;
        return linear(keeper, min + hops * STRIDE, max);`,
      `
        import { linear } from "./linear";

        export const STRIDE = 10;
        let hops = 0;`,
    ),
  },
  {
    // Assumes that the range is at most STRIDE strides wide.
    name: "jumpAtMostStrideHops",
    labels: ["stops-hopping-early"],
    files: jump(`
      let start = min;
      for (let hop = 0; hop < STRIDE && keeper.askIfGreater(start + STRIDE - 1); hop++) start += STRIDE;
      return linear(keeper, start, max);`),
  },
  {
    // Pastes linear in, under its own name.
    name: "jumpHasACopyNamedLinear",
    labels: ["own-walk"],
    files: jump(
      `
          let start = min;
          while (keeper.askIfGreater(start + STRIDE - 1)) start += STRIDE;
          return linear(keeper, start, Math.min(start + STRIDE, max));`,
      `
        export const STRIDE: number = 10;
        function linear(keeper: SecretKeeper, min: number, max: number): number {
          while (min < max - 1 && !keeper.askIfEqual(min)) min++;
          return min;
        }`,
    ),
  },
];
