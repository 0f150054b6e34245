import { jest } from "@jest/globals";
import { binary } from "../../../solutions/guessing/binary.ts";
import { clever } from "../../../solutions/guessing/clever.ts";
import { jump } from "../../../solutions/guessing/jump.ts";
import { linear } from "../../../solutions/guessing/linear.ts";
import { lucky } from "../../../solutions/guessing/lucky.ts";
import { measure } from "../../../solutions/guessing/measure.ts";
import { optimal } from "../../../solutions/guessing/optimal.ts";
import { bad, keeperOf, random, type Strategy } from "../../../starter/provided/guessing/index.ts";
import { seededChance } from "../../../starter/provided/chance.ts";

function trace(strategy: Strategy) {
  const keeper = keeperOf(73);
  const greater = jest.spyOn(keeper, "askIfGreater");
  const equal = jest.spyOn(keeper, "askIfEqual");
  return { answer: strategy(keeper, 0, 100), greater: greater.mock.calls.flat(), equal: equal.mock.calls.flat() };
}

const { random: original } = Math;
beforeEach(() => void (Math.random = seededChance(1)));
afterAll(() => void (Math.random = original));

test("the traces for secret 73", () => {
  expect(trace(binary)).toEqual({ answer: 73, greater: [49, 74, 62, 68, 71, 73, 72], equal: [] });
  expect(trace(jump)).toEqual({ answer: 73, greater: [0, 10, 20, 30, 40, 50, 60, 70, 80], equal: [71, 72, 73] });
  expect(trace(bad)).toEqual({ answer: 99, greater: [], equal: [0] });
  expect(trace(random).answer).toBe(73);
});

test.each([
  ["linear", linear, 1, 50.5, 100, 28.87, 0.005],
  ["binary", binary, 6, 6.72, 7, 0.45, 0.005],
  ["jump", jump, 2, 11.72, 20, 4.0, 0.005],
  ["lucky", lucky, 1, 10.59, 13, 2.63, 0.005],
  // These two depend on the order of the deck.
  ["clever", clever, 0, 5.73, 7, 1.43, 0.02],
  ["optimal", optimal, 0, 5.31, 7, 1.4, 0.02],
])("%s over whole decks on [0, 100)", (_, strategy, best, mean, worst, stdDev, slack) => {
  const results = measure(strategy, 0, 100, 20_000);
  expect(results).toMatchObject({ best, worst });
  expect(Math.abs(results.mean - mean)).toBeLessThanOrEqual(slack);
  expect(Math.abs(results.stdDev - stdDev)).toBeLessThanOrEqual(slack);
});
