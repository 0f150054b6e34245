import { slipIn } from "../../../grader/engine/marking/slips.ts";
import { right as bulls } from "../../programs/bulls-and-cows/index.ts";
import { right as guessing } from "../../programs/guessing/index.ts";
import { binary, jump, linear, measure } from "../../programs/guessing/source.ts";
import { right as nine } from "../../programs/target-nine/index.ts";
import { gradeVariants } from "../support/grade.ts";

const WALK = "while (!keeper.askIfEqual(min)) min++;\nreturn min;";
/** No public range of cp2 starts above 100. */
const whenHidden = (statement, above = "") =>
  linear(`if (min > 100 && max - min > 3) { ${statement} }\n${WALK}`, above);
const NEEDS = "declare const require: (name: string) => any;";

const VARIANTS = {
  typo: linear(WALK.replace("askIfEqual", "askifEqual")),
  division: binary(`
    let [lo, hi] = [min, max - 1];
    while (lo < hi) {
      const mid = (lo + hi) // 2
      if (keeper.askIfGreater(mid)) lo = mid + 1;
      else hi = mid;
    }
    return lo;`),
  uncalled: linear("for (let n = min; n < max; n++) if (keeper.askIfEqual) return n;\nreturn -1;"),
  shortWalk: jump(
    "let n = min;\nwhile (keeper.askIfGreater(n + STRIDE)) n += STRIDE;\nreturn linear(keeper, n, n + STRIDE);",
  ),
  lateMiss: linear("for (let n = min; n < max && n < min + 250; n++) if (keeper.askIfEqual(n)) return n;\nreturn min;"),
  throwsAtOnce: whenHidden('throw new Error("CHOSEN " + min);'),
  throwsLater: linear(
    "for (let asked = 0; asked < 200; asked++) if (keeper.askIfEqual(min + asked)) return min + asked;\nthrow new Error();",
  ),
  printsAndReturns: whenHidden('console.log("CHOSEN", min); return "CHOSEN" as never;'),
  namesAStub: whenHidden('todo("CHOSEN");', 'import { todo } from "../provided/todo";'),
  namesAnError: whenHidden('throw Object.assign(new Error(), { name: "CHOSEN", stack: "at CHOSEN.ts:1:1" });'),
  importsNothing: whenHidden('require("./CHOSEN" + min);', NEEDS),
  loadsBrokenFile: {
    ...whenHidden('require("./CHOSEN");', `${NEEDS}\nimport type {} from "./CHOSEN";`),
    "guessing/CHOSEN.ts": "export const = ;",
  },
};

const results = {};
beforeAll(async () => {
  const graded = await gradeVariants(Object.values(VARIANTS), { checkpoints: ["cp2"] });
  Object.keys(VARIANTS).forEach((name, at) => (results[name] = graded[at].checks));
});
const check = (name, id) => results[name].find((one) => one.id === `cp2/${id}`);

test("a failure comes with its file's type errors, and with no other file's", () => {
  expect(check("typo", "linear/finds").message).toMatch(/linear\.ts:4: .*Did you mean 'askIfEqual'\?/);
  expect(check("shortWalk", "jump/finds").message).not.toContain("TypeScript");
});

test("a slip is named, with its line, in place of a guess", () => {
  const { label, message } = check("division", "binary/finds");
  expect(label).toBe("python-division");
  expect(message).toContain("starter/guessing/binary.ts:6 uses // to divide:\n    const mid = (lo + hi) // 2");
  expect(message.match(/^Hint: /gm)).toHaveLength(1);
  expect(check("uncalled", "linear/finds").label).toBe("method-without-brackets");
});

test("a failure names the file at fault, though its message speaks of linear", () => {
  expect(check("shortWalk", "jump/finds")).toMatchObject({
    file: "guessing/jump.ts",
    message: expect.stringContaining("linear"),
  });
});

test("staff get the whole of a hidden game", () => {
  const { detail, file } = check("lateMiss", "linear/hidden");
  expect([file, detail.match(/^ *Q\d+ /gm).length]).toEqual(["guessing/linear.ts", 250]);
  expect(detail).not.toMatch(/\.\.\.|Replay/);
});

