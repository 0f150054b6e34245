import { check, expectEach, hiddenChance } from "guesswork";
import {
  findsTheSecret,
  firstPossible,
  getsRight,
  meanCost,
  measure,
  numbers,
  play,
  playsFromOneDealer,
  possibleCount,
  sameRules,
  seesWhatIsPossible,
  wholeDeck,
} from "guesswork/guessing";
import { pickBetween } from "../../../starter/provided/chance.ts";
import { FAR, FIRST, shifted } from "../../public/guessing/ranges.ts";
import { farWide, farWindows, windows, withHistories } from "./ranges.ts";

const chance = hiddenChance("cp3");

const start = pickBetween(2 ** 40, 2 ** 50, chance);
const PROBES = [
  { min: start, max: start + 3, costs: numbers(0, pickBetween(23, 30, chance)).map(() => pickBetween(2, 14, chance)) },
  // Higher than the round numbers that stand in for infinity.
  { min: 0, max: 2, costs: [pickBetween(1001, 1100, chance)] },
].map((probe) => ({ ...probe, where: "a strategy with other costs" }));
const needs = ["cp3/measure/extremes", "cp3/measure/spread"];
check("cp3/measure/hidden", "measure is right for hidden costs", { points: 1, needs }, async (work) => {
  // A wrong figure has been paid for at its own check.
  const figures = [];
  if (!(await work.failureOf("cp3/measure/extremes"))) figures.push(getsRight("best"), getsRight("worst"));
  if (!(await work.failureOf("cp3/measure/mean"))) figures.push(getsRight("mean"));
  if (!(await work.failureOf("cp3/measure/spread"))) figures.push(getsRight("stdDev"));
  await expectEach(work, measure, PROBES, playsFromOneDealer, ...figures);
});

const HISTORIES = [...windows(chance), ...farWindows(chance)].flatMap((range) => withHistories(range, chance));
const STRETCHES = HISTORIES.map(({ min, max, used = [], where }) => ({ lo: min, hi: max - 1, used, where }));

for (const [id, subject] of [
  ["cp3/possible/count", possibleCount],
  ["cp3/possible/first", firstPossible],
] as const) {
  check(`${id}-hidden`, `${subject.name} is right on hidden ranges`, { points: 1, needs: id }, async (work) => {
    await expectEach(work, subject, STRETCHES, seesWhatIsPossible);
  });
}

for (const [name, points, ranges] of [
  ["linear", 1, farWindows(chance)],
  ["binary", 1, farWide(chance)],
  ["jump", 1, farWindows(chance)],
  ["lucky", 1, farWide(chance)],
  ["clever", 2, HISTORIES],
] as const) {
  const options = { points, needs: `cp3/${name}/far` };
  check(`cp3/${name}/hidden`, `${name} keeps its rules on hidden ranges, far from zero too`, options, async (work) => {
    const rules = await sameRules(work, name, ...FIRST[name], await shifted(work, name), FAR[name]);
    expect(await play(work, name, ranges)).toKeep(...rules);
  });
}

// Hidden, because whoever knows the order of a deck can win each game with one question.
const DECKS = [1, 2].map(() => ({ ...wholeDeck(0, 100, chance), where: "a deck of 100" }));
const bonus = { points: 0, bonus: true, needs: "cp3/optimal" };
check("cp3/optimal/mean", "optimal's mean cost over the class's decks", bonus, async (work) => {
  const games = await play(work, "optimal", DECKS);
  expect(games).toKeep(findsTheSecret);
  return { figure: meanCost(games) };
});
