import { randomUUID } from "node:crypto";
import chalk from "chalk";
import { GitError } from "simple-git";
import { totals } from "../../../engine/results.ts";
import { count, indent, printable, quoted } from "../../../engine/text.ts";
import { UsageError } from "../../../engine/usage-error.ts";
import { loadCourse } from "../../course/course.ts";
import { shownPath, typedPath } from "../../typed-path.ts";
import { earnedByStubs, proveChecks } from "../proof.ts";
import {
  checkOutMain,
  commit,
  everyObject,
  type GitObject,
  type Phase,
  pushState,
  type Released,
  released,
} from "./history.ts";
import { secretFinder } from "./secrets.ts";
import { earlyForms, unitsFor } from "./shipping.ts";
import { template } from "./template.ts";
import { type Update, update } from "./update.ts";

export interface ReleaseFlags {
  phase?: "1" | "2";
  course?: string;
  stubsPass?: boolean;
}

const MESSAGES = { start: "Start the project", update: "Add the rest of the project", fix: "Fix the project's tools" };

async function pushCommands(dir: string): Promise<string> {
  const { hasOrigin, hasUpdate } = await pushState(dir);
  const git = `git -C ${quoted(shownPath(dir))}`;
  const push = `${git} push origin main ${hasUpdate ? "update " : ""}--tags`;
  if (hasOrigin) return `Publish it with:\n${indent(chalk.cyan(push))}`;
  const commands = chalk.cyan(`${git} remote add origin URL\n${push}`);
  return `Publish it with these, putting the address of an empty repo in place of URL:\n${indent(commands)}`;
}

function summary(phase: Phase, before: Released | undefined, { changes, leftAlone }: Update): string[] {
  const files = count(changes.size, "file");
  if (!before) return [`Phase 1 is one commit on main, tagged phase1, with ${files}.`];
  const what = before.phase === phase ? "The fix" : "Phase 2";
  return [
    changes.size > 0 ? `${what} is a new commit on update, which changes ${files}.` : "There is nothing new to commit.",
    changes.has(".github/workflows/checks.yml")
      ? 'The workflow changed: to push over https, a token needs the "workflow" scope, yours and the students\'.'
      : [],
    changes.has("package.json") ? 'package.json changed, so tell students to run "npm ci" after they merge.' : [],
    leftAlone.length > 0
      ? `These differ in the kit, but students edit them, so they stay as published:\n${indent(leftAlone.join("\n"))}`
      : [],
  ].flat();
}

async function publish(dir: string, flags: ReleaseFlags): Promise<void> {
  const course = await loadCourse(flags.course);
  const before = await released(dir);
  const phase = Number(flags.phase ?? before?.phase ?? 1) as Phase;
  if (!before && phase === 2) throw new UsageError(`${shownPath(dir)} holds no template yet: release --phase 1 first.`);
  if (before && before.phase > phase) throw new UsageError("phase 2 is already released, so a fix needs --phase 2.");

  const units = unitsFor(course.checkpoints);
  const early = earlyForms(units);
  const { checkpoints, points, seed = randomUUID() } = course;
  const { checks, free, plans } = await proveChecks(
    { checkpoints, points, seed },
    { early, stubsPass: flags.stubsPass },
  );
  const files = template({ units, checks, points, plans }, phase);
  const next = update(before?.files ?? new Map(), files, before?.phase === phase ? [] : [...early.keys()]);

  const secretIn = secretFinder(seed);
  const refuseSecrets = (objects: GitObject[], where: string, advice: string): void => {
    for (const object of objects) {
      const secret = secretIn(object);
      if (secret) throw new UsageError(`nothing was written: ${where}, ${printable(object.name)} ${secret}. ${advice}`);
    }
  };
  const shipping = [...files].map(([name, bytes]) => ({ name, bytes }));
  refuseSecrets(shipping, "in the kit", "That file goes to students.");
  const advice = "Deleting it leaves it in the history: drop those commits, or release to a new folder.";
  if (before) refuseSecrets(await everyObject(dir), `in the history of ${shownPath(dir)}`, advice);

  const message = MESSAGES[!before ? "start" : before.phase < phase ? "update" : "fix"];
  if (next.changes.size > 0) await commit(dir, { phase, message, parent: before?.commit, changes: next.changes });
  await checkOutMain(dir);
  const { maxScore } = totals(checks);
  console.log(
    `${chalk.green("✓")} The solutions earn all ${maxScore} points, ${earnedByStubs(free)}, and no secret ships.`,
  );
  console.log(summary(phase, before, next).join("\n"));
  console.log(`\n${await pushCommands(dir)}`);
}

export async function release(dir: string, flags: ReleaseFlags): Promise<void> {
  try {
    await publish(typedPath(dir), flags);
  } catch (error) {
    // No git, a damaged repo or a folder that cannot be written to.
    if (!(error instanceof GitError || (error as NodeJS.ErrnoException).syscall)) throw error;
    const [cause] = (error as Error).message.trim().split("\n");
    throw new UsageError(`cannot release to ${dir}: ${cause.includes("spawn git") ? "git is not installed" : cause}`);
  }
}
