// One mistake is paid for once. tests/accuracy holds the whole corpus to the same.
import { readFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { totals } from "../../../grader/engine/results.ts";
import * as bulls from "../../programs/bulls-and-cows/index.ts";
import * as guessing from "../../programs/guessing/index.ts";
import { binary, jump, linear, lucky, possible } from "../../programs/guessing/source.ts";
import * as nine from "../../programs/target-nine/index.ts";
import { gradeVariants, lost } from "../support/grade.ts";

const sample = (name) => [...guessing.wrong, ...bulls.wrong, ...nine.wrong].find((one) => one.name === name).files;
const stub = (file) => ({ [file]: readFileSync(path.join(KIT, "starter", file), "utf8") });

/** Each case gives its changes, the points that it loses, the one function on which it loses them, and its label. */
function losses(checkpoints, cases) {
  let graded;
  beforeAll(async () => {
    graded = await gradeVariants(
      Object.values(cases).map(([changes]) => changes),
      { checkpoints },
    );
  });
  test.each(Object.keys(cases).map((name, at) => [name, at]))("%s", (name, at) => {
    const { score, maxScore } = totals(graded[at].checks);
    const checks = lost(graded[at]);
    const functions = new Set(checks.map(({ id }) => id.split("/")[1]));
    expect([maxScore - score, ...functions, ...checks.flatMap(({ label }) => label ?? [])]).toEqual(
      cases[name].slice(1),
    );
  });
}

const halving = (no) =>
  binary(`
    let [lo, hi] = [min, max - 1];
    while (lo < hi) {
      const mid = lo + Math.floor((hi - lo) / 2);
      if (keeper.askIfGreater(mid)) lo = mid + 1;
      else hi = ${no};
    }
    return lo;`);

describe("the guessing game", () =>
  losses(["cp2", "cp3"], {
    "a binary that is off by one keeps most of its points": [halving("mid - 1"), 5, "binary", "drops-after-no"],
    "a binary that asks nothing earns nothing": [binary("return min;"), 13, "binary", "never-asks"],
    "nor does a jump that throws in every game": [
      jump(
        "let n = min;\nwhile (keeper.askIfGreater(n)) n++;\nreturn (null as never as () => number)();",
        "export const STRIDE = 1;",
      ),
      13,
      "jump",
      "throws",
    ],
    "a walk under binary's name earns nothing": [sample("binaryWalks"), 13, "binary", "not-halving"],
    "binary under lucky's name earns nothing": [sample("luckyIsBinary"), 12, "lucky", "plain-binary"],
    "a linear that starts at 0 costs jump nothing": [
      linear("for (let n = 0; n < max; n++) if (keeper.askIfEqual(n)) return n;\nreturn -1;"),
      5,
      "linear",
      "ignores-min",
    ],
    "nor does one that is not written": [stub("guessing/linear.ts"), 10, "linear"],
    "a count that leaves out hi costs clever nothing": [
      possible({
        count: "let count = 0;\nfor (let n = lo; n < hi; n++) if (keeper.isStillPossible(n)) count++;\nreturn count;",
      }),
      2,
      "possible",
      "hi-left-out",
    ],
    "lucky may skip its second step at an end, as its stub says": [
      lucky(`
        let [lo, hi] = [min, max - 1];
        while (lo < hi) {
          const mid = lo + Math.floor((hi - lo) / 2);
          if (keeper.askIfEqual(mid)) return mid;
          if (mid === lo || keeper.askIfGreater(mid)) lo = mid + 1;
          else hi = mid - 1;
        }
        return lo;`),
      0,
    ],
  }));

test("cp3 by itself does not give full marks to a strategy that is still wrong", async () => {
  const [graded] = await gradeVariants([sample("binaryRejectsOneNumber")], { checkpoints: ["cp3"], filter: "binary" });
  expect(lost(graded).map(({ id, label }) => [id, label])).toEqual([["cp3/binary/far", "one-number-range"]]);
});

describe("the other games", () =>
  losses(["bulls", "nine"], {
    "an entropy with the wrong sign costs mostInformative nothing": [
      sample("entropyNegative"),
      2,
      "entropy",
      "wrong-sign",
    ],
    "holes among the groups": [sample("partitionLeavesHoles"), 2.5, "partition", "empty-group"],
    "a near tie taken for a tie": [sample("informativeTiesWithinTooMuch"), 1, "informative", "near-tie"],
    "minimax under the other name earns nothing": [
      sample("informativeIsMinimax"),
      5,
      "informative",
      "not-most-informative",
    ],
    "a repeated guess listed once": [sample("solverListsARepeatOnce"), 2.5, "solver", "skips-repeat"],
    "a wrong greedyHint costs Game nothing": [sample("greedyPicksFewest"), 6, "greedy", "picks-worst"],
    "a stack that only miscounts": [sample("stackNeverShrinks"), 3, "stack", "wrong-size"],
    "a hint that is kept for the same count of moves": [sample("gameKeepsHintByCount"), 2, "game", "stale-hint"],
  }));
