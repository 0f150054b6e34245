import {
  BELOW_HEADING,
  COLORS,
  INK,
  label,
  MARGIN,
  type Picture,
  picture,
  RULE,
  shape,
  SOFT_INK,
  WIDTH,
  widthOf,
} from "guesswork/charts";
import { range } from "../costs.ts";
import { type Game, possibleAfter, shownQuestions, verdictText } from "../game.ts";
import type { Possible, Question } from "../judge/possible.ts";
import { lesson, questionText, rangeText } from "../judge/transcript.ts";
import { rowText, variablesOf } from "../variables.ts";

const ROW = 34;
const LINE = 22;
const INDENT = MARGIN + 46;
const BAR = 24;
const MOST_ROWS = 24;
const MOST_CELLS = 24;
const BOLD = { "font-weight": 600 };

/** A game on the number line: one row for each question, with what is still possible in blue, over the variables. */
export function tracePicture(game: Game): Picture {
  const { min, max, questions } = game;
  const shown = shownQuestions(game, MOST_ROWS);
  const answerAt = MARGIN + 52 + Math.max(100, ...shown.map((at) => widthOf(questionText(questions[at]))));
  const left = Math.min(answerAt + 40, WIDTH / 2);
  const right = WIDTH - MARGIN - 40 - widthOf((max - min).toLocaleString("en-US"));
  const xOf = (n: number): number => left + Math.min(1, Math.max(0, (n - min) / (max - min))) * (right - left);
  const hasCells = max - min <= MOST_CELLS;

  const bar = (y: number, first: number, last: number, fill: string): string => {
    const width = Math.max(2, xOf(last + 1) - xOf(first) - (hasCells ? 3 : 0));
    return shape("rect", { x: xOf(first) + (hasCells ? 1.5 : 0), y: y - BAR / 2, width, height: BAR, rx: 3, fill });
  };
  const cell = (y: number, n: number, on: boolean): string[] => [
    bar(y, n, n, on ? COLORS.blue : RULE),
    label(xOf(n + 0.5), y, max > 1000 ? "" : `${n}`, {
      "text-anchor": "middle",
      "font-size": 13,
      fill: on ? "white" : COLORS.grey,
    }),
  ];
  const line = (y: number, still: Possible): string[] => [
    ...(hasCells
      ? range(min, max).flatMap((n) => cell(y, n, still.has(n)))
      : [bar(y, min, max - 1, RULE), ...still.stretches().map(([first, last]) => bar(y, first, last, COLORS.blue))]),
    label(WIDTH - MARGIN, y, `${still.size.toLocaleString("en-US")} left`, { "text-anchor": "end" }),
  ];
  // "Greater" cuts the line in two, and "equal" rings one number.
  const mark = (y: number, { kind, n }: Question): string => {
    const box = { y: y - BAR / 2 - 3, height: BAR + 6, rx: 2 };
    if (kind === "greater")
      return shape("rect", { ...box, x: xOf(Math.floor(n) + 1) - 2, width: 4, fill: COLORS.orange });
    const ring = { fill: "none", stroke: COLORS.orange, "stroke-width": hasCells ? 3 : 2 };
    return shape("rect", { ...box, ...ring, x: xOf(n), width: Math.max(2, xOf(n + 1) - xOf(n)) });
  };

  let y = BELOW_HEADING + 30;
  const shapes = [label(MARGIN, y, "At the start", { fill: SOFT_INK }), ...line(y, possibleAfter(game, 0))];
  if (!hasCells) {
    const style = { "font-size": 13, fill: SOFT_INK };
    shapes.push(
      label(left, y - 24, `${min}`, style),
      label(right, y - 24, `${max - 1}`, { ...style, "text-anchor": "end" }),
    );
  }
  const details: string[] = [];
  const { rows, slip } = variablesOf(game);
  function addSentence(text: string, fill: string): void {
    for (const part of text.match(/\S.{0,95}(?=\s|$)/g) ?? [])
      shapes.push(label(MARGIN, (y += LINE), part, { ...BOLD, fill }));
    details.push(text);
  }
  function addVariables(at: number): void {
    if (!rowText(rows[at])) return;
    const slipped = at === slip?.after ? slip : undefined;
    // The columns are padded to even widths, and long numbers make the letters smaller.
    const size = Math.min(13, (WIDTH - MARGIN - INDENT) / widthOf(rows[at].map(({ text }) => `${text}  `).join(""), 1));
    let x = INDENT;
    y += LINE;
    for (const { name, text } of rows[at]) {
      const style = name === slipped?.variable ? { ...BOLD, fill: COLORS.vermilion } : { fill: SOFT_INK };
      shapes.push(label(x, y, text.trim(), { "font-size": size, ...style }));
      x += widthOf(`${text}  `, size);
    }
    details.push(`  ${rowText(rows[at])}`);
    if (slipped) addSentence(slipped.text, COLORS.vermilion);
    y -= 4;
  }
  let next = 0;
  const skipTo = (at: number): void => {
    if (at > next) shapes.push(label(MARGIN, (y += ROW), `... ${at - next} more`, { fill: SOFT_INK }));
  };
  for (const at of shown) {
    skipTo(at);
    next = at + 1;
    y += ROW;
    const question = questions[at];
    const answer = question.yes ? "yes" : "no";
    shapes.push(label(MARGIN, y, `Q${next}`, { fill: SOFT_INK }), label(INDENT, y, questionText(question)));
    shapes.push(label(answerAt, y, answer, BOLD), ...line(y, possibleAfter(game, next)), mark(y, question));
    details.push(`Q${next} ${questionText(question)} ${answer}, ${lesson(game, question, question.before)}`);
    addVariables(at);
  }
  skipTo(questions.length);
  if (rowText(rows[questions.length])) {
    shapes.push(label(MARGIN, (y += ROW), "At the end", { fill: SOFT_INK }));
    details.push("At the end");
    addVariables(questions.length);
  }
  y += 18;
  addSentence(verdictText(game).split("\n")[0], game.found ? INK : COLORS.vermilion);
  const heading = {
    title: `One game of ${game.strategy}`,
    subtitle: `${rangeText({ ...game, used: [] })}. Blue is still possible, and orange marks the question.`,
  };
  return picture(heading, y + 30, shapes, details);
}
