// Checkpoint 3: measuring, clever, the refactor of jump, and ranges far from zero.
import { check, checkTypes, expectEach } from "guesswork";
import {
  alreadySavesEnough,
  bothWays,
  ends,
  everyChoice,
  everySecret,
  findsTheSecret,
  firstPossible,
  getsRight,
  halvesWithinTheLimit,
  isBetterThan,
  leavesTheWalkToLinear,
  isThatStrategy,
  missesNoWorse,
  measure,
  play,
  playsFromOneDealer,
  possibleCount,
  prefersFewerQuestions,
  sameRules,
  savesHalfAQuestion,
  seesWhatIsPossible,
  stopsAtOnePossible,
} from "guesswork/guessing";
import { DECK, FAR, FIRST, FOR_JUMP, FROM_DECK, HISTORIES, shifted, TOP } from "./ranges.ts";

// measure is given a probe: a strategy whose games cost exactly this much.
const PROBES = [
  { min: 0, max: 1, costs: [4] },
  { min: 0, max: 3, costs: [2, 6] },
  { min: 0, max: 3, costs: [12, 9, 2] },
  { min: 0, max: 1, costs: [3, 0, 4] },
  { min: 0, max: 1, costs: [0, 0] },
  { min: 20, max: 24, costs: [5, 10, 7, 30, 9, 6, 6] },
  // With equal costs, rounding errors can leave a variance just below zero.
  { min: 0, max: 3, costs: Array(3).fill(7) },
  { min: 0, max: 3, costs: Array(10).fill(3) },
  { min: 0, max: 1, costs: Array(7).fill(1) },
  { min: 0, max: 1, costs: Array(9).fill(1) },
];

check("cp3/measure/games", "measure plays its rounds from one dealer", { points: 1 }, async (work) => {
  await expectEach(work, measure, PROBES, playsFromOneDealer);
});

check(
  "cp3/measure/extremes",
  "measure finds the best and the worst",
  { points: 1, needs: "cp3/measure/games" },
  async (work) => {
    await expectEach(work, measure, PROBES, getsRight("best"), getsRight("worst"));
  },
);

check("cp3/measure/mean", "measure finds the mean", { points: 1, needs: "cp3/measure/games" }, async (work) => {
  await expectEach(work, measure, PROBES, getsRight("mean"));
});

check(
  "cp3/measure/spread",
  "measure finds the standard deviation",
  { points: 1, needs: "cp3/measure/mean" },
  async (work) => {
    await expectEach(work, measure, PROBES, getsRight("stdDev"));
  },
);

check("cp3/measure/better", "isBetterThan prefers fewer questions", { points: 1 }, async (work) => {
  const results = (best: number, mean: number, worst: number, stdDev: number) => ({ best, mean, worst, stdDev });
  const comparisons = bothWays(
    [results(1, 3, 5, 1), results(2, 6, 9, 2)],
    [results(0, 0, 0, 0), results(1, 2, 3, 0.5)],
    [results(0, 5.7, 7, 1.4), results(1, 50.5, 100, 28.9)],
    [results(5, 6.71, 7, 0.48), results(6, 6.72, 8, 0.49)],
    [results(9, 9.5, 10, 0.5), results(10, 100, 1000, 90)],
    [results(0, 2, 100, 14), results(1, 3, 101, 15)],
    [results(2, 5, 8, 1), results(3, 5.000001, 9, 1.000001)],
    [results(200, 1500, 4000, 700), results(201, 1501, 4001, 701)],
  );
  await expectEach(work, isBetterThan, comparisons, prefersFewerQuestions);
});

const STRETCHES = [
  ...[
    [0, 0],
    [0, 1],
    [0, 2],
    [4, 4],
    [4, 6],
  ].flatMap(([lo, hi]) => everyChoice(lo, hi + 1).map((used) => ({ lo, hi, used }))),
  { lo: 8, hi: 12, used: [0, 7, 8, 11, 13] },
  { lo: TOP - 4, hi: TOP - 1, used: [TOP - 4, TOP - 2] },
];

