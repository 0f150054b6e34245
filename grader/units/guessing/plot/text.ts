import { plot as asciiChart } from "asciichart";
import chalk from "chalk";
import type { Curve } from "guesswork/charts";
import { count } from "guesswork";
import type { PlotOptions, Ranking, Row } from "./study.ts";

const NAME_WIDTH = 8;

export function tableText(rows: Row[], { min, max, rounds }: PlotOptions): string {
  const line = (name: string, ...cells: unknown[]): string =>
    `  ${name.padEnd(NAME_WIDTH)}${cells.map((cell) => ` ${String(cell).padStart(8)}`).join("")}`;
  return [
    chalk.bold(`Questions for one game, by your measure: ${count(rounds, "round")} on [${min}, ${max})`),
    line("", "best", "mean", "worst", "stdDev"),
    ...rows.map(({ name, results: { best, mean, worst, stdDev } }) =>
      line(name, best, mean.toFixed(2), worst, stdDev.toFixed(2)),
    ),
  ].join("\n");
}

export function rankingText(ranking: Ranking): string {
  const lines = ranking.map(({ name, beats }) => {
    const place = 1 + ranking.filter((other) => other.beats.length > beats.length).length;
    return `  ${place}. ${name.padEnd(NAME_WIDTH)} better than ${beats.length} of the other ${ranking.length - 1}`;
  });
  const [bothWays] = ranking.flatMap((a) =>
    ranking.filter((b) => a.beats.includes(b.name) && b.beats.includes(a.name)).map((b) => `${a.name} and ${b.name}`),
  );
  if (bothWays) lines.push(`  Your rule says that ${bothWays} are each better than the other. Is that what you mean?`);
  return [chalk.bold("Ranking, by your isBetterThan"), ...lines].join("\n");
}

const COLUMNS = 60;
const ROWS = 20;
const AXIS = 6;

/** The escape code that starts a colour, which is how asciichart takes one. It is empty when colour is off. */
const startOf = (color = ""): string => chalk.hex(color)("|").split("|")[0];

/** The curves in the terminal. Each has its name at its end, so they need no colour. */
export function chartText(curves: Curve[]): string {
  const series = curves.map(({ points }) =>
    Array.from({ length: COLUMNS }, (_, at) => points[Math.round((at * (points.length - 1)) / (COLUMNS - 1))][1]),
  );
  // A whole number of questions for each row keeps the labels true.
  const perRow = Math.max(1, Math.ceil(Math.max(...series.flat()) / ROWS));
  const height = Math.max(1, Math.ceil(Math.max(...series.flat()) / perRow));
  const lines = asciiChart(series, {
    min: 0,
    max: height * perRow,
    height,
    format: (value) => value.toFixed(0).padStart(AXIS - 1),
    colors: curves.map(({ color }) => startOf(color) || undefined),
  }).split("\n");
  curves.forEach(({ name, color = "" }, at) => {
    const last = series[at][COLUMNS - 1];
    const row = height - Math.round(last / perRow);
    lines[row] = `${lines[row].trimEnd()} ${chalk.hex(color)(`${name} ${last}`)}`;
  });
  const sizes = `${" ".repeat(AXIS)}n = 1${`n = ${curves[0].points.at(-1)![0]}`.padStart(COLUMNS - 5)}`;
  return [chalk.bold("Questions in the worst case, for n numbers"), ...lines.map((line) => line.trimEnd()), sizes].join(
    "\n",
  );
}
