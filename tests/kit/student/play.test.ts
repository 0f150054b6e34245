import { replayCommand } from "../../../grader/units/guessing/replaying.ts";
import { guesswork } from "../support/cli.ts";

const TOP = Number.MAX_SAFE_INTEGER;
const play = (words: string, input = "") =>
  guesswork(["play", "guessing", ...words.split(" "), "--solutions"], { input });
const asked = (text: string) =>
  [...text.matchAll(/^Q\d+ +(?:Is it )?(g|e)\w+ \w+ (\S+)\?/gm)].map(([, k, n]) => k + n).join(" ");

describe("a replay", () => {
  test("shows the number line shrink", () => {
    const { status, stdout } = play("binary --max 8 --secret 5");
    expect([status, stdout.replaceAll(/line \d\d/g, "line NN")]).toEqual([
      0,
      `Range [0, 8), secret 5

                          ■■■■■■■■   possible: 0 to 7
Q1  greater than 3?  yes  ····■■■■   line NN   lo 0   hi 7   mid 3
Q2  greater than 5?  no   ····■■··   line NN   lo 4   hi 7   mid 5
Q3  greater than 4?  yes  ·····■··   line NN   lo 4   hi 5   mid 4
At the end                ·····■··   line NN   lo 5   hi 5

binary found 5 after 3 questions.
`,
    ]);
  });

  test.each([
    ["binary", "g49 g74 g62 g68 g71 g73 g72"],
    ["jump", "g0 g10 g20 g30 g40 g50 g60 g70 g80 e71 e72 e73"],
  ])("of %s asks the documented questions", (name, questions) => {
    expect(asked(play(`--strategy ${name} --max 100 --secret 73`).stdout)).toBe(questions);
  });

  test("takes the command that a failure prints, with used-up secrets, at the top of the safe integers", () => {
    const command = replayCommand("clever", { min: TOP - 4, max: TOP, secret: TOP - 1, used: [TOP - 2] });
    const { status, stdout } = play(command.replace("npm run play -- guessing ", ""));
    expect([status, asked(stdout)]).toEqual([0, `g${TOP - 3}`]);
    expect(stdout).toContain("■■·■");
  });

  test("covers the whole domain", () => {
    expect(play(`binary --max ${TOP} --secret 0`).stdout).toContain("binary found 0 after 53 questions.");
  });

  test("lets a slow game that is getting somewhere finish, and folds it", () => {
    const { stdout } = play("linear --max 2000 --secret 1500");
    expect(stdout).toContain("... 1477 more");
    expect(stdout).toContain("linear found 1500 after 1501 questions.");
  });

  test.each([
    ["bad --secret 15", 1, "that was a guess.\n15 numbers were still possible"],
    ["random --secret 3", 0, "random found 3"],
    [`optimal --max ${TOP} --secret 3`, 1, "called isStillPossible 5000000 times"],
  ])("%s", (words, status, text) => {
    expect(play(words)).toMatchObject({ status, stdout: expect.stringContaining(text) });
  });
});

describe("a game with a player", () => {
  test("takes answers as people type them, asks again after nonsense, and goes back", () => {
    const { status, stdout } = play("binary", " Y \r\nmaybe\n\nyes\nback\nNO.\nYes\nn");
    expect(asked(stdout)).toBe("g7 g11 g11 g11 g13 g11 g9 g10");
    expect([status, stdout.split("\n").at(-2)]).toEqual([0, "binary found 10 after 4 questions."]);
  });

  test("refuses an answer that leaves no number", () => {
    const { stdout } = play("linear --max 3", "n\nn\nn\ny\n");
    expect(stdout).toContain("your answers so far leave only 2.");
    expect(stdout).toContain("linear found 2");
  });

  test("keeps random to the questions it has asked", () => {
    const { stdout } = play("random --max 1000000000", "n\nn\ny\n");
    const questions = asked(stdout).split(" ");
    expect(stdout).toContain(`random found ${questions[2].slice(1)} after 3 questions.`);
  });

  test.each(["", "y\n", "quit\n", "what\n".repeat(99)])("ends cleanly on %#", (input) => {
    expect(play("binary", input)).toEqual({
      status: 0,
      stdout: expect.stringMatching(/\nStopped before the game was over.\n$/),
      stderr: "",
    });
  });
});

test.each([
  ["--strategy best", "no file of yours exports a strategy called best"],
  ["linear --strategy binary", "choose one strategy"],
  ["--min 16", "[16, 16) is empty"],
  ["--max 9007199254740992", "whole number from 0 to"],
  ["--secret 1.5", "whole number"],
  ["--secret 16", "16 is not in the range"],
  ["--secret 3 --used 0,3", "cannot be used up"],
  ["--max 2 --used 0,1", "every number"],
])("%s is a wrong call", (words, cause) => {
  const { status, stderr } = play(words);
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
});

test("a strategy without its game is told the games", () => {
  expect(guesswork(["play", "binary"]).stderr).toContain("First name the game: guessing, bulls-and-cows");
});

test.each([
  [["play", "guessing", "binary", "5"], "npm_config_secret", "--secret"],
  [["plot"], "npm_config_maxsockets", "--max"],
  [["check"], "npm_config_watch", "--watch"],
])("%j names the -- that was forgotten", (args, variable, flag) => {
  const env = { npm_command: "run", npm_lifecycle_event: args[0], [variable]: "true" };
  expect(guesswork(args, { env })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      `^error: npm kept ${flag} for itself, because a -- is missing.* -- after "npm run ${args[0]}".\n$`,
    ),
  });
});
