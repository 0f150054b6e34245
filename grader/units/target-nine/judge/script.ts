// A class is tried with a script of method calls, such as "push 1, pop, other.size".
import type { Case, Failure, Tried } from "guesswork";

export interface Step {
  /** Called on a second object, which should have nothing to do with the first. */
  other: boolean;
  call: string;
  argument: string;
}

export interface Script extends Case {
  steps: Step[];
}

export function stepsOf(text: string): Step[] {
  return text.split(", ").map((step) => {
    const [name, ...rest] = step.split(" ");
    return { other: name.startsWith("other."), call: name.replace("other.", ""), argument: rest.join(" ") };
  });
}

export const script = (text: string, where?: string): Script => ({ steps: stepsOf(text), where });

/** The same scripts without these methods, whose mistakes other checks have charged for. */
export function without<S extends Script>(calls: string[], scripts: S[]): S[] {
  if (calls.length === 0) return scripts;
  return scripts.map((one) => ({ ...one, steps: one.steps.filter(({ call }) => !calls.includes(call)) }));
}

/** Each step as one short array, which the sandbox reads faster than an object. */
export type Packed = [object: number, call: string, argument: string];
export const pack = ({ other, call, argument }: Step): Packed => [Number(other), call, argument];

/** What the driver saw at each step. */
export function resultsOf<S extends Script>({ seen }: Tried<S>): unknown[] {
  const results: unknown = Object(seen).results;
  return Array.isArray(results) ? results : [];
}

export const callText = (name: string, { other, call, argument }: Step): string => {
  return `${other ? "other" : name}.${call}(${argument})`;
};

/** Calls in one column and what came of them in another. The last row is the one that matters. */
export function story(opening: string, rows: [call: string, outcome?: string][]): Pick<Failure, "evidence" | "focus"> {
  const width = Math.max(...rows.map(([call, outcome]) => (outcome ? call.length : 0)));
  const lines = [
    ...opening.split("\n"),
    ...rows.map(([call, outcome]) => (outcome ? `${call.padEnd(width)}   ${outcome}` : call)),
  ];
  return { evidence: lines.join("\n"), focus: lines.length - 1 };
}
