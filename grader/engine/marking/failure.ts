import { indent, printable } from "../text.ts";

/** A kind of mistake. Its text is fixed, so it is safe to show for a hidden check. */
export interface Mistake {
  /** A short name for the misconception, by which a class's failures are counted. */
  label: string;
  /** Completes a sentence that starts with the subject: "returned a wrong number". */
  summary: string;
  /** Points toward the fix without giving it. */
  hint?: string;
}

export const mistake = (label: string, summary: string, hint?: string): Mistake => ({ label, summary, hint });

/** Why a check failed, as plain data. A hidden check shows only `mistake` and `where`. */
export interface Failure {
  /** The function or file at fault. The same mistake in the same subject is reported once. */
  subject: string;
  /** The file at fault, relative to the work folder. */
  file?: string;
  mistake: Mistake;
  /** What happened, in a sentence. */
  what: string;
  /** The smallest example that shows it. */
  evidence?: string;
  /** The line of `evidence` that matters most, from 0. With it, a student sees only part of a long example. */
  focus?: number;
  /** What to notice in the example. */
  note?: string;
  /** What TypeScript objects to in the file. */
  typeErrors?: string;
  /** What the student's code printed there. */
  printed?: string;
  /** A command that shows it again. */
  replay?: string;
  /** The kind of input, with none of its values: "a range far from zero". */
  where?: string;
  /** Checks of other code that this ran. If one of them does not pass, this check waits for it instead. */
  blames?: string[];
  /** The work has shown most of the method, so the checks that need this one are still tried. */
  nearMiss?: boolean;
  /** The mistake accounts for every result, so no slip in the source takes its place. */
  isSure?: boolean;
  /** The run was ended by the clock, and not by its budget of steps. */
  byClock?: boolean;
}

/** Judges some evidence. It gives nothing when the rule is kept. */
export type Rule<Evidence> = (evidence: Evidence) => Failure | undefined;

export const firstBroken = <Evidence>(evidence: Evidence, rules: Rule<Evidence>[]): Failure | undefined =>
  rules
    .values()
    .map((rule) => rule(evidence))
    .find(Boolean);

/** The mistake of work that has not been started. Its checks count as "todo", not as failed. */
export const NOT_WRITTEN: Mistake = { label: "not-written", summary: "is not written yet" };

export function notWritten(subject: string, what = `${subject} ${NOT_WRITTEN.summary}.`): Failure {
  return { subject, mistake: NOT_WRITTEN, what };
}

/** Ends the check that is running. */
export class CheckFailed {
  readonly failure: Failure;

  constructor(failure: Failure) {
    this.failure = failure;
  }
}

const paragraphs = (...parts: (string | undefined)[]): string => printable(parts.filter(Boolean).join("\n\n"));

export function fullMessage({ what, evidence, note, typeErrors, printed, mistake, replay }: Failure): string {
  return paragraphs(
    what,
    evidence && indent(evidence),
    note,
    typeErrors && `TypeScript has found what may be the cause:\n${indent(typeErrors)}`,
    printed && `Your code printed:\n${indent(printed.trimEnd())}`,
    mistake.hint && `Hint: ${mistake.hint}`,
    replay && `Replay: ${replay}`,
  );
}

/** A long example cut down to its start, the lines that lead up to its focus, and its end. */
export function shortened({ focus, ...failure }: Failure): Failure {
  if (focus === undefined || !failure.evidence) return failure;
  const lines = failure.evidence.split("\n");
  const isKept = (at: number): boolean =>
    lines.length <= 16 || at < 4 || (at >= focus - 7 && at <= focus + 1) || at === lines.length - 1;
  const kept = [...lines.keys()].filter(isKept).flatMap((at, index, all) => {
    const skipped = at - (all[index - 1] ?? -1) - 1;
    const line = lines[at].length > 160 ? `${lines[at].slice(0, 160)}...` : lines[at];
    return skipped > 0 ? [`... ${skipped} more`, line] : line;
  });
  return { ...failure, evidence: kept.join("\n") };
}

/**
 * All that a student may learn of a hidden failure: two texts that the check's author wrote. Not even the subject is
 * told, since code can choose which of its files or functions goes wrong.
 */
export function withoutInput({ mistake, where = "a hidden input" }: Failure): Failure {
  return { subject: "Your code", mistake, what: `Your code ${mistake.summary}, on ${where}.` };
}
