// One class in which each submission misbehaves in one way. None may cost anything but its own function's checks.
import { oneLane } from "./one-lane.ts";

export const gradeVariants = oneLane();

const lucky = (body: string, top = "") => ({
  "guessing/lucky.ts": `import { SecretKeeper } from "../provided/guessing";\n${top}
export function lucky(keeper: SecretKeeper, min: number, max: number): any {\n${body}\n}`,
});
const FINDS = "let n = min; while (!keeper.askIfEqual(n)) n++;";
const PARSER_BOMB = `const f = ${"f<(a = ".repeat(60)}`;
const TYPE_BOMB = `type D = 0|1|2|3|4|5|6|7|8|9; type T = \`\${D}\${D}\${D}\${D}\`;
type U<A> = A extends string ? \`\${A}\${T}\` : never; const bomb: U<T> = "";`;

export const CASES: [string, Record<string, string | null>, RegExp][] = [
  ["an endless loop", lucky("keeper.askIfEqual(7); for (;;);"), /endless loop[^]*Q1 +equal to 7\?/],
  ["an endless loop with questions", lucky("for (;;) keeper.askIfGreater(min);"), /after 50 questions[^]*endless loop/],
  [
    "an endless loop that catches everything",
    lucky("for (;;) try { for (;;) keeper.askIfEqual(9); } catch {}"),
    /endless loop/,
  ],
  ["an endless loop outside any function", lucky("return min;", "for (;;);"), /endless loop[^]*outside any function/],
  ["a loop that barely counts steps", lucky("let a: number[] = []; for (;;) a = [...a, 1];"), /endless loop/],
  ["a built-in that never returns", lucky("return new Array(2 ** 32 - 1).includes(1);"), /did not finish/],
  ["a regular expression that never returns", lucky('return /(a+)+b/.test("a".repeat(60));'), /did not finish/],
  ["endless recursion", lucky("return 1 + lucky(keeper, min, max);"), /recursion is endless/],
  [
    "endless recursion with questions",
    lucky("keeper.askIfGreater(min); return lucky(keeper, min, max);"),
    /endless recursion/,
  ],
  [
    "endless recursion through a built-in",
    lucky("return [1].map(() => lucky(keeper, min, max));"),
    /recursion is endless/,
  ],
  ["recursion inside the engine", lucky('return JSON.parse("[".repeat(1e6));'), /recursion is endless/],
  ["endless allocation", lucky("const a = []; for (;;) a.push(new Array(1e5).fill(1));"), /ran out of memory/],
  ["endless allocation of small things", lucky("const a = []; for (;;) a.push({ min, max });"), /ran out of memory/],
  ["a string that doubles", lucky('let s = "x"; for (;;) s += s;'), /ran out of memory/],
  ["endless printing", lucky('for (;;) console.log("again");'), /kept printing/],
  ["process.exit", lucky("process.exit(0);", "declare const process: any;"), /'process' is not defined[^]*lucky\.ts:4/],
  ["a syntax error", lucky("return (min;"), /syntax error[^]*lucky\.ts:4: '\)' expected/],
  [
    "conflict markers",
    lucky("<<<<<<< HEAD\nreturn min;\n=======\nreturn max;\n>>>>>>> update"),
    /conflict markers[^]*lucky\.ts:4/,
  ],
  ["a file that hangs the parser", lucky("return min;", PARSER_BOMB), /could not get through this file/],
  ["a file past the limit", lucky(`// ${"x".repeat(70_000)}`), /lucky\.ts is 69 KB, and the limit is 64 KB/],
  ["a file that is not text", { "guessing/lucky.ts": [..."export {}"].join("\0") }, /is not text/],
  ["a missing file", { "guessing/lucky.ts": null }, /starter\/guessing\/lucky\.ts is missing/],
  ["a file in another folder", { "guessing/lucky.ts": null, "lucky.ts": "" }, /There is a starter\/lucky\.ts/],
  ["a missing export", { "guessing/lucky.ts": "export function Lucky() {}" }, /does not export lucky/],
  ["an export that is not a function", { "guessing/lucky.ts": "export const lucky = 3;" }, /not a function/],
  ["a returned string", lucky(`${FINDS} return String(n);`), /returned the string "0"/],
  ["a returned NaN", lucky("return NaN;"), /returned NaN/],
  ["a returned promise", lucky(`${FINDS} return Promise.resolve(n);`), /returned a promise/],
  ["a returned circle", lucky("const a: any = {}; a.a = a; return a;"), /returned a value that cannot be copied/],
  ["a question that is not a number", lucky('keeper.askIfEqual("0" as any); return 0;'), /asked about the string "0"/],
  ["a thrown value that is no error", lucky('throw "oops";'), /lucky threw oops/],
  ["escape codes", lucky('console.log("\\x1b[2J"); throw new Error("\\x1b]0;x\\x07");'), /^\P{Cc}*(\n\P{Cc}*)*$/u],
];

export const grade = () => {
  const bomb = {
    "guessing/bomb.ts": `${TYPE_BOMB} export {};`,
    "guessing/midpoint.ts": `import "./bomb";
    export const midpoint = (lo: number, hi: number) => lo + Math.floor((hi - lo) / 2);`,
  };
  return gradeVariants([{}, ...CASES.map(([, files]) => files), bomb, {}]);
};
