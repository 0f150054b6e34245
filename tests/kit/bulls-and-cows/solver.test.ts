import { amongAll, guessesForEverySecret } from "../../../grader/units/bulls-and-cows/solving";
import { entropy, mostInformative } from "../../../solutions/bulls-and-cows/entropy";
import { minimax } from "../../../solutions/bulls-and-cows/minimax";
import { findSecret } from "../../../solutions/bulls-and-cows/solver";
import { getDefaultSet } from "../../../starter/provided/bulls-and-cows";
import { position } from "../../hidden/bulls-and-cows/reference";
import { EVERY_SCORE, POSITIONS } from "../../public/bulls-and-cows/positions";
import { gradeVariants } from "../support/grade";

test.each([
  ["the first candidate", (candidates: readonly number[]) => candidates[0], 24_813, 9],
  ["minimax", amongAll(minimax), 23_924, 7],
  ["mostInformative", amongAll(mostInformative), 23_429, 7],
])("over all 4,536 secrets, %s takes its known number of guesses", (_, choose, total, worst) => {
  const guesses = guessesForEverySecret(findSecret, choose);
  expect([guesses.reduce((a, b) => a + b), Math.max(...guesses)]).toEqual([total, worst]);
});

test("a solver that does not win is not measured", () => {
  expect(() =>
    guessesForEverySecret(
      () => [1234],
      () => 1234,
    ),
  ).toThrow("did not play a game to its end");
  expect(() => guessesForEverySecret(findSecret, () => 1234)).toThrow("did not play a game to its end");
  expect(() => guessesForEverySecret(findSecret, () => 7)).toThrow("guessed 7, which is not a valid number");
});

test("every first guess is worth the same as one of the two that are offered", () => {
  const all = getDefaultSet();
  for (const guess of all.filter((_, index) => index % 37 === 0)) {
    expect(entropy(all, guess)).toBeCloseTo(entropy(all, String(guess).includes("0") ? 1023 : 1234), 10);
  }
});

test("the figures in the public positions are right", () => {
  for (const known of [...POSITIONS, EVERY_SCORE]) {
    const { options } = position(
      known.candidates,
      known.options.map(({ guess }) => guess),
    );
    expect(known.options).toEqual(options.map((option) => ({ ...option, bits: expect.closeTo(option.bits, 12) })));
  }
});

test("stubs earn nothing, and the choosers earn their points without a partition", async () => {
  const selection = { checkpoints: ["bulls"] };
  const [stubs] = await gradeVariants([{}], selection, "starter");
  expect(new Set(stubs.checks.map(({ status }) => status))).toEqual(new Set(["todo"]));

  const partitions = ["return [];", `throw new Error("no");`].map((body) => ({
    "bulls-and-cows/partition.ts": `export function partition(c: readonly number[], g: number): number[][] { ${body} }`,
  }));
  for (const { checks } of await gradeVariants(partitions, selection)) {
    const open = checks.filter(({ status }) => status !== "passed").map(({ id }) => id);
    expect(open).toEqual(["bulls/partition/groups", "bulls/partition/input", "bulls/partition/hidden"]);
  }
});