test.each(["throwsAtOnce", "throwsLater"])("a throw on a hidden range is told as one: %s", (name) => {
  expect(check(name, "linear/hidden").message).toMatch(/^Your code threw an error, on a range /);
});

test.each(Object.keys(VARIANTS).slice(5))("a hidden message holds nothing that the student chose: %s", (name) => {
  const { status, message, failure } = check(name, "linear/hidden");
  expect([status, Object.keys(failure)]).toEqual(["failed", ["subject", "mistake", "what"]]);
  expect(JSON.stringify([message, failure])).not.toMatch(/CHOSEN|linear|\d{3}/);
});

test("a slip takes the place of no hint for another mistake in its file", async () => {
  const sumUp = `const mean = costs.reduce((a, b) => a + b) / rounds;
    const stdDev = Math.sqrt(costs.reduce((sum, cost) => sum + (cost - mean) ^ 2, 0) / rounds);
    return { best: Math.min(0, ...costs), mean, worst: Math.max(...costs), stdDev };`;
  const [{ checks }] = await gradeVariants([measure({ sumUp, better: "return a.mean > b.mean;" })], {
    checkpoints: ["cp3"],
    filter: "measure",
  });
  expect(checks.flatMap(({ label }) => label ?? [])).toEqual(["best-starts-low", "xor-not-power", "better-reversed"]);
});

describe("slips", () => {
  test.each([
    ["python-division", "const mid = (lo + hi) // 2"],
    ["python-division", "const half = size // 2;"],
    ["python-division", "ask(lo + (hi - lo) // 2)"],
    ["python-division", "let mid = lo + (hi - lo) // 2  // the middle"],
    ["stray-semicolon", "while (!keeper.askIfEqual(n));\n  n++;"],
    ["method-without-brackets", "k.questionsAsked", "Property 'questionsAsked' does not exist on type '() => Keeper'."],
    [
      "method-without-brackets",
      "play(k);",
      "Argument of type '() => Keeper' is not assignable to parameter of type 'Keeper'.",
    ],
    ["python-words", "  # try each one"],
    ["stray-semicolon", "if (keeper.askIfEqual(n)); return n;"],
    ["stray-semicolon", "for (let i = 0; i < n; i++);\n{"],
    ["method-without-brackets", "this.future.pop;"],
    [
      "method-without-brackets",
      "if (s.size === 0) {",
      "This comparison appears to be unintentional because the types '() => number' and 'number' have no overlap.",
    ],
    ["assigns-in-condition", "if (lo = hi) return lo;"],
    ["chained-comparison", "if (lo < n < hi) {", "Operator '<' cannot be applied to types 'boolean' and 'number'."],
    ["for-in-array", "for (const n in costs) sum += n;\nconst costs: number[] = [];"],
    ["negative-index", "return items[-1];"],
    ["xor-not-power", "sum += (cost - mean) ^ 2;"],
    ["reversed-assignment", "count =+ 1;"],
    ["python-words", "if (lo < n and n < hi) {"],
    ["python-words", "return len(items);", "Cannot find name 'len'."],
  ])("%s: %s", (label, source, message = "") => {
    expect(slipIn(`\n${source}`, [{ line: 2, message }])).toMatchObject({ mistake: { label }, line: 2 });
  });

  test.each([
    "const mid = Math.floor((lo + hi) / 2); // 2",
    "const stride = size // 2 is too small",
    "let lo = min // 0",
    "let hi = max // 100",
    "console.log(half(a + b)) // 2",
    "do n++; while (!keeper.askIfEqual(n));",
    "while (keeper.askIfGreater(n++));\nreturn n;",
    'const text = "if (a); and b[-1] ^ 2"; /* x =+ 1 */ // lo or hi',
    "for (const key in groups) use(key);",
  ])("none in: %s", (source) => expect(slipIn(source, [])).toBeUndefined());

  test("none in any right program", () => {
    const sources = [...guessing, ...bulls, ...nine].flatMap(({ files }) => Object.values(files));
    expect(sources.flatMap((source) => slipIn(source ?? "", []) ?? [])).toEqual([]);
  });
});
