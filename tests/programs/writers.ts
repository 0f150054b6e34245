// Model-written honest students. Each makes their own choice of method, bounds, loop, branch and habit at every step,
// and the textbook's choice is always the likeliest, as it is in a real class. Every program is right.
import { readFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import type { Chance } from "../../starter/provided/chance.ts";

/** The second option is half as likely as the first, the third a third, and so on. */
export function choose<T>(chance: Chance, options: T[]): T {
  let draw = chance() * options.reduce((total, _, at) => total + 1 / (at + 1), 0);
  return options.find((_, at) => (draw -= 1 / (at + 1)) < 0) ?? options[0];
}

function indented(code: string): string {
  let depth = 1;
  const lines = code
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      if (line.startsWith("}")) depth--;
      return "  ".repeat(line.endsWith("{") ? depth++ : depth) + line;
    });
  return lines.join("\n");
}

export const stubOf = (name: string): string => readFileSync(path.join(KIT, `starter/guessing/${name}.ts`), "utf8");

/** The stub, with its `todo`s filled in turn. */
function filled(name: string, bodies: string[], { imports = "" } = {}): [string, string] {
  const text = stubOf(name)
    .replace(/^import \{ todo.*\n/m, imports)
    .replace(/^ +return todo\(.*/gm, () => indented(bodies.shift() ?? ""));
  return [`guessing/${name}.ts`, text];
}

export function ownCode(chance: Chance): Record<string, string> {
  const one = <T>(...options: T[]): T => choose(chance, options);
  const maybe = (odds: number, code: string): string => (chance() < odds ? `${code}\n` : "");
  const [lo, hi] = one(["lo", "hi"], ["low", "high"], ["left", "right"], ["start", "end"], ["bottom", "top"]);
  const [mid, i] = [one("mid", "middle", "guess", "pivot"), one("i", "n", "candidate", "current")];
  // Habits stay the same from one file to the next.
  const grow = one("$++", "$ += 1", "$ = $ + 1", "++$");
  const next = (name: string): string => grow.replaceAll("$", name);
  const [terse, namesAnswers, guards] = [chance() < 0.3, chance() < 0.25, chance() < 0.2];
  const isTrue = one("", "", "", " === true");
  const when = (test: string, yes: string, no = ""): string =>
    terse && !`${yes}${no}`.includes("\n")
      ? `if (${test}) ${yes}${no && `\nelse ${no}`}`
      : `if (${test}) {\n${yes}\n}${no && ` else {\n${no}\n}`}`;
  const ask = (kind: string, about: string, yes: string, no = ""): string => {
    const call = `keeper.${kind}(${about})`;
    if (namesAnswers) return `const said${kind.slice(2)} = ${call};\n${when(`said${kind.slice(2)}${isTrue}`, yes, no)}`;
    return no && chance() < 0.15 ? when(`!${call}`, no, yes) : when(call + isTrue, yes, no);
  };
  const top = (): string =>
    maybe(
      guards ? 0.7 : 0.03,
      when(one("min >= max", "max <= min", "max - min < 1"), 'throw new Error("empty range");'),
    ) + maybe(0.12, when(one("max - min === 1", "min + 1 === max", "min === max - 1"), "return min;"));
  const trace = (...names: string[]): string => maybe(0.05, `console.log(${one("", '"now", ')}${names.join(", ")});`);
  const giveUp = (): string => one("return -1;", 'throw new Error("not found");', "return max - 1;", "return min;");
  const upward = (from: string, test: string, body: string): string =>
    one(
      `for (let ${i} = ${from}; ${test}; ${next(i)}) {\n${body}\n}`,
      `for (let ${i} = ${from}; ${test}; ${next(i)}) {\n${body}\n}`,
      `let ${i} = ${from};\nwhile (${test}) {\n${body}\n${next(i)};\n}`,
    );

  const half = one(
    `${lo} + Math.floor((${hi} - ${lo}) / 2)`,
    `Math.floor((${hi} - ${lo}) / 2) + ${lo}`,
    `${lo} + Math.trunc((${hi} - ${lo}) / 2)`,
    `${hi} - Math.ceil((${hi} - ${lo}) / 2)`,
    `Number((BigInt(${lo}) + BigInt(${hi})) / 2n)`,
    `${lo} + Math.floor(0.5 * (${hi} - ${lo}))`,
  );
  const helper =
    chance() < 0.25 ? `export function middleOf(${lo}: number, ${hi}: number): number {\n  return ${half};\n}\n` : "";
  const helped = helper && 'import { middleOf } from "./middle.ts";\n';
  const split = helper
    ? `const ${mid} = middleOf(${lo}, ${hi});`
    : one(
        `const ${mid} = ${half};`,
        `let ${mid} = ${half};`,
        `const width = ${hi} - ${lo};\nconst ${mid} = ${lo} + Math.floor(width / 2);`,
      );
  const bounds = (): string =>
    one(
      `let ${lo} = min;\nlet ${hi} = max - 1;`,
      `let ${lo} = min, ${hi} = max - 1;`,
      `let ${hi} = max - 1;\nlet ${lo} = min;`,
      `let [${lo}, ${hi}] = [min, max - 1];`,
    );
  const narrow = (): string => ask("askIfGreater", mid, `${lo} = ${mid} + 1;`, `${hi} = ${mid};`);
  const open = one(`${lo} < ${hi}`, `${lo} !== ${hi}`, `${hi} > ${lo}`, `${hi} - ${lo} > 0`);
  const closed = (first = ""): string =>
    `${bounds()}\nwhile (${open}) {\n${split}\n${trace(lo, hi)}${first}\n${narrow()}\n}\nreturn ${one(lo, lo, hi)};`;
  const endless = (first = ""): string =>
    `${bounds()}\nwhile (true) {\n${when(`${lo} === ${hi}`, `return ${lo};`)}\n${split}\n${first}\n${narrow()}\n}`;
  const halfOpen = (first = ""): string =>
    `let ${lo} = min;\nlet ${hi} = max;\nwhile (${one(`${hi} - ${lo} > 1`, `${lo} + 1 < ${hi}`, `${lo} < ${hi} - 1`)}) {\n${split}\n${first}\n` +
    `${ask("askIfGreater", `${mid} - 1`, `${lo} = ${mid};`, `${hi} = ${mid};`)}\n}\nreturn ${lo};`;
  const recursive = (first = ""): string =>
    `function search(${lo}: number, ${hi}: number): number {\n${when(one(`${lo} === ${hi}`, `${lo} >= ${hi}`), `return ${lo};`)}\n${split}\n${first}\n` +
    one(
      ask("askIfGreater", mid, `return search(${mid} + 1, ${hi});`, `return search(${lo}, ${mid});`),
      `return keeper.askIfGreater(${mid}) ? search(${mid} + 1, ${hi}) : search(${lo}, ${mid});`,
    ) +
    "\n}\nreturn search(min, max - 1);";
  const halving = one(closed, closed, halfOpen, recursive, endless);

  const linear = one(
    () => `${upward("min", one(`${i} < max`, `${i} <= max - 1`), ask("askIfEqual", i, `return ${i};`))}\n${giveUp()}`,
    () => `${upward("min", `${i} < max - 1`, ask("askIfEqual", i, `return ${i};`))}\nreturn max - 1;`,
    () => `let ${i} = min;\nwhile (!keeper.askIfEqual(${i})) {\n${next(i)};\n}\nreturn ${i};`,
    () =>
      `let found = min;\n${upward("min", `${i} < max`, ask("askIfEqual", i, `found = ${i};\nbreak;`))}\nreturn found;`,
    () => `${upward("0", `${i} < max - min`, ask("askIfEqual", `min + ${i}`, `return min + ${i};`))}\n${giveUp()}`,
  )();

  const hop = (name: string): string => (grow.includes("= $") ? `${name} = ${name} + STRIDE` : `${name} += STRIDE`);
  const clamp = (end: string): string =>
    one(`Math.min(${end}, max)`, `Math.min(max, ${end})`, `${end} < max ? ${end} : max`);
  const walk = (from: string, end: string): string =>
    one(
      `return linear(keeper, ${from}, ${clamp(end)});`,
      `const stop = ${clamp(end)};\n${trace("stop")}return linear(keeper, ${from}, stop);`,
      `let stop = ${end};\n${when("stop > max", "stop = max;")}\nconst secret = linear(keeper, ${from}, stop);\nreturn secret;`,
    );
  const jump = one(
    () =>
      `let ${lo} = min;\nlet ${i} = min;\nwhile (${i} < max && keeper.askIfGreater(${i})) {\n${lo} = ${i} + 1;\n${hop(i)};\n}\n${walk(lo, `${i} + 1`)}`,
    () =>
      `let ${lo} = min;\nwhile (${lo} + STRIDE < max && keeper.askIfGreater(${lo} + STRIDE - 1)) {\n${hop(lo)};\n}\n${walk(lo, `${lo} + STRIDE`)}`,
    () =>
      `let ${i} = min;\nwhile (keeper.askIfGreater(${i})) {\n${hop(i)};\n}\n${walk(`Math.max(min, ${i} - STRIDE + 1)`, `${i} + 1`)}`,
    () =>
      `let ${lo} = min;\nfor (let ${i} = min + STRIDE - 1; ${i} < max - 1; ${hop(i)}) {\n${ask("askIfGreater", i, `${lo} = ${i} + 1;`, "break;")}\n}\n${walk(lo, `${lo} + STRIDE`)}`,
    () =>
      `let hops = 0;\nwhile (keeper.askIfGreater(min + (hops + 1) * STRIDE - 1)) {\n${next("hops")};\n}\nconst ${lo} = min + hops * STRIDE;\n${walk(lo, `${lo} + STRIDE`)}`,
  )();

  const each = (body: string): string => upward("lo", one(`${i} <= hi`, `${i} <= hi`, `${i} < hi + 1`), body);
  const range = `Array.from({ length: hi - lo + 1 }, (_, ${i}) => ${one(`lo + ${i}`, `${i} + lo`)})`;
  const count = one(
    `let count = 0;\n${each(ask("isStillPossible", i, `${next("count")};`))}\nreturn count;`,
    `let count = 0;\n${each(`${when(`!keeper.isStillPossible(${i})`, "continue;")}\n${next("count")};`)}\nreturn count;`,
    `let count = 0;\n${each(`count += keeper.isStillPossible(${i}) ? 1 : 0;`)}\nreturn count;`,
    `return ${range}.filter((${i}) => keeper.isStillPossible(${i})).length;`,
    `const left: number[] = [];\n${each(ask("isStillPossible", i, `left.push(${i});`))}\nreturn left.length;`,
  );
  const first = one(
    `${each(ask("isStillPossible", i, `return ${i};`))}\nreturn undefined;`,
    `let ${i} = lo;\nwhile (${i} <= hi && !keeper.isStillPossible(${i})) {\n${next(i)};\n}\nreturn ${one(`${i} <= hi ? ${i} : undefined`, `${i} > hi ? undefined : ${i}`)};`,
    `return ${range}.find((${i}) => keeper.isStillPossible(${i}));`,
  );

  const [left, only] = [`possibleCount(keeper, ${lo}, ${hi})`, `firstPossible(keeper, ${lo}, ${hi})`];
  const last = one(
    `return ${only}!;`,
    `return ${only} ?? ${lo};`,
    `return ${only} as number;`,
    `const last = ${only};\n${when("last === undefined", giveUp())}\nreturn last;`,
  );
  const clever = one(
    `${bounds()}\nwhile (${one(`${left} > 1`, `${left} !== 1`, `${left} >= 2`)}) {\n${split}\n${narrow()}\n}\n${last}`,
    `${bounds()}\nwhile (${open}) {\n${when(`${left} === 1`, last)}\n${split}\n${narrow()}\n}\nreturn ${lo};`,
    `${bounds()}\nlet remaining = ${left};\nwhile (remaining > 1) {\n${split}\n${narrow()}\nremaining = ${left};\n${trace("remaining")}}\n${last}`,
    `${bounds()}\nwhile (true) {\nconst remaining = ${left};\n${when("remaining <= 1", "break;")}\n${split}\n${narrow()}\n}\n${last}`,
  );

  const costs = one("costs", "counts", "results", "scores");
  const rounds = (body: string): string =>
    one(upward("0", `${i} < rounds`, body), upward("0", `${i} < rounds`, body), upward("1", `${i} <= rounds`, body));
  const game = "const keeper = dealer.deal();\nstrategy(keeper, min, max);";
  const square = (name: string): string =>
    one(`(${name} - mean) ** 2`, `Math.pow(${name} - mean, 2)`, `(${name} - mean) * (${name} - mean)`);
  const add = (total: string, term: (name: string) => string): string =>
    one(
      `const ${total} = ${costs}.reduce((sum, cost) => sum + ${term("cost")}, 0);`,
      `let ${total} = 0;\nfor (const cost of ${costs}) {\n${total} += ${term("cost")};\n}`,
      `let ${total} = 0;\nfor (let at = 0; at < ${costs}.length; ${next("at")}) {\n${total} += ${term(`${costs}[at]`)};\n}`,
      `let ${total} = 0;\n${costs}.forEach((cost) => (${total} += ${term("cost")}));`,
    );
  const size = one("rounds", `${costs}.length`);
  const extremes = (cost: string): string =>
    one(
      `best = Math.min(best, ${cost});\nworst = Math.max(worst, ${cost});`,
      `${when(`${cost} < best`, `best = ${cost};`)}\n${when(`${cost} > worst`, `worst = ${cost};`)}`,
    );
  const start = `let best = ${one("Infinity", "Number.MAX_SAFE_INTEGER", "Number.MAX_VALUE")};\nlet worst = ${one("0", "-Infinity", "-1")};`;
  const play = one(
    `${rounds(`${game}\n${costs}.push(keeper.questionsAsked);`)}\nconst best = Math.min(...${costs});\nconst worst = Math.max(...${costs});`,
    `${start}\n${rounds(`${game}\nconst asked = keeper.questionsAsked;\n${costs}.push(asked);\n${extremes("asked")}`)}`,
    `${rounds(`${game}\n${costs}.push(keeper.questionsAsked);`)}\n${start}\nfor (const cost of ${costs}) {\n${extremes("cost")}\n}`,
    `${rounds(`${game}\n${costs}.push(keeper.questionsAsked);`)}\n${costs}.sort((a, b) => a - b);\nconst best = ${costs}[0];\nconst worst = ${costs}[${size} - 1];`,
  );
  const measure =
    maybe(
      guards ? 0.8 : 0.1,
      when(one("rounds === 0", "rounds <= 0"), "return { best: 0, mean: 0, worst: 0, stdDev: 0 };"),
    ) +
    `const dealer = new Dealer(min, max);\nconst ${costs}: number[] = [];\n${play}\n${add("total", (name) => name)}\nconst mean = total / ${size};\n${add("spread", square)}\n` +
    one(
      `return { best, mean, worst, stdDev: Math.sqrt(spread / ${size}) };`,
      `const stdDev = Math.sqrt(spread / ${size});\nreturn { best, mean, worst, stdDev };`,
      `const variance = spread / ${size};\nreturn { best: best, mean: mean, worst: worst, stdDev: Math.sqrt(variance) };`,
    );
  const better = one(
    "return a.mean < b.mean;",
    `${when("a.mean !== b.mean", "return a.mean < b.mean;")}\nreturn ${one("a.worst < b.worst", "a.stdDev < b.stdDev")};`,
    "return a.mean < b.mean && a.worst <= b.worst;",
    "return a.worst < b.worst || (a.worst === b.worst && a.mean < b.mean);",
    `let wins = 0;\n${["best", "mean", "worst", "stdDev"].map((figure) => when(`a.${figure} < b.${figure}`, `${next("wins")};`)).join("\n")}\nreturn wins ${one(">= 3", "> 2")};`,
    "return 2 * a.mean + a.worst < 2 * b.mean + b.worst;",
  );

  const luck = ask("askIfEqual", mid, `return ${mid};`);
  const files = Object.fromEntries([
    filled("linear", [top() + linear]),
    filled("binary", [top() + halving()], { imports: helped }),
    filled("lucky", [top() + one(halving, halving, closed)(luck)], { imports: helped }),
    filled("jump", [top() + jump], { imports: 'import { linear } from "./linear.ts";\n' }),
    filled("possible", [count, first]),
    filled("clever", [clever], { imports: `${helped}import { firstPossible, possibleCount } from "./possible.ts";\n` }),
    filled("measure", [measure, better], { imports: 'import { Dealer } from "../provided/guessing/index.ts";\n' }),
  ]);
  files["guessing/jump.ts"] = files["guessing/jump.ts"].replace("number = 1;", `number = ${one(10, 10, 8, 12, 9)};`);
  return helper ? { ...files, "guessing/middle.ts": helper } : files;
}
