// A check's message has the first hint. This gives the second, and then the third.
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import chalk from "chalk";
import { codeOf } from "../engine/files.ts";
import { type Failure, NOT_WRITTEN } from "../engine/marking/failure.ts";
import type { Assignment } from "../engine/project.ts";
import { checkpointOf, type CheckResult } from "../engine/results.ts";
import { indent, printable, quoted } from "../engine/text.ts";
import { UsageError } from "../engine/usage-error.ts";
import { folders, PROJECT, workFolderName, type WorkOptions } from "../here.ts";
import { project } from "../project.ts";
import { filterFor, nextCheck, runPublicChecks } from "./public-checks.ts";
import { asTyped } from "./typed.ts";

type Pair = [second: string, third: string];

/** A file of hints. A key is a stub's name, a check's title, a mistake's label, or several of those with " | ". */
export function readHints(place: string): Map<string, Pair> {
  const file = folders.locate(place);
  try {
    const entries = Object.entries<Pair>(file ? JSON.parse(codeOf(readFileSync(file))) : {});
    const wrong = entries.find(
      ([, pair]) => pair?.length !== 2 || !Array.isArray(pair) || pair.some((one) => typeof one !== "string"),
    );
    if (wrong) throw new Error(`"${wrong[0]}" needs a list of two strings`);
    return new Map(entries.flatMap(([keys, pair]) => [keys, ...keys.split(" | ")].map((key) => [key, pair])));
  } catch (error) {
    throw new UsageError(`${place}: ${(error as Error).message}.`);
  }
}

/** Units share some labels, so the check's own unit comes first. The others follow, since judges can be borrowed. */
export function hintsFor(check: Pick<CheckResult, "id" | "title">, { subject, mistake: { label } }: Failure): Pair {
  const isOwn = ({ checkpoints }: Assignment): boolean => checkpoints.some(({ id }) => id === checkpointOf(check));
  const own = project.assignments.filter(isOwn);
  const general = readHints("grader/student/hints.json");
  const units = [...own, ...project.assignments].map(({ name }) => readHints(`grader/units/${name}/hints.json`));
  const tables = [
    ...own.map(({ name }) => readHints(`tests/public/${name}/hints.json`)),
    // An instructor's stub may happen to have the name of one of ours.
    ...(own.some(({ builtIn }) => builtIn) ? [...units, general] : [general, ...units]),
  ];
  const name = path.posix.basename(subject);
  const keys =
    label === NOT_WRITTEN.label ? [name, name.split(".")[0], label] : [check.title, `${name} ${label}`, label];
  const found = tables.flatMap((table) => keys.map((key) => table.get(key))).find(Boolean);
  return found ?? general.get("any-mistake")!;
}

/** Whether this has been asked before. The mark is kept where git does not see it. */
function isAskedAgain(question: string[]): boolean {
  const mark = path.join(
    PROJECT,
    "node_modules",
    ".cache",
    "guesswork",
    `hint-${hash("sha1", `${[PROJECT, question]}`)}`,
  );
  if (existsSync(mark)) return true;
  mkdirSync(path.dirname(mark), { recursive: true });
  writeFileSync(mark, "");
  return false;
}

export async function hint(filter: string | undefined, flags: WorkOptions): Promise<void> {
  const check = nextCheck((await runPublicChecks(workFolderName(flags), filter)).results);
  if (!check) return console.log("These checks all pass, so there is nothing to hint at.");
  const { failure } = check;
  if (!failure) return console.log(check.message);
  const command = (name: string): string => asTyped(`npm run ${name} ${quoted(filter ?? filterFor(check))}`);
  const [second, third] = hintsFor(check, failure);
  const isLast = isAskedAgain([checkpointOf(check), failure.subject, failure.mistake.label]);
  const first =
    failure.mistake.hint ??
    (check.status === "todo" ? "read the comments that came with it." : `read all that ${command("check")} says.`);
  const given = [first[0].toUpperCase() + first.slice(1), second, ...(isLast ? [third] : [])];
  const paragraphs = [
    `${chalk.bold(check.title)} ${chalk.dim(`(${check.id})`)}\n${indent(printable(failure.what))}`,
    ...given.map((text, at) => `${chalk.cyan(`Hint ${at + 1}:`)} ${printable(text)}`),
    isLast
      ? "That was the last. If you are still stuck, show the course staff your code and this message."
      : `Try that first. For one more, run this again: ${command("hint")}`,
  ];
  console.log(paragraphs.join("\n\n"));
}
