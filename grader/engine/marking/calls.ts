// The commonest subject: a function that is given plain data, and returns plain data.
import type { Driver } from "../sandbox/inside.ts";
import { show } from "../text.ts";
import { type Case, fault, type Subject, type Trial } from "./cases.ts";
import type { Failure, Mistake } from "./failure.ts";
import type { Run, Work } from "./work.ts";

interface Export {
  file: string;
  name: string;
}

export interface FunctionOptions<C extends Case> extends Export {
  argumentsOf(given: C): unknown[];
  steps?: number;
  blames?: string[];
  /** Another of the student's functions, and what it should return during a case. `undefined` leaves a call to it. */
  standIn?: Export & { answer(given: C, args: unknown[]): unknown };
}

const callEach: Driver<Export & { calls: unknown[][]; other?: Export }> = (tools, { file, name, calls, other }) => {
  type Callable = (...args: unknown[]) => unknown;
  const { stringify } = JSON;
  let at = 0;
  if (other) {
    tools.wrap<Callable>(other.file, other.name, (original) => {
      return (...args) => tools.ask([at, args]) ?? original(...args);
    });
  }
  const call = tools.load<Callable>(file, name);
  for (; at < calls.length; at++) tools.report({ result: call(...calls[at]), after: stringify(calls[at]) });
};

export interface FunctionSubject<C extends Case> extends Subject<C> {
  argumentsOf(given: C): unknown[];
}

const written = (args: unknown): string => JSON.stringify(args).replaceAll(",", ", ");

export function studentFunction<C extends Case>(options: FunctionOptions<C>): FunctionSubject<C> {
  const { file, name, argumentsOf, steps, blames, standIn } = options;
  const run = (work: Work, cases: C[], other?: typeof standIn): Promise<Run> => {
    const answer = (question: unknown): unknown => {
      const [at, args] = Array.isArray(question) ? question : [];
      return Number.isInteger(at) && cases[at] && Array.isArray(args) ? other?.answer(cases[at], args) : undefined;
    };
    const input = { file, name, calls: cases.map(argumentsOf), other };
    return work.run(name, callEach, input, { steps, answerer: () => answer });
  };
  return {
    name,
    file,
    blames,
    argumentsOf,
    run,
    runAlone: standIn && ((work, cases) => run(work, cases, standIn)),
    describe: (given) => `${name}(${written(argumentsOf(given)).slice(1, -1)})`,
  };
}

/** What the function returned. */
export const resultOf = <C extends Case>({ seen }: Trial<C>): unknown => Object(seen).result;

/** "f returned x", and the rest of that sentence. */
export function returned<C extends Case>(trial: Trial<C>, rest: string): string {
  return `${trial.subject.name} returned ${show(resultOf(trial))}${rest}`;
}

const CHANGES_INPUT: Mistake = {
  label: "changes-input",
  summary: "changed an array that it was given",
  hint: "the caller still needs that array. Assigning it to another variable does not copy it. Which line writes to it?",
};

/** `after` is the arguments as JSON, once the call had returned. */
export function changedInput<C extends Case>(trial: Trial<C>, before: unknown[]): Failure | undefined {
  const after: unknown = Object(trial.seen).after;
  if (after === JSON.stringify(before)) return undefined;
  const note = `Afterwards, it held: ${String(typeof after === "string" && after.slice(1, -1).slice(0, 300)).replaceAll(",", ", ")}`;
  return fault(trial, CHANGES_INPUT, `${trial.subject.name} ${CHANGES_INPUT.summary}.`, { note });
}

export function leavesItsInputAlone<C extends Case>(trial: Trial<C>): Failure | undefined {
  return changedInput(trial, (trial.subject as FunctionSubject<C>).argumentsOf(trial.given));
}
