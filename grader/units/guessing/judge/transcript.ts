import { Possible, type Question } from "./possible.ts";

export interface Transcript {
  min: number;
  max: number;
  /** Left out when it is not known. */
  secret?: number;
  used: readonly number[];
  questions: readonly Question[];
}

export type Setting = Omit<Transcript, "questions">;

export const questionText = ({ kind, n }: Pick<Question, "kind" | "n">): string => {
  return `${kind === "equal" ? "equal to" : "greater than"} ${n}?`;
};

export function rangeText({ min, max, secret, used }: Setting, mostUsed = 12): string {
  const usedText = used.length > mostUsed ? `${used.length} numbers` : [...used].sort((a, b) => a - b).join(", ");
  return `Range [${min}, ${max})${secret === undefined ? "" : `, secret ${secret}`}${usedText && `, used up: ${usedText}`}`;
}

/** What a question taught, or why it taught nothing. */
export function lesson(game: Pick<Transcript, "min" | "max">, question: Question, before: Possible): string {
  const after = before.after(question);
  if (after.size < before.size) return `still possible: ${after}`;
  if (question.kind === "equal" && question.yes) return "the last possible number";
  if (question.n < game.min) return "below the range";
  return question.n >= game.max ? "above the range" : "already known";
}

/** A whole game: its range, and then one question a line. The question at `focus` gets an arrow. */
export function transcriptText(game: Transcript, focus?: number): string {
  const { questions } = game;
  const width = Math.max(...questions.map((question) => questionText(question).length));
  const numberWidth = Math.max(3, `Q${questions.length}`.length);
  let possible = Possible.of(game.min, game.max, game.used);
  const lines = questions.map((question, i) => {
    const asked = `${`Q${i + 1}`.padEnd(numberWidth)} ${questionText(question).padEnd(width)}`;
    const taught = lesson(game, question, possible);
    possible = possible.after(question);
    return `${asked}  ${question.yes ? "yes" : "no "}   ${taught}${i === focus ? "  <--" : ""}`;
  });
  return [rangeText(game, Infinity), ...lines].join("\n");
}