check("cp3/possible/count", "possibleCount counts the possible numbers", { points: 2 }, async (work) => {
  await expectEach(work, possibleCount, STRETCHES, seesWhatIsPossible);
});

check("cp3/possible/first", "firstPossible finds the lowest possible number", { points: 2 }, async (work) => {
  await expectEach(work, firstPossible, STRETCHES, seesWhatIsPossible);
});

check("cp3/clever/finds", "clever finds the secret", { points: 2 }, async (work) => {
  expect(await play(work, "clever", HISTORIES)).toKeep(findsTheSecret, isThatStrategy);
  expect(await play(work, "clever", FROM_DECK)).toKeep(findsTheSecret);
});

check(
  "cp3/clever/method",
  "clever halves the range with askIfGreater",
  { points: 1, needs: "cp3/clever/finds" },
  async (work) => {
    expect([...(await play(work, "clever", HISTORIES)), ...(await play(work, "clever", FROM_DECK))]).toKeep(
      halvesWithinTheLimit,
    );
  },
);

check(
  "cp3/clever/cost",
  "clever stops when one possible number is left",
  { points: 2, needs: "cp3/clever/method" },
  async (work) => {
    expect(await play(work, "clever", HISTORIES)).toKeep(stopsAtOnePossible);
    const games = await play(work, "clever", FROM_DECK);
    expect(games).toKeep(stopsAtOnePossible);
    if (!alreadySavesEnough(games))
      expect(await play(work, "clever", DECK)).toKeep(stopsAtOnePossible, savesHalfAQuestion);
  },
);

check(
  "cp3/clever/shifted",
  "clever works when the range does not start at 0",
  { points: 1, needs: "cp3/clever/method" },
  async (work) => {
    expect(await play(work, "clever", await shifted(work, "clever"))).toKeep(
      ...(await sameRules(work, "clever", ...FIRST.clever)),
    );
  },
);

check(
  "cp3/jump/refactor",
  "jump leaves the walking to linear",
  { points: 2, needs: "cp2/jump/method" },
  async (work) => {
    const ranges = [everySecret(0, 1), everySecret(0, 3), ends(0, 25, 1, 9, 10, 11), ends(30, 137, 64)];
    expect(await play(work, "jump", ranges, { loadLinear: true })).toKeep(
      await missesNoWorse(work, "jump", FOR_JUMP),
      leavesTheWalkToLinear,
    );
  },
);

for (const [name, points] of [
  ["linear", 1],
  ["binary", 2],
  ["jump", 1],
  ["lucky", 2],
  ["clever", 1],
] as const) {
  const needs = `${name === "clever" ? "cp3" : "cp2"}/${name}/shifted`;
  check(`cp3/${name}/far`, `${name} works far from zero`, { points, needs }, async (work) => {
    const paidFor = name === "clever" ? [...FIRST.clever, await shifted(work, name)] : [];
    // A mistake from checkpoint 2 that is handed in again has not been paid for in this one.
    for (const part of name === "clever" ? [] : ["finds", "method", "shifted"]) {
      expect(await work.failureOf(`cp2/${name}/${part}`)).toKeep((failure) => failure);
    }
    expect(await play(work, name, FAR[name])).toKeep(...(await sameRules(work, name, ...paidFor)));
  });
}

check("cp3/optimal", "optimal finds every secret of a deck", { points: 0, bonus: true }, async (work) => {
  expect(await play(work, "optimal", DECK)).toKeep(findsTheSecret);
});

checkTypes("cp3", {
  points: 1,
  files: ["linear", "binary", "jump", "lucky", "possible", "clever", "measure"].map((name) => `guessing/${name}.ts`),
  onceWritten: [
    "cp3/measure/games",
    "cp3/measure/better",
    "cp3/possible/count",
    "cp3/possible/first",
    "cp3/clever/finds",
  ],
});
