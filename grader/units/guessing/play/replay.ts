import chalk from "chalk";
import { indent } from "guesswork/local";
import { type Game, possibleAfter, shownQuestions } from "../game.ts";
import { lesson, questionText, rangeText } from "../judge/transcript.ts";
import { variablesOf } from "../variables.ts";
import { numberLine, WIDEST } from "./number-line.ts";

// Enough for lucky on the widest range.
const MOST_LINES = 120;

export function printedAt(game: Game, asked: number): string[] {
  return (game.prints[asked] ?? []).map((text) => chalk.dim(indent(`printed: ${text}`, 4)));
}

/** A whole game: each question with the number line after it, and the variables as it was asked. */
export function replayText(game: Game): string {
  const { questions } = game;
  const { rows, slip } = variablesOf(game);
  const shown = shownQuestions(game, MOST_LINES);
  const labelWidth = `Q${(shown.at(-1) ?? 0) + 1}`.length;
  const width = Math.max(0, ...shown.map((at) => questionText(questions[at]).length));
  const row = (start: string, asked: number, ...parts: string[]): string => {
    const line = numberLine(game, possibleAfter(game, asked));
    return [`${start.padEnd(labelWidth + width + 7)}  ${line}`, ...parts].filter(Boolean).join("   ").trimEnd();
  };
  const variables = (at: number): string[] =>
    rows[at].map(({ name, text }) => {
      if (name === "") return chalk.dim(text);
      return at === slip?.after && name === slip.variable ? chalk.red.bold(text) : text;
    });
  const slipAt = (at: number): string[] => (at === slip?.after ? [chalk.red(`    ^ ${slip.text}`)] : []);

  const lines = [chalk.bold(rangeText(game)), "", row("", 0, `possible: ${possibleAfter(game, 0)}`)];
  lines.push(...printedAt(game, 0));
  let next = 0;
  const skipTo = (at: number): void => void (at > next && lines.push(`... ${at - next} more`));
  for (const at of shown) {
    skipTo(at);
    next = at + 1;
    const question = questions[at];
    const asked = `${`Q${next}`.padEnd(labelWidth)}  ${questionText(question).padEnd(width)}`;
    const taught = lesson(game, question, question.before);
    // Beside the variables there is little room, and a line with a cell for each number says it all.
    const isPlain = rows[at].length > 0 && game.max - game.min <= WIDEST;
    const note = question.wasted ? chalk.yellow(taught) : isPlain ? "" : taught;
    lines.push(row(`${asked}  ${question.yes ? "yes" : "no"}`, next, ...variables(at), note));
    lines.push(...slipAt(at), ...printedAt(game, next));
  }
  skipTo(questions.length);
  const end = questions.length;
  if (rows[end].length > 0) lines.push(row("At the end", end, ...variables(end)), ...slipAt(end));
  return lines.join("\n");
}
