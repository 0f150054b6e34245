import path from "node:path";
import chalk from "chalk";
import writeFileAtomic from "write-file-atomic";
import { type Curve, loadPngMaker } from "guesswork/charts";
import { indent, INSTALLED, type CodeError, solutionsTip, workFolder } from "guesswork/local";
import { UsageError } from "guesswork/commands";
import { growthPicture } from "../pictures/growth.ts";
import { type PlotOptions, study } from "./study.ts";
import { chartText, rankingText, tableText } from "./text.ts";

// Every secret is played at every size, so the time grows with the square of the range.
const WIDEST = 2000;
const MOST_ROUNDS = 100_000;
// The staff's report holds a whole class's plots, so each is kept small.
const ZOOM = 1.5;

async function save(curves: Curve[], options: PlotOptions): Promise<string> {
  // Nothing is written inside an installed kit.
  const file = path.resolve(INSTALLED ? "." : workFolder(options), "plot.png");
  const toPng = await loadPngMaker();
  await writeFileAtomic(file, toPng(growthPicture(curves, options.min, options.max), ZOOM)).catch((error: Error) => {
    throw new UsageError(`cannot write ${file}: ${error.message}`);
  });
  return path.relative(".", file);
}

function leftOutText(errors: CodeError[]): string {
  const messages = new Set(
    errors.map(({ message, stub }) => (stub === "optimal" ? `${message} It is a bonus.` : message)),
  );
  const tip = errors.some(({ stub }) => stub) && solutionsTip();
  return [chalk.yellow("Left out"), ...[...messages, tip || ""].map((text) => indent(text))].join("\n").trimEnd();
}

export async function plot(options: PlotOptions): Promise<void> {
  const { min, max, rounds } = options;
  if (max - min > WIDEST)
    throw new UsageError(`plot plays every secret, so its range can hold ${WIDEST} numbers at most.`);
  if (rounds < 1 || rounds > MOST_ROUNDS) throw new UsageError(`--rounds must be from 1 to ${MOST_ROUNDS}.`);

  const { rows, ranking, curves, errors } = await study(options);
  const own = curves.filter(({ name }) => name !== "random");
  const sections = [
    rows.length > 0 && tableText(rows, options),
    ranking && rankingText(ranking),
    own.length > 0 && chartText(own),
    errors.length > 0 && leftOutText(errors),
    own.length > 0
      ? `Wrote ${await save(curves, options)}`
      : "No plot.png was written: it needs at least one of linear, binary, jump and lucky.",
  ];
  console.log(sections.filter(Boolean).join("\n\n"));
  if (own.length === 0 || errors.some(({ stub }) => !stub)) process.exitCode = 1;
}
