// The rules of possibleCount and firstPossible.
import type { SecretKeeper } from "../../../../starter/provided/guessing";
import { CheckFailed, type Driver, type Failure, type Rule, show, type Work } from "../../../student/checks";
import { type Label, MISTAKES } from "./mistakes";
import { numbers } from "./ranges";

/** `lo` to `hi`, both included. */
export interface Stretch {
  lo: number;
  hi: number;
  used: number[];
  where?: string;
}

type Name = "possibleCount" | "firstPossible";

export interface Look extends Stretch {
  name: Name;
  result: unknown;
  spent: boolean;
  printed?: string;
}

const driver: Driver<{ name: Name; stretches: Stretch[] }> = (tools, { name, stretches }) => {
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
    // As text, the count cannot be touched on its way out.
    tools.report(asked > 0 ? "spent" : typeof result === "number" ? "=" + result : [result]);
  }
};

function failure(look: Omit<Look, "result" | "spent">, base: Pick<Failure, "mistake" | "what" | "note">): Failure {
  const { name, lo, hi, used, where, printed } = look;
  const list = used.length > 20 ? `${used.length} numbers` : used.join(", ") || "nothing";
  return { ...base, subject: name, evidence: `${name}(keeper, ${lo}, ${hi})\nused up: ${list}`, where, printed };
}

export async function look(work: Work, name: Name, stretches: Stretch[]): Promise<Look[]> {
  const { reports, printed, failure: crash } = await work.run(name, driver, { name, stretches });
  if (crash) {
    const isAboutACall = crash.subject === name && !/^(not-written|missing-export)$/.test(crash.mistake.label);
    throw new CheckFailed(isAboutACall ? failure({ ...stretches[reports.length], ...crash, name }, crash) : crash);
  }
  return stretches.map((stretch, i) => {
    const report = reports[i];
    const result = typeof report === "string" ? Number(report.slice(1)) : Array.isArray(report) ? report[0] : report;
    return { ...stretch, name, result, spent: report === "spent", printed: printed[i] };
  });
}

const free = ({ used }: Stretch, lo: number, hi: number): number[] =>
  numbers(lo, hi + 1).filter((n) => !used.includes(n));
const resultOf = (name: Name, list: number[]): unknown => (name === "possibleCount" ? list.length : list[0]);
const expected = (look: Look): unknown => resultOf(look.name, free(look, look.lo, look.hi));

/** The numbers that a program with each misconception picks. */
const PICKS: [Label, (look: Look) => number[]][] = [
  ["hi-left-out", (look) => free(look, look.lo, look.hi - 1)],
  ["lo-left-out", (look) => free(look, look.lo + 1, look.hi)],
  ["past-hi", (look) => free(look, look.lo, look.hi + 1)],
  ["ignores-lo", (look) => free(look, look.hi < 1000 ? 0 : look.lo, look.hi)],
  ["possible-reversed", ({ lo, hi, used }) => used.filter((n) => n >= lo && n <= hi)],
  ["never-looks", ({ lo, hi }) => numbers(lo, hi + 1)],
  ["stops-at-gap", (look) => free(look, look.lo, look.hi).filter((n, i) => n === look.lo + i)],
  ["last-not-first", (look) => free(look, look.lo, look.hi).reverse()],
  ["position-not-number", (look) => free(look, look.lo, look.hi).map((n) => n - look.lo)],
];

function diagnose(looks: Look[], wrong: Look[]): Label {
  if (wrong.some(({ spent }) => spent)) return "spends-questions";
  if (wrong.every(({ lo }) => lo >= 2 ** 30)) return "overflow-32";
  if (wrong[0].name === "firstPossible") {
    if (wrong.every((look) => expected(look) === undefined) && !wrong.every(({ result, hi }) => result === hi + 1)) {
      return "none-not-undefined";
    }
    if (wrong.every((look) => expected(look) === 0)) return "zero-as-none";
  }
  const fits = PICKS.find(([, pick]) => looks.every((look) => look.result === resultOf(look.name, pick(look))));
  return fits?.[0] ?? (looks.every(({ result }) => result === undefined) ? "returns-nothing" : "wrong-result");
}

export const seesWhatIsPossible: Rule<Look[]> = (looks) => {
  const wrong = looks.filter((look) => look.spent || look.result !== expected(look));
  const first = wrong.find(({ spent }) => spent) ?? wrong[0];
  if (!first) return undefined;
  const what = first.spent
    ? `${first.name} asked a question, and it may not spend any.`
    : `${first.name} returned ${show(first.result)}, but the answer is ${show(expected(first))}.`;
  return failure(first, { mistake: MISTAKES[diagnose(looks, wrong)], what });
};
