import { Possible, type Question } from "./possible.ts";

export interface Transcript {
  min: number;
  max: number;
  /** Left out when it is not known. */
  secret?: number;
  used: readonly number[];
  questions: readonly Question[];
}

export const questionText = ({ kind, n }: Pick<Question, "kind" | "n">): string => {
  return `${kind === "equal" ? "equal to" : "greater than"} ${n}?`;
};

export function rangeText({ min, max, secret, used }: Omit<Transcript, "questions">): string {
  const usedText = used.length > 12 ? `${used.length} numbers` : [...used].sort((a, b) => a - b).join(", ");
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

/** A game, one question a line. A long one shows its start and the questions around `focus`, which gets an arrow. */
export function transcriptText(game: Transcript, focus?: number): string {
  const { questions } = game;
  const near = focus ?? questions.length - 1;
  const isShown = (i: number): boolean => (questions.length <= 10 ? true : i < 3 || (i >= near - 3 && i <= near + 1));
  const width = Math.max(...questions.filter((_, i) => isShown(i)).map((question) => questionText(question).length));
  const numberWidth = Math.min(questions.length, near + 2) > 9 || questions.length === 10 ? 4 : 3;

  const lines = [rangeText(game)];
  let possible = Possible.of(game.min, game.max, game.used);
  let skipped = 0;
  const flush = (): void => void (skipped > 0 && lines.push(`... ${skipped} more`));
  questions.forEach((question, i) => {
    if (isShown(i)) {
      flush();
      skipped = 0;
      const asked = `${`Q${i + 1}`.padEnd(numberWidth)} ${questionText(question).padEnd(width)}`;
      lines.push(
        `${asked}  ${question.yes ? "yes" : "no "}   ${lesson(game, question, possible)}${i === focus ? "  <--" : ""}`,
      );
    } else {
      skipped++;
    }
    possible = possible.after(question);
  });
  flush();
  return lines.join("\n");
}
