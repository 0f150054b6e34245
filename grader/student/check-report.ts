import chalk from "chalk";
import { fullMessage } from "../engine/marking/failure.ts";
import { type CheckResult, checkpointOf, totals } from "../engine/results.ts";
import { count, indent, printable, quoted } from "../engine/text.ts";
import { project } from "../project.ts";
import { type Checked, filterFor, nextCheck } from "./public-checks.ts";
import { asTyped } from "./typed.ts";

const MARKS = {
  passed: chalk.green("✓"),
  failed: chalk.red("✗"),
  todo: chalk.dim("○"),
  blocked: chalk.yellow("…"),
  unavailable: chalk.magenta("!"),
};

const headed = (word: string, text?: string): string | undefined =>
  text && `${chalk.cyan(`${word}:`)} ${printable(text)}`;

function story({ failure, message, detail }: CheckResult): string {
  const paragraphs = failure
    ? [
        fullMessage({ ...failure, mistake: { ...failure.mistake, hint: undefined }, replay: undefined }),
        headed("Hint", failure.mistake.hint),
        headed("Replay", failure.replay && asTyped(failure.replay)),
      ]
    : [message, detail];
  return paragraphs.filter(Boolean).join("\n\n");
}

function entry(check: CheckResult): string {
  const points = check.bonus ? "bonus" : `${check.score}/${check.maxScore}`;
  const head = `${MARKS[check.status]} ${check.title} ${chalk.dim(`(${check.id}, ${points})`)}`;
  if (check.status === "blocked") return `${head}\n${indent(chalk.dim(check.message), 4)}`;
  if (check.status !== "passed") return `${head}\n\n${indent(story(check), 4)}\n`;
  return check.message ? `${head}\n${indent(headed("Tip", check.message)!, 4)}` : head;
}

/** One checkpoint. All the checks that wait for one unwritten stub share a line. */
function section(title: string, checks: CheckResult[], said: Set<string>): string {
  const { score, maxScore } = totals(checks);
  const entries = checks.flatMap((check) => {
    if (check.status !== "todo") return entry(check);
    const [line] = check.message.split("\n");
    if (said.has(line)) return [];
    said.add(line);
    return `${MARKS.todo} ${line}${check.bonus ? chalk.dim(" (bonus)") : ""}`;
  });
  return `${chalk.bold(title)}  ${score}/${maxScore}\n${indent(entries.join("\n"))}`.trimEnd();
}

function nextStep(results: CheckResult[]): string {
  const next = nextCheck(results);
  if (!next || next.bonus) return "these checks all pass. Commit and push your work.";
  if (next.status === "unavailable") return "show this report to the course staff.";
  const again = asTyped(`npm run check ${quoted(filterFor(next))}`);
  if (next.status === "todo") return `${next.message.replace(/\s*\n\s*/g, " ")}\nWhen it is ready, run: ${again}`;
  const stuck = chalk.dim(`Stuck? There are more hints: ${asTyped(`npm run hint ${quoted(filterFor(next))}`)}`);
  return `read the message for ${next.id}, make one change, and run: ${again}\n${stuck}`;
}

/** What `check` prints. */
export function checkReport({ results, hiddenPoints }: Checked): string {
  const said = new Set<string>();
  const sections = project.checkpoints.flatMap(({ id, title }) => {
    const checks = results.filter((check) => checkpointOf(check) === id);
    return checks.length > 0 ? section(title === id ? id : `${id}: ${title}`, checks, said) : [];
  });
  const { score, maxScore } = totals(results);
  // An instructor's own hidden tests have made no such promise.
  const promise = project.assignments.every(({ builtIn }) => builtIn) ? ": the same rules, on other inputs" : "";
  const hidden =
    hiddenPoints > 0
      ? `Hidden checks hold another ${count(hiddenPoints, "point")}${promise}.`
      : "Hidden checks hold no points here.";
  const summary = `${chalk.bold(`Public score: ${score} of ${maxScore}.`)} ${hidden}`;
  return [...sections, `${summary}\n${chalk.cyan("Next:")} ${nextStep(results)}`].join("\n\n");
}
