import chalk from "chalk";
import { indent } from "guesswork/local";
import { type Game, shownQuestions } from "../game.ts";
import { lesson, questionText, rangeText } from "../judge/transcript.ts";
import { numberLine } from "./number-line.ts";

// Enough for lucky on the widest range.
const MOST_LINES = 120;

export function printedAt(game: Game, asked: number): string[] {
  return (game.printed[asked] ?? []).map((text) => chalk.dim(indent(`printed: ${text}`, 4)));
}

/** A whole game, with the number line after each question. */
export function replayText(game: Game): string {
  const { questions, possible } = game;
  const shown = shownQuestions(game, MOST_LINES);
  const labelWidth = `Q${(shown.at(-1) ?? 0) + 1}`.length;
  const width = Math.max(0, ...shown.map((at) => questionText(questions[at]).length));
  const start = `${" ".repeat(labelWidth + width + 9)}${numberLine(game, possible[0])}  possible: ${possible[0]}`;
  const lines = [chalk.bold(rangeText(game)), "", start, ...printedAt(game, 0)];
  let next = 0;
  const skipTo = (at: number): void => void (at > next && lines.push(`... ${at - next} more`));
  for (const at of shown) {
    skipTo(at);
    next = at + 1;
    const asked = `${`Q${next}`.padEnd(labelWidth)}  ${questionText(questions[at]).padEnd(width)}`;
    const taught = lesson(game, questions[at], possible[at]);
    const note = possible[next].size < possible[at].size ? taught : chalk.yellow(taught);
    lines.push(`${asked}  ${questions[at].yes ? "yes" : "no "}  ${numberLine(game, possible[next])}  ${note}`);
    lines.push(...printedAt(game, next));
  }
  skipTo(questions.length);
  return lines.join("\n");
}
