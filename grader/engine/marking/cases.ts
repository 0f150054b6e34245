// For checks that try one function, or one class, on a list of cases.
import { type Failure, firstBroken, type Mistake, type Rule } from "./failure.ts";
import type { SandboxRun, Work } from "./work.ts";

export interface Case {
  /** The kind of input, with none of its values. It is all that a hidden check says about it. */
  where?: string;
}

/** How to try a piece of a student's work. */
export interface Subject<C extends Case> {
  name: string;
  /** Relative to the work folder. */
  file: string;
  /** Tries the cases in order, in one run, with one report for each. */
  run(work: Work, cases: C[]): Promise<SandboxRun>;
  /** The same, with a stand-in for the student's other work that it may use. */
  runAlone?(work: Work, cases: C[]): Promise<SandboxRun>;
  /** The checks of that other work. */
  blames?: string[];
  /** A case, as a message shows it. */
  describe(given: C): string;
}

/** A case, and the driver's report on it. `all` has the whole run, to tell a pattern from a coincidence. */
export interface Tried<C extends Case> {
  subject: Subject<C>;
  given: C;
  seen: unknown;
  /** The report's `result`, which for a function is what it returned. */
  result: unknown;
  all: Tried<C>[];
}

const KEEPS_STATE: Mistake = {
  label: "keeps-state",
  summary: "went wrong only after it had been used on another input",
  hint: "something is left over from the earlier use. Look for a variable outside any function, or a static field.",
};

/** A failure of the subject that was tried. The evidence is the case, unless `more` has something better. */
export function fault<C extends Case>(
  tried: Tried<C>,
  mistake: Mistake,
  what: string,
  more?: Partial<Failure>,
): Failure {
  return { subject: tried.subject.name, mistake, what, evidence: tried.subject.describe(tried.given), ...more };
}

function firstFault<C extends Case>(
  subject: Subject<C>,
  cases: C[],
  run: SandboxRun,
  rules: Rule<Tried<C>>[],
): { given: C; failure: Failure } | undefined {
  const all: Tried<C>[] = [];
  run.reports
    .slice(0, cases.length)
    .forEach((seen, index) => all.push({ subject, given: cases[index], seen, result: Object(seen).result, all }));
  for (const [index, tried] of all.entries()) {
    const failure = firstBroken(tried, rules);
    if (!failure) continue;
    // It is a near miss when no more than half of the cases went wrong, unless the rules set `nearMiss` themselves.
    const marks = all
      .slice(index)
      .flatMap((one) => firstBroken(one, rules) ?? [])
      .map((one) => one.nearMiss);
    const isNear = marks.every(Boolean) || (!marks.includes(false) && 2 * marks.length <= cases.length);
    const nearMiss = isNear && all.length === cases.length;
    return { given: tried.given, failure: { printed: run.printed[index], ...failure, nearMiss } };
  }
  const given = cases[all.length];
  if (!given) return undefined;
  const { failure, isAboutInput } = run;
  if (!failure) throw new Error(`The driver for ${subject.name} left out a case.`);
  return { given, failure: isAboutInput ? { ...failure, evidence: subject.describe(given), focus: 11 } : failure };
}

/** The first case that breaks a rule. Callers that give the same list share its run. */
export async function firstFailure<C extends Case>(
  work: Work,
  subject: Subject<C>,
  cases: C[],
  rules: Rule<Tried<C>>[],
): Promise<Failure | undefined> {
  const runs = work.once(subject, () => ({
    own: new Map<C[], Promise<SandboxRun>>(),
    alone: new Map<C[], Promise<SandboxRun>>(),
  }));
  const tryWith = async (
    run: Subject<C>["run"],
    kept: typeof runs.own,
    these: C[],
  ): Promise<ReturnType<typeof firstFault<C>>> => {
    const result = kept.get(these) ?? run(work, these);
    kept.set(these, result);
    return firstFault(subject, these, await result, rules);
  };

  const found = await tryWith(subject.run, runs.own, cases);
  // It may pass with the student's own helpers, on whose oddities it may rely, or else with the stand-ins.
  if (!found || (subject.runAlone && !(await tryWith(subject.runAlone, runs.alone, cases)))) return undefined;
  const { given, failure } = found;
  const told = { file: subject.file, blames: subject.blames, ...failure, where: given.where };
  // A student will try the example by itself, so say if it would work then.
  const ranOut = failure.mistake.label.startsWith("endless");
  if (given === cases[0] || ranOut || (await tryWith(subject.run, runs.own, [given]))) return told;
  return { ...told, mistake: KEEPS_STATE, note: "This works when it comes first. Here it came after other examples." };
}
