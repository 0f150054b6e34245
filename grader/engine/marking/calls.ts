// The commonest subject: a function that is given plain data, and returns plain data.
import { inspect, isDeepStrictEqual } from "node:util";
import { decode, tagger } from "../sandbox/decode.ts";
import type { Driver } from "../sandbox/inside.ts";
import { show } from "../text.ts";
import { type Case, fault, type Subject, type Tried } from "./cases.ts";
import type { Failure, Mistake } from "./failure.ts";
import type { SandboxRun, Work } from "./work.ts";

interface Export {
  file: string;
  name: string;
}

/** Another of the student's functions, and what it should return during a case. `undefined` leaves a call to it. */
export interface StandIn<C extends Case> extends Export {
  answer(given: C, args: unknown[]): unknown;
}

export interface FunctionOptions<C extends Case> extends Export {
  argumentsOf(given: C): unknown[];
  steps?: number;
  blames?: string[];
  standIns?: StandIn<C>[];
}

const callEach: Driver<Export & { calls: unknown[][]; others: Export[] }> = (tools, { file, name, calls, others }) => {
  type Callable = (...args: unknown[]) => unknown;
  let at = 0;
  others.forEach((other, which) => {
    tools.wrap<Callable>(
      other.file,
      other.name,
      (original) => {
        return (...args) => tools.ask([at, which, args]) ?? original(...args);
      },
      true,
    );
  });
  const call = tools.load<Callable>(file, name);
  for (; at < calls.length; at++) tools.report({ result: call(...calls[at]), after: calls[at] });
};

export interface FunctionSubject<C extends Case> extends Subject<C> {
  argumentsOf(given: C): unknown[];
}

/** A value as it would be typed. */
function written(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value) && depth < 4) return `[${Array.from(value, (item) => written(item, depth + 1)).join(", ")}]`;
  return inspect(value, { breakLength: Infinity, compact: true, depth: 4 });
}

export function studentFunction<C extends Case>(options: FunctionOptions<C>): FunctionSubject<C> {
  const { file, name, argumentsOf, steps, blames, standIns } = options;
  const run = (work: Work, cases: C[], others: StandIn<C>[] = []): Promise<SandboxRun> => {
    const answer = (question: unknown): unknown => {
      const [at, which, args] = Array.isArray(question) ? question : [];
      const isSound = Number.isInteger(at) && cases[at] && Number.isInteger(which) && Array.isArray(args);
      return isSound ? others[which]?.answer(cases[at], args) : undefined;
    };
    const input = {
      file,
      name,
      calls: cases.map(argumentsOf),
      others: others.map(({ file, name }) => ({ file, name })),
    };
    return work.run(name, callEach, input, { steps, answer });
  };
  return {
    name,
    file,
    blames,
    argumentsOf,
    run,
    runAlone: standIns && ((work, cases) => run(work, cases, standIns)),
    describe: (given) => `${name}(${written(argumentsOf(given)).slice(1, -1)})`,
  };
}

/** "f returned x", and the rest of that sentence. */
export function returned<C extends Case>(tried: Tried<C>, rest: string): string {
  return `${tried.subject.name} returned ${show(tried.result)}${rest}`;
}

const CHANGES_INPUT: Mistake = {
  label: "changes-input",
  summary: "changed an array that it was given",
  hint: "the caller still needs that array. Assigning it to another variable does not copy it. Which line writes to it?",
};

/** What a report makes of a value: a plain copy, with 0 for -0. */
const asReported = (value: unknown): unknown => decode(JSON.stringify(value, tagger(false)));

/** For a subject whose driver reports, as `after`, what the arguments held once the call had returned. */
export function leavesItsInputAlone<C extends Case>(tried: Tried<C>): Failure | undefined {
  const after: unknown = Object(tried.seen).after;
  if (isDeepStrictEqual(after, asReported((tried.subject as FunctionSubject<C>).argumentsOf(tried.given))))
    return undefined;
  const note = `Afterwards, it held: ${written(after).slice(1, -1).slice(0, 300)}`;
  return fault(tried, CHANGES_INPUT, `${tried.subject.name} ${CHANGES_INPUT.summary}.`, { note });
}
