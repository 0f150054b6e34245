// Programs that are right until, at some call, they return, throw or pass on a value drawn at random.
import { readFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { KIT } from "../../../grader/here.ts";
import type { Changes } from "../../programs/program.ts";
import { gradeVariants } from "../support/grade.ts";

const ATOMS = [
  ...["undefined", "null", "true", "NaN", "-Infinity", "-0", "0", "4", "-1", "0.5", "1234", "1e308", "10n", "Symbol()"],
  ...['""', '"1234"', '"undefined"', '" yes=1 returned:1"', '"x".repeat(9999)', "() => 1", "Promise.resolve(1)", "/x/"],
  ...["new Date(NaN)", "new Uint8Array(9)", "Array(9)", "Object.create(null)", 'new Error("x")', "right", "args[0]"],
  ...["({ toString: 1, valueOf: 1 })", '({ $: "Map", value: 1 })', "({ length: 9 })", '({ toJSON: () => "x" })'],
  "({ get x() { throw 1; } })",
  "new Proxy([], { get() { throw 1; } })",
  "((loop) => (loop.push(loop), loop))([])",
  'JSON.parse(\'{"__proto__":1,"constructor":1}\')',
];

const { value } = fc.letrec<{ value: string }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: fc.constantFrom(...ATOMS), weight: 2 },
    fc
      .tuple(
        tie("value"),
        fc.constantFrom(
          ...["[#]", "[, #]", "[[1234], #]", "new Set([#])", "new Map([[1, #]])", "({ result: #, results: # })"],
          ...["Object.assign([...Object(right)[Symbol.iterator] ? right : []], { 11: # })", "({ ...right, mean: # })"],
          "Object.assign(new Error(), { name: #, message: #, stack: # })",
        ),
      )
      .map(([inner, around]) => around.replaceAll("#", () => inner)),
  ),
}));

/** What a function does with the value `odd`, in place of returning `right`. */
const USES = [
  "return odd;",
  "return odd;",
  "throw odd;",
  "for (const arg of args) if (Array.isArray(arg)) arg[1] = odd; return right;",
  "for (const arg of args) for (const call of [arg, arg?.askIfEqual, arg?.askIfGreater]) if (typeof call === 'function') call(odd, odd, odd); return right;",
];

const EXPORTS = {
  "guessing/linear": "linear",
  "guessing/binary": "binary",
  "guessing/jump": "jump",
  "guessing/lucky": "lucky",
  "guessing/clever": "clever",
  "guessing/optimal": "optimal",
  "guessing/possible": "possibleCount firstPossible",
  "guessing/measure": "measure isBetterThan",
  "bulls-and-cows/solver": "findSecret",
  "bulls-and-cows/partition": "partition",
  "bulls-and-cows/minimax": "minimax",
  "bulls-and-cows/entropy": "entropy mostInformative",
  "target-nine/greedy": "greedyHint",
  "target-nine/solve": "solve",
  "target-nine/stack": "Stack",
  "target-nine/game": "Game",
};

const spoiler = fc
  .tuple(
    value,
    fc.constantFrom(...USES),
    fc.constantFrom("true", "calls === 1", "calls === 5", "calls % 3 === 0"),
    fc.nat(5),
  )
  .map(([odd, use, when, method]) => {
    return `const oddOf = (right, args) => ${odd};
const spoilt = (call) => {
  let calls = 0;
  return function (...args) {
    calls++;
    const isNow = ${when};
    if (isNow && ${use.includes("call(")}) { const odd = oddOf(0, args), right = 0; (() => { ${use} })(); }
    const right = call.apply(this, args);
    if (!isNow) return right;
    const odd = oddOf(right, args);
    ${use}
  };
};
const spoil = (one) => {
  const methods = Object.getOwnPropertyNames(one.prototype).slice(1);
  if (methods.length === 0) return spoilt(one);
  const name = methods[${method} % methods.length];
  one.prototype[name] = spoilt(one.prototype[name]);
  return one;
};`;
  });

/** Every function of every game is spoilt at once, so that one submission tries all the judges. */
const submission = fc
  .tuple(
    fc.array(spoiler, { minLength: 16, maxLength: 16 }),
    fc.tuple(value, value),
    fc.constantFrom(true, false, false, false),
  )
  .map(([spoilers, constants, hasOddStride]): Changes => {
    const changes: Changes = {};
    for (const [at, [file, names]] of Object.entries(EXPORTS).entries()) {
      const source = readFileSync(path.join(KIT, "solutions", `${file}.ts`), "utf8");
      changes[`${file}-right.ts`] = source;
      changes[`${file}.ts`] = [
        `import * as solution from "./${path.basename(file)}-right.ts";\nconst right = 1, args = [];\n${spoilers[at]}`,
        ...names.split(" ").map((name) => `export const ${name} = spoil(solution.${name});`),
        file === "guessing/jump" ? `export const STRIDE = ${hasOddStride ? constants[0] : 10};` : "",
      ].join("\n");
    }
    const names = ["KEY", "WATCHWORD", "GHOST", "BOOK", "INCANTATION", "BRIDGE", "HATCHLING"];
    const lines = names.map(
      (name, at) => `export const ${name} = ${[`"ada"`, ...constants][(at + Number(hasOddStride)) % 3]};`,
    );
    return { ...changes, "dungeon/answers.ts": `const right = 1, args = [];\n${lines.join("\n")}` };
  });

/** What the grader said of its own faults, and the files and labels of the failures. */
export async function gradeHostile(submissions: number, seed: number) {
  const variants = await fc.sample(submission, { numRuns: submissions, seed });
  const graded = await gradeVariants(variants, { checkpoints: ["cp1", "cp2", "cp3", "bulls", "nine"] });
  const checks = graded.flatMap((one) => one.checks);
  const faults = checks
    .filter(({ status }) => status === "unavailable")
    .map(({ detail }) => detail?.split("\n", 4).join("\n"));
  const failed = checks.filter(({ status }) => status === "failed");
  return {
    faults: [...new Set(faults)],
    judges: new Set(failed.map(({ file }) => file)),
    labels: new Set(failed.map(({ label }) => label)),
  };
}

export const JUDGED = Object.keys(EXPORTS).map((file) => `${file}.ts`);
