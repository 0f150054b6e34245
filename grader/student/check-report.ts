import chalk from "chalk";
import { type CheckResult, checkpointOf, totals } from "../engine/results.ts";
import { count, indent } from "../engine/text.ts";
import { project } from "../project.ts";

const MARKS = {
  passed: chalk.green("✓"),
  failed: chalk.red("✗"),
  todo: chalk.dim("○"),
  blocked: chalk.yellow("…"),
  unavailable: chalk.magenta("!"),
};

function highlight(message: string): string {
  return message.replace(/^(Hint|Tip|Replay):/gm, (word) => chalk.cyan(word));
}

function entry(check: CheckResult): string {
  const points = check.bonus ? "bonus" : `${check.score}/${check.maxScore}`;
  const head = `${MARKS[check.status]} ${check.title} ${chalk.dim(`(${check.id}, ${points})`)}`;
  if (check.status === "blocked") return `${head}\n${indent(chalk.dim(check.message), 4)}`;
  if (check.status === "passed")
    return check.message ? `${head}\n${indent(highlight(`Tip: ${check.message}`), 4)}` : head;
  return `${head}\n\n${indent(highlight([check.message, check.detail].filter(Boolean).join("\n\n")), 4)}\n`;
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
  const open = results.filter((check) => check.status !== "passed" && check.status !== "blocked" && !check.bonus);
  // Something that has been started comes before something that has not.
  const next = open.find((check) => check.status !== "todo") ?? open[0];
  if (!next) return "these checks all pass. Commit and push your work.";
  if (next.status === "unavailable") return "show this report to the course staff.";
  const again = `npm run check ${next.id.split("/").slice(0, 2).join("/")}`;
  if (next.status === "failed") return `read the message for ${next.id}, make one change, and run: ${again}`;
  return `${next.message.replace(/\s*\n\s*/g, " ")} When it is ready, run: ${again}`;
}

/** What `check` prints. */
export function checkReport(results: CheckResult[], hiddenPoints: number): string {
  const said = new Set<string>();
  const sections = project.checkpoints.flatMap(({ id, title }) => {
    const checks = results.filter((check) => checkpointOf(check) === id);
    return checks.length > 0 ? section(`${id}: ${title}`, checks, said) : [];
  });
  const { score, maxScore } = totals(results);
  const hidden =
    hiddenPoints > 0
      ? `Hidden checks hold another ${count(hiddenPoints, "point")}: the same rules, on other inputs.`
      : "Hidden checks hold no points here.";
  const summary = `${chalk.bold(`Public score: ${score} of ${maxScore}.`)} ${hidden}`;
  return [...sections, `${summary}\n${chalk.cyan("Next:")} ${nextStep(results)}`].join("\n\n");
}
