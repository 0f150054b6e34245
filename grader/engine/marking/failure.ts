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

/** Why a check failed, as plain data. A hidden check shows only `subject`, `mistake` and `where`. */
export interface Failure {
  /** The function or file at fault. The same mistake in the same subject is reported once. */
  subject: string;
  mistake: Mistake;
  /** What happened, in a sentence. */
  what: string;
  /** The smallest example that shows it. */
  evidence?: string;
  /** What to notice in the example. */
  note?: string;
  /** What the student's code printed there. */
  printed?: string;
  /** A command that shows it again. */
  replay?: string;
  /** The kind of input, with none of its values: "a range far from zero". */
  where?: string;
  /** Checks of other code that this ran. If one of them does not pass, this check waits for it instead. */
  blames?: string[];
}

/** Judges some evidence. It gives nothing when the rule is kept. */
export type Rule<Evidence> = (evidence: Evidence) => Failure | undefined;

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

export function fullMessage({ what, evidence, note, printed, mistake, replay }: Failure): string {
  return paragraphs(
    what,
    evidence && indent(evidence),
    note,
    printed && `Your code printed:\n${indent(printed.trimEnd())}`,
    mistake.hint && `Hint: ${mistake.hint}`,
    replay && `Replay: ${replay}`,
  );
}

/** All that a student may learn of a hidden failure. */
export function withoutInput({ subject, mistake, where = "a hidden input" }: Failure): Failure {
  const who = mistake === NOT_WRITTEN ? "Part of the code" : subject;
  return { subject: who, mistake, what: `${who} ${mistake.summary}, on ${where}.` };
}
