import { guesswork } from "../support/cli.ts";

const play = (args: string, ...lines: string[]) =>
  guesswork(["play", "bulls-and-cows", ...args.split(" ")], { input: lines.map((line) => `${line}\r\n`).join("") });

test("with no stub written you can play: bad guesses cost no turn, and a hint names the stub", () => {
  const { status, stdout } = play(
    "--secret 4512",
    "9",
    "1",
    "12",
    "0123",
    "1123",
    "abc",
    "4682",
    "4682",
    "HINT",
    "4 5 1 2",
  );
  expect(status).toBe(0);
  for (const text of [
    "Type a number from 1 to 4",
    "That has 2 digits",
    "cannot start with 0",
    "1 is there more than once",
    "Type four digits",
    "2 bulls, 0 cows   165 candidates left",
    "You have tried 4682",
    "mostInformative is not written yet",
    "--solutions",
    "Hint: try 1082",
    "You found 4512 in 2 guesses.",
  ])
    expect(stdout).toContain(text);
});

test("the computer's side names the stub that it needs", () => {
  expect(play("duel")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/findSecret is not written yet.*\n.*--solutions/),
  });
});

test("the computer finds your number, and refuses impossible scores", () => {
  const { stdout } = play("keep --solutions --chooser first", "3 1", "4 4", "two", "3b 0c", "4");
  expect(stdout).toMatch(
    /no other place[^]*at most 4[^]*Type the bulls[^]*guess 2 is 1024[^]*found your number in 2 guesses/,
  );
});

test("contradictory scores are named, and then the wrong one", () => {
  const { stdout } = play("keep --solutions --chooser first", "0 0", "0 0", "9874");
  expect(stdout).toMatch(/contradict each other.*\n {2}1023 .*\n {2}4567 /);
  expect(stdout).toMatch(/9874\nAgainst 9874, 4567 scores 0 bulls, 2 cows. You said 0 bulls, 0 cows.\n$/);
});

test.each([
  [["4512", "4 0"], "A draw, in 1 guess each."],
  [["4512", "0 0"], "You win, in 1 guess."],
  [["1234", "4 0"], "I win, in 1 guess. My number was 4512."],
  [["1234"], "Goodbye."],
])("a duel gives both sides the same number of turns: %j", (lines, ending) => {
  expect(
    play("duel --solutions --secret 4512", ...lines)
      .stdout.trimEnd()
      .split("\n")
      .at(-1),
  ).toBe(ending);
});

test("a solo run shows its work, and a seed repeats it", () => {
  const { stdout } = play("solo --solutions --seed 3");
  expect(stdout).toMatch(/1\. 1234 +0 bulls, 3 cows\n +4\.16 bits gained, 253 candidates left[^]*9312 +4 bulls/);
  expect(play("solo --solutions --seed 3").stdout).toBe(stdout);
});

test.each(["--secret 1123", "--seed -1", "dance"])("%s is a wrong call", (args) => {
  expect(play(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: .*\n$/) });
});
