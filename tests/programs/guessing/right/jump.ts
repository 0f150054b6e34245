import type { SampleProgram } from "../../program.ts";
import { file, jump, withStride } from "../source.ts";

export const programs: SampleProgram[] = [
  {
    name: "jumpFirstProbeEndsFirstStretch",
    files: jump(`
      let start = min;
      while (keeper.askIfGreater(start + STRIDE - 1)) start += STRIDE;
      return linear(keeper, start, Math.min(start + STRIDE, max));`),
  },
  {
    name: "jumpFirstProbeOneStrideIn",
    files: jump(`
      let start = min;
      for (let probe = min + STRIDE; keeper.askIfGreater(probe); probe += STRIDE) start = probe + 1;
      return linear(keeper, start, max);`),
  },
  {
    name: "jumpProbesPastMax",
    files: jump(`
      let probe = min;
      while (keeper.askIfGreater(probe)) probe += STRIDE;
      return linear(keeper, Math.max(min, probe - STRIDE + 1), probe + 1);`),
  },
  {
    name: "jumpClampsToLastNumber",
    files: jump(`
      let start = min, probe = min;
      while (keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe = Math.min(probe + STRIDE, max - 1);
      }
      return linear(keeper, start, probe + 1);`),
  },
  {
    name: "jumpClampsToMax",
    files: jump(`
      let start = min, probe = Math.min(min + STRIDE, max);
      while (keeper.askIfGreater(probe)) {
        start = probe + 1;
        probe = Math.min(probe + STRIDE, max);
      }
      return linear(keeper, start, Math.min(probe + 1, max));`),
  },
  {
    name: "jumpLeavesOutLastProbe",
    files: jump(`
      while (min + STRIDE < max && keeper.askIfGreater(min + STRIDE - 1)) min += STRIDE;
      return linear(keeper, min, Math.min(min + STRIDE, max));`),
  },
  {
    name: "jumpWalksFromLastYes",
    files: jump(`
      let previous = min;
      while (previous + STRIDE < max && keeper.askIfGreater(previous + STRIDE)) previous += STRIDE;
      return linear(keeper, previous, max);`),
  },
  {
    name: "jumpWalksFromLastYesAfterProbingMin",
    files: jump(
      `
        let previous = min, probe = min;
        while (keeper.askIfGreater(probe)) [previous, probe] = [probe, probe + STRIDE];
        return linear(keeper, previous, probe + 1);`,
      withStride(12),
    ),
  },
  {
    name: "jumpReturnsLoneNumber",
    files: jump(
      `
        let lo = min, hi = max - 1;
        for (let probe = min; probe < hi; probe += STRIDE) {
          if (keeper.askIfGreater(probe)) lo = probe + 1;
          else hi = probe;
        }
        return lo === hi ? lo : linear(keeper, lo, hi + 1);`,
      withStride(7),
    ),
  },
  {
    name: "jumpRecursive",
    files: jump(
      `
        const end = min + STRIDE;
        if (end >= max) return linear(keeper, min, max);
        return keeper.askIfGreater(end - 1) ? jump(keeper, end, max) : linear(keeper, min, end);`,
      withStride("Math.round(Math.sqrt(128))"),
    ),
  },
  {
    name: "jumpShortestStride",
    files: jump(
      `
        let hops = 0;
        while (keeper.askIfGreater(min + (hops + 1) * STRIDE - 1)) hops++;
        return linear(keeper, min + hops * STRIDE, max);`,
      withStride(4),
    ),
  },
  {
    // Secret 80 of [0, 100) takes exactly the 30 questions allowed.
    name: "jumpLongestStride",
    files: jump(
      `
        let start = min;
        while (start + STRIDE < max && keeper.askIfGreater(start + STRIDE - 1)) start += STRIDE;
        return linear(keeper, start, max);`,
      withStride(27),
    ),
  },
  {
    name: "jumpAliasedImport",
    files: jump(
      `
        let start = min;
        while (keeper.askIfGreater(start + STRIDE - 1)) start += STRIDE;
        return walk(keeper, start, max);`,
      `
        import { linear as walk } from "./linear.js";

        export const STRIDE = 9;`,
    ),
  },
  {
    name: "jumpThroughHelperFile",
    files: {
      ...jump(
        `
        let start = min;
        while (keeper.askIfGreater(start + STRIDE - 1)) start += STRIDE;
        return finish(keeper, start, start + STRIDE);`,
        `
        import { finish, STRIDE } from "./settings";

        export { STRIDE };`,
      ),
      ...file(
        "settings",
        `
        import * as slow from "./linear";

        export const STRIDE = 8;
        export const finish = slow.linear.bind(null);`,
      ),
    },
  },
  {
    // linear walks from 0 with a keeper that adds the start back on.
    name: "jumpShiftsTheKeeper",
    files: jump(`
      let start = min;
      while (keeper.askIfGreater(start + STRIDE - 1)) start += STRIDE;
      const shifted = { ...keeper, askIfEqual: (n: number) => keeper.askIfEqual(start + n) };
      return start + linear(shifted, 0, STRIDE);`),
  },
  {
    // linear is written in another file, and jump imports it from there.
    name: "jumpWithReexportedLinear",
    files: {
      ...jump(
        `
        let start = min;
        while (keeper.askIfGreater(start + STRIDE - 1)) start += STRIDE;
        return linear(keeper, start, max);`,
        `
        import { linear } from "./walking";

        export const STRIDE = 10;`,
      ),
      ...file("linear", `export { linear } from "./walking";`),
      ...file(
        "walking",
        `
        import type { Strategy } from "../provided/guessing";

        export const linear: Strategy = (keeper, min, max) => {
          while (min < max - 1 && !keeper.askIfEqual(min)) min++;
          return min;
        };`,
      ),
    },
  },
  {
    name: "jumpLivesInLinearsFile",
    files: {
      ...file("jump", `export { jump, STRIDE } from "./linear";`),
      ...file(
        "linear",
        `
        import { SecretKeeper } from "../provided/guessing";
        export const STRIDE = 10;
        export function linear(keeper: SecretKeeper, min: number, max: number): number {
          while (min < max - 1 && !keeper.askIfEqual(min)) min++;
          return min;
        }
        export function jump(keeper: SecretKeeper, min: number, max: number): number {
          let start = min;
          while (keeper.askIfGreater(start + STRIDE - 1)) start += STRIDE;
          return linear(keeper, start, Math.min(start + STRIDE, max));
        }`,
      ),
    },
  },
];
