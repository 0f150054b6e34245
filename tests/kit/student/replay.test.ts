// Replays of a student's own code in plain Node: what it may use, what goes wrong, and its variables.
import { guesswork } from "../support/cli.ts";
import { ownCourse } from "../support/own-course.ts";
import { binaryWith, replayEach, studentRepo } from "./repo.ts";

const { root } = studentRepo();

/** Each row is a title, a case for `replayEach`, and what its replay must match. */
function replays(status: number, rows: [string, object, RegExp][]) {
  let shown;
  beforeAll(
    () =>
      void (shown = replayEach(
        root,
        rows.map(([, one]) => one),
      )),
  );
  test.each(rows.map(([title, , says], at) => [title, says, at]))("%s", (_, says, at) => {
    expect(shown[at]).toEqual({ status, stdout: expect.stringMatching(says) });
  });
}

const source = (text: string, more = {}) => ({ files: { "guessing/binary.ts": text, ...more } });

describe("a faulty strategy", () => {
  const faults: [string, RegExp][] = [
    [
      "keeper.askIfGreater(-1); keeper.askIfEqual(99); return 4;",
      /below the range\n.*above the range\n\n.*returned 4, but/,
    ],
    ["keeper.askIfGreater(4.5); keeper.askIfGreater(5.5); return 5.5;", /5\.5\? +no +·■·· .*\n\n.*returned 5\.5, but/],
    [
      "for (;;) keeper.askIfGreater(5);",
      /after 50 questions.*\nThe last 49 ruled nothing out. It keeps asking: greater than 5\?/,
    ],
    ["for (;;) try { keeper.askIfGreater(5) } catch { return 5 }", /had not finished after 50 questions/],
    ["for (let n = 0.5; n > 0; n /= 2) keeper.askIfGreater(4 + n); return 5;", /had not finished after 50 questions/],
    ["keeper.askIfGreater(5); null.x;", /Q1 .*\n\nbinary threw TypeError.*\n\nAt starter\/guessing\/binary.ts:2/],
    ["keeper.askIfGreater(NaN);", /askIfGreater needs a number, but was given NaN\n\nAt starter/],
    ["throw 7;", /binary threw 7\./],
    ["return binary(keeper, min, max);", /ran out of stack/],
    ["debugger; keeper.askIfEqual(5);", /returned undefined, but the secret was 5/],
    ["keeper.askIfEqual(5); return '5';", /returned the string "5"/],
    ["return (;", /has a syntax error.\n\n {2}starter\/guessing\/binary.ts:2/],
    ["let a = 1;\n\n\nlet a = 2;", /has a syntax error.\n\n {2}starter\/guessing\/binary.ts:5: .*'a' has already/],
    ["<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> update", /still has merge conflict markers/],
    ["keeper.askIfEqual(4); console.log('\\x1b[2Jlo', 4); return 4;", /Q1 .*\n +printed: \uFFFD\[2Jlo 4\n/],
    ["keeper.askIfEqual(4); for (;;) console.log(1);", /and more, not shown\n\n.*an endless loop/],
  ];
  const THROWS = "\uFEFFexport const binary = () => {\r\n\r\n  throw new Error('hère');\r\n};\r\n";
  const AT_LINE_3 = /At starter\/guessing\/binary.ts:3\n {4}throw new Error\('hère'\);/;
  replays(1, [
    ["an unwritten stub", { files: {} }, /^binary is not written yet \(starter.*\)\.\n$/],
    ...faults.map(([body, says]): [string, object, RegExp] => [body, { files: binaryWith(body) }, says]),
    ["a byte-order mark and CRLF", source(THROWS), AT_LINE_3],
    ["UTF-16", { ...source(THROWS), encoding: "utf16le" }, AT_LINE_3],
    ["a lost export", source("export function search() {}"), /does not export binary/],
    ["a misspelt import", source('import { a } from "./nope"; a;'), /binary.ts imports ".\/nope", which is not/],
    ["a throw after an await", source("await 1;\nthrow new Error('late');"), /Error: late\n\nAt .*binary.ts:2/],
  ]);
});

describe("the students' language", () => {
  const FINDS = "export const binary = (keeper) => { for (let n = START; ; n++) if (keeper.askIfEqual(n)) return n; };";
  const helper = (text: string) => ({ "guessing/helper.ts": text });
  const FOUND = /binary found 5 after 2 questions/;
  replays(0, [
    [
      "imports with no ending, with .js and with no type; enums and parameter properties",
      source(
        `import { SecretKeeper } from "../provided/guessing"; import { Box, E, T } from "./helper.js";
        const START: T = new Box(E.Four).n; let k: SecretKeeper; ${FINDS}`,
        helper(
          "export enum E { Four = 4 } export class Box { constructor(public n: number) {} } export type T = number;",
        ),
      ),
      FOUND,
    ],
    [
      "an edit to a helper is seen",
      source(`import { START } from "./helper.ts"; ${FINDS}`, helper("export const START = 5;")),
      /found 5 after 1 question/,
    ],
    [
      "top-level await, in the file and in what it imports",
      source(
        `import { two } from "./helper"; const START = two + (await import("./helper.ts")).two; ${FINDS}`,
        helper("export let two = 0; for await (const n of [1, 1]) two += n;"),
      ),
      FOUND,
    ],
    [
      "import.meta, using and a variable called module",
      source(`const module = "é import.meta"; let START = 0;
        { using r = { [Symbol.dispose]() { START = module.indexOf(".") - 4; } }; }
        if (import.meta.main || !import.meta.url.endsWith("/binary.ts")) throw 1; ${FINDS}`),
      FOUND,
    ],
    [
      "a strategy of the student's own",
      { name: "mine", files: helper(`const START = 4;\n${FINDS.replace("binary", "mine")}`) },
      /mine found 5/,
    ],
  ]);

  test("an instructor's strategy plays, and is read the same, where the kit is a dependency", () => {
    const { run } = ownCourse({
      "starter/gallop/search.ts": `import { SecretKeeper } from "../provided/guessing"; enum From { Zero }
export function gallop(keeper: SecretKeeper) { let n = From.Zero; while (!keeper.askIfEqual(n)) n++; return n; }`,
    });
    expect(run("play", "guessing", "--strategy", "gallop", "--secret", "1").stdout).toMatch(
      /Q2 .* line 2 +From.Zero 0 +n 1\n\ngallop found 1/,
    );
  });
});

describe("variables", () => {
  const game = (body: string, secret: number, max = 16) => ({ files: binaryWith(body), min: 0, max, secret });
  const loop = (yes: string, no: string) => `let lo = min, hi = max - 1, rounds = 0;
    while (lo < hi) {
      const mid = (lo + hi) >> 1; rounds++;
      if (keeper.askIfGreater(mid)) ${yes}; else ${no};
    }
    return lo;`;
  replays(1, [
    [
      "are shown at each question, and the first step that loses the secret is marked",
      game(loop("lo = mid + 1", "hi = mid - 1"), 11),
      /Q2 {2}greater than 11\? {2}no {3}········■■■■···· {3}line 5 {3}lo 8 +hi 15 +rounds 2 +mid 11\nQ3 .* hi 10 .*\n +\^ After Q2, hi went from 15 to 10, which is below the secret, 11\.\nAt the end[^^]*$/,
    ],
    [
      "show a slip after the last question",
      game(loop("lo = mid + 1", "hi = mid - 1"), 1, 3),
      /At the end .* line 7 +lo 0 +hi 0 .*\n +\^ After Q1, hi went from 2 to 0/,
    ],
    [
      "show swapped branches",
      game(loop("hi = mid", "lo = mid + 1"), 2),
      /After Q1, lo went from 0 to 8, which is above/,
    ],
    [
      "blame no count of rounds, and no bound that holds",
      game(loop("lo = mid", "hi = mid"), 1, 4),
      /^[^^]*rounds 3[^^]*$/,
    ],
    [
      "are the innermost call's in a recursion, whatever they are called",
      game(
        `return go(min, max - 1);
        function go(a, b) { const c = (a + b) >> 1; return a >= b ? a : keeper.askIfGreater(c) ? go(c + 2, b) : go(a, c); }`,
        8,
      ),
      /Q2 .* a 9 +b 15 +c 12\n +\^ After Q1, a went from 0 to 9, .*\nQ3 .* a 9 +b 12 +c 10/,
    ],
    [
      "are found in a class, behind a helper that asks, and at a throw",
      game(
        `const ask = (n) => { const yes = keeper.askIfGreater(n); return yes; };
        new (class Search { #tries = 1;
          run() { const e = [min, max - 1]; while (e[0] < e[1]) { const m = (e[0] + e[1]) >> 1; if (ask(m)) e[0] = m + 1; else e[1] = m - 1; }
            throw new Error("unreachable"); } })().run();`,
        1,
        3,
      ),
      /Q1 .* line 2 +this.#tries 1 +e\[0\] 0 +e\[1\] 2 .* n 1\nAt the end .* line 5 .*\n +\^ After Q1, e\[1\] went from 2 to 0/,
    ],
  ]);
});

test("a player is spared a strategy that repeats itself, and is told which answers clash", () => {
  const { root, write } = studentRepo();
  const play = (body: string, input: string) => {
    write(...Object.entries(binaryWith(body))[0]);
    return guesswork(["play", "guessing"], { root, input });
  };
  const { status, stdout } = play("for (;;) keeper.askIfGreater(7);", "y\n".repeat(99));
  expect([status, stdout.match(/^Q\d.*\?/gm)]).toEqual([1, ["Q1  Is it greater than 7?"]]);
  expect(stdout).toContain("It keeps asking: greater than 7?");
  expect(
    play("keeper.askIfGreater(3); keeper.askIfGreater(9); keeper.askIfEqual(2); return 4;", "y\nn\ny\nn\n").stdout,
  ).toContain('That contradicts Q1, where you said yes to "greater than 3?"');
});
