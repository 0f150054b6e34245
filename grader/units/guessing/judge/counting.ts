// The rule of possibleCount and firstPossible.
import type { SecretKeeper } from "../../../../starter/provided/guessing/index.ts";
import { type Case, type Driver, fault, type Rule, show, type Subject, type Tried } from "guesswork";
import { type Label, MISTAKES } from "./mistakes.ts";
import { numbers } from "./ranges.ts";

/** `lo` to `hi`, both included. */
export interface Stretch extends Case {
  lo: number;
  hi: number;
  used: number[];
}

type Look = Tried<Stretch>;

const driver: Driver<{ name: string; stretches: Stretch[] }> = (tools, { name, stretches }) => {
  const look = tools.load<(keeper: SecretKeeper, lo: number, hi: number) => unknown>("guessing/possible.ts", name);
  for (let s = 0; s < stretches.length; s++) {
    const { lo, hi, used } = stretches[s];
    const gone = { __proto__: null } as unknown as Record<number, boolean>;
    for (let i = 0; i < used.length; i++) gone[used[i] - lo] = true;
    let asked = 0;
    const ask = (): boolean => ++asked < 0;
    const keeper = {
      askIfEqual: ask,
      askIfGreater: ask,
      isStillPossible: (n: number) => gone[n - lo] !== true,
      get questionsAsked() {
        return asked;
      },
    };
    const result = look(keeper, lo, hi);
    // As text, these two cannot be touched on their way out.
    tools.report(asked > 0 ? "spent" : typeof result === "number" ? "=" + result : [result]);
  }
};

const subject = (name: string): Subject<Stretch> => ({
  name,
  file: "guessing/possible.ts",
  run: (work, cases) =>
    work.run(name, driver, { name, stretches: cases.map(({ lo, hi, used }) => ({ lo, hi, used })) }),
  describe: ({ lo, hi, used }) => {
    return `${name}(keeper, ${lo}, ${hi})\nused up: ${used.join(", ") || "nothing"}`;
  },
});

export const possibleCount = subject("possibleCount");
export const firstPossible = subject("firstPossible");

const resultOf = ({ seen }: Look): unknown => (typeof seen === "string" ? Number(seen.slice(1)) : Object(seen)[0]);
const answerFor = (look: Look, picked: number[]): unknown =>
  look.subject === possibleCount ? picked.length : picked[0];

function free({ lo, hi, used }: Stretch, from = lo, to = hi): number[] {
  const gone = new Set(used);
  return numbers(from, to + 1).filter((n) => !gone.has(n));
}

const expected = (look: Look): unknown => answerFor(look, free(look.given));
const isWrong = (look: Look): boolean => look.seen === "spent" || resultOf(look) !== expected(look);

/** The numbers that a program with each misconception picks. */
const PICKS: [Label, (given: Stretch) => number[]][] = [
  ["hi-left-out", (given) => free(given, given.lo, given.hi - 1)],
  ["lo-left-out", (given) => free(given, given.lo + 1)],
  ["past-hi", (given) => free(given, given.lo, given.hi + 1)],
  ["before-lo", (given) => free(given, given.lo - 1)],
  ["ignores-lo", (given) => free(given, given.hi < 1000 ? 0 : given.lo)],
  ["possible-reversed", ({ lo, hi, used }) => used.filter((n) => n >= lo && n <= hi)],
  ["never-looks", ({ lo, hi }) => numbers(lo, hi + 1)],
  ["tests-position", ({ lo, hi, used }) => numbers(lo, hi + 1).filter((n) => !used.includes(n - lo))],
  ["stops-at-gap", (given) => free(given).filter((n, i) => n === given.lo + i)],
  ["last-not-first", (given) => free(given).reverse()],
  ["position-not-number", (given) => free(given).map((n) => n - given.lo)],
  ["zero-as-none", (given) => free(given).filter((n) => n !== 0)],
  ["sorted-as-text", (given) => free(given).sort()],
];

const OFF_BY_ONE: Label[] = ["hi-left-out", "lo-left-out", "past-hi", "before-lo"];

function diagnose(all: Look[]): Label {
  const wrong = all.filter(isWrong);
  if (wrong.some(({ seen }) => seen === "spent")) return "spends-questions";
  if (wrong.every(({ given }) => given.lo >= 2 ** 30)) return "overflow-32";
  const fits = PICKS.find(([, pick]) => all.every((look) => resultOf(look) === answerFor(look, pick(look.given))));
  if (fits) return fits[0];
  if (all.every((look) => resultOf(look) === undefined)) return "never-returns";
  if (wrong.every((look) => expected(look) === undefined)) return "none-not-undefined";
  if (all[0].subject === possibleCount) {
    const most = Math.max(...all.map(resultOf).filter((result) => typeof result === "number"));
    if (most > 0 && all.every((look) => resultOf(look) === Math.min(most, Number(expected(look)))))
      return "count-stops-short";
    return wrong.every(({ given }) => given.lo === given.hi) ? "one-number-stretch" : "wrong-result";
  }
  if (wrong.every((look) => expected(look) === 0)) return "zero-as-none";
  return wrong.every((look) => look.given.used.includes(resultOf(look) as number))
    ? "first-is-used-up"
    : "wrong-result";
}

export const seesWhatIsPossible: Rule<Look> = (look) => {
  if (!isWrong(look)) return undefined;
  const what =
    look.seen === "spent"
      ? "asked a question, and it may not spend any"
      : `returned ${show(resultOf(look))}, but the answer is ${show(expected(look))}`;
  const label = diagnose(look.all);
  const nearMiss = OFF_BY_ONE.includes(label) || undefined;
  return fault(look, MISTAKES[label], `${look.subject.name} ${what}.`, { nearMiss });
};
