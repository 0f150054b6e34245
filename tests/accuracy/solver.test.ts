import { execFileSync } from "node:child_process";
import { KIT } from "../../grader/here.ts";
import { guessesForEverySecret } from "../../grader/units/bulls-and-cows/solving.ts";
import { entropy } from "../../solutions/bulls-and-cows/entropy.ts";
import { findSecret } from "../../solutions/bulls-and-cows/solver.ts";
import { getDefaultSet } from "../../starter/provided/bulls-and-cows/index.ts";
import { position } from "../hidden/bulls-and-cows/reference.ts";
import { EVERY_SCORE, POSITIONS } from "../public/bulls-and-cows/positions.ts";
import { gradeVariants } from "../kit/support/grade.ts";

test("always the first candidate takes 24,813 guesses over all secrets, and 9 at most", () => {
  const guesses = guessesForEverySecret(findSecret, (candidates) => candidates[0]);
  expect([guesses.reduce((a, b) => a + b), Math.max(...guesses)]).toEqual([24_813, 9]);
});

test("the finished choosers need at most 7 guesses, and their known means", () => {
  // Plain Node does this several times as fast as jest does.
  const script = `JSON.stringify(require("./tests/bench/units.ts").benchEverySecret().figures)`;
  const figures = execFileSync(process.execPath, ["-p", script], { cwd: KIT });
  expect(JSON.parse(String(figures))).toMatchObject({
    "mostInformative, mean guesses": 23_429 / 4536,
    "mostInformative, most guesses": 7,
    "minimax, mean guesses": 23_924 / 4536,
    "minimax, most guesses": 7,
  });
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
