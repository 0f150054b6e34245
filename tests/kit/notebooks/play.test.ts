import { replayCommand } from "../../../grader/units/guessing/replaying.ts";
import { guesswork } from "../support/cli.ts";
import { studentRepo } from "./copy.ts";

const TOP = Number.MAX_SAFE_INTEGER;
const play = (words: string, input = "") =>
  guesswork(["play", "guessing", ...words.split(" "), "--solutions"], { input });
const asked = (text: string) =>
  [...text.matchAll(/^Q\d+ +(?:Is it )?(g|e)\w+ \w+ (\S+)\?/gm)].map(([, k, n]) => k + n).join(" ");

describe("a replay", () => {
  test("shows the number line shrink", () => {
    expect(play("binary --max 8 --secret 5")).toMatchObject({
      status: 0,
      stdout: `Range [0, 8), secret 5

                          ■■■■■■■■  possible: 0 to 7
Q1  greater than 3?  yes  ····■■■■  still possible: 4 to 7
Q2  greater than 5?  no   ····■■··  still possible: 4, 5
Q3  greater than 4?  yes  ·····■··  still possible: 5

binary found 5 after 3 questions.
`,
    });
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
    ["bad --secret 15", 1, "that was a guess: 15 numbers were still possible"],
    ["random --secret 3", 0, "random found 3"],
    [`optimal --max ${TOP} --secret 3`, 1, "called isStillPossible 5000000 times"],
  ])("%s", (words, status, text) => {
    expect(play(words)).toMatchObject({ status, stdout: expect.stringContaining(text) });
  });
});

describe("a replay of a faulty strategy", () => {
  const { root, write, writeStrategy } = studentRepo();
  const replay = () => guesswork("play guessing binary --min 4 --max 8 --secret 5".split(" "), { root });

  test("names the stub, and no solutions", () => {
    expect(replay()).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^binary is not written yet \(starter.*\)\.\n$/),
    });
  });

  test.each([
    [
      "keeper.askIfGreater(-1); keeper.askIfEqual(99); return 4;",
      /below the range\n.*above the range\n\n.*returned 4, but/,
    ],
    ["keeper.askIfGreater(4.5); keeper.askIfGreater(5.5); return 5.5;", /5\.5\? +no +·■·· .*\n\n.*returned 5\.5, but/],
    [
      "for (;;) keeper.askIfGreater(5);",
      /after 50 questions.*\nThe last 49 ruled nothing out. It keeps asking: greater than 5\?/,
    ],
    ["for (let n = 0.5; n > 0; n /= 2) keeper.askIfGreater(4 + n); return 5;", /had not finished after 50 questions/],
    ["keeper.askIfGreater(5); null.x;", /Q1 .*\n\nbinary threw TypeError.*\n {2}At starter\/guessing\/binary.ts:2/],
    ["keeper.askIfGreater(NaN);", /askIfGreater needs a number, but was given NaN\n {2}At starter/],
    ["throw 7;", /binary threw 7\./],
    ["return binary(keeper, min, max);", /ran out of stack/],
    ["keeper.askIfEqual(5);", /returned undefined, but the secret was 5/],
    ["keeper.askIfEqual(5); return '5';", /returned the string "5"/],
    ["return (;", /syntax error at .*binary.ts:2/],
    ["keeper.askIfEqual(4); console.log('\\x1b[2Jlo', 4); return 4;", /Q1 .*\n +printed: \uFFFD\[2Jlo 4\n/],
    ["keeper.askIfEqual(4); for (;;) console.log(1);", /and more, not shown\n\n.*a loop that never ends/],
  ])("%s", (body, says) => {
    writeStrategy("binary", body);
    expect(replay()).toEqual({ status: 1, stdout: expect.stringMatching(says), stderr: "" });
  });

  test("reads a file with a byte-order mark and CRLF, and says when the export is gone", () => {
    write("guessing/binary.ts", "\uFEFFexport const binary = () => {\r\n\r\n  throw new Error('here');\r\n};\r\n");
    expect(replay().stdout).toContain("At starter/guessing/binary.ts:3\n    throw new Error('here');");
    write("guessing/binary.ts", "export function search() {}");
    expect(replay().stdout).toContain("does not export binary");
  });

  test("stops one that repeats itself before it wears out a player", () => {
    writeStrategy("binary", "for (;;) keeper.askIfGreater(7);");
    const { status, stdout } = guesswork(["play", "guessing"], { root, input: "y\n".repeat(99) });
    expect([status, asked(stdout)]).toEqual([1, "g7"]);
    expect(stdout).toContain("It keeps asking: greater than 7?");
  });

  test("names the earlier answer that a new one contradicts", () => {
    writeStrategy("binary", "keeper.askIfGreater(3); keeper.askIfGreater(9); keeper.askIfEqual(2); return 4;");
    const { stdout } = guesswork(["play", "guessing"], { root, input: "y\nn\ny\nn\n" });
    expect(stdout).toContain('That contradicts Q1, where you said yes to "greater than 3?"');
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
  ["--strategy best", "Allowed choices are"],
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
