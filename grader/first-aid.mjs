// Finds what keeps a student's repo from starting. It imports nothing of ours and needs no package.json, so that it
// still runs when those are conflicted, edited or missing: node grader/first-aid.mjs
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { styleText } from "node:util";

/** @typedef {{ what: string, next: string, well?: boolean }} Advice What was found, and the one thing to type. */

const TOP = path.dirname(import.meta.dirname);
/** The files that a student has no reason to change. */
export const THE_COURSES =
  /^(grader|tests\/public|starter\/provided|notebooks\/kernel)\/|^(package(-lock)?\.json|jest\.config\.js|(starter\/)?tsconfig\.json|starter\/\.language\.d\.ts|notebooks\/[^/]+\.ts)$/;

/** What git prints, or undefined when it fails, which is how it says no. */
function ask(top, ...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name)),
  );
  const options = { cwd: top, encoding: "utf8", env: { ...env, GIT_OPTIONAL_LOCKS: "0" } };
  const { status, stdout } = spawnSync("git", ["-c", "core.fileMode=false", ...args], options);
  return status === 0 ? stdout.trim() : undefined;
}

const namesFrom = (top, command, ...args) =>
  ask(top, command, "-z", ...args)
    ?.split("\0")
    .filter(Boolean) ?? [];

/** A few names, one on each line. @param {string[]} names */
export function listed(names) {
  const shown = names.length > 6 ? [...names.slice(0, 5), `and ${names.length - 5} more`] : names;
  return shown.map((name) => `\n    ${name}`).join("");
}

/** A merge or a rebase that is better undone than finished. @returns {Advice | undefined} */
export function wrongTurnAdvice(top) {
  const folder = path.resolve(top, ask(top, "rev-parse", "--git-dir") ?? ".git");
  const isThere = (name) => existsSync(path.join(folder, name));
  const undo = "Going back restores all that you had committed.";
  if (isThere("rebase-merge") || isThere("rebase-apply")) {
    return {
      what: `A rebase is half done, and this project needs a merge instead. ${undo}`,
      next: "git rebase --abort",
    };
  }
  if (!isThere("MERGE_HEAD") || ask(top, "merge-base", "HEAD", "MERGE_HEAD")) return undefined;
  return {
    what: `This merge began before your repo was connected to the template, so every file that differs conflicts.\n${undo}`,
    next: "git merge --abort",
  };
}

/** The newest commit of the course's that this repo has taken in, or is taking in. */
function courseCommit(top) {
  const heads = ["HEAD", ...(ask(top, "rev-parse", "--verify", "MERGE_HEAD") ? ["MERGE_HEAD"] : [])];
  const merged =
    ask(top, "merge-base", "upstream/update", ...heads) ?? ask(top, "merge-base", "origin/update", ...heads);
  if (merged) return merged.slice(0, 12);
  // A repo has the template's files from its first commit. But any merge may have brought newer ones.
  const commits = ask(top, "rev-list", "--parents", ...heads)?.split("\n") ?? [];
  const rootsAndMerges = commits.filter((line) => line.split(" ").length !== 2);
  return rootsAndMerges.length === 1 ? rootsAndMerges[0].slice(0, 12) : "HEAD";
}

/** The command that takes these files from a commit. @param {string} commit @param {string[]} files */
export function restoring(commit, files) {
  const places = files.length > 3 ? files.map((file) => THE_COURSES.exec(file)?.[1] ?? file) : files;
  const words = [...new Set(places)].map((place) =>
    /^[\w./-]+$/.test(place) ? place : `'${place.replaceAll("'", "'\\''")}'`,
  );
  return `git checkout ${commit} -- ${words.join(" ")}`;
}

/** Files that came from the course, and are now conflicted, edited or missing. @returns {Advice | undefined} */
export function damageAdvice(top) {
  const course = courseCommit(top);
  const differing = (commit, filter) =>
    namesFrom(top, "diff", "--name-only", "--no-renames", `--diff-filter=${filter}`, commit);
  const changed = differing(course, "MDT");
  const damaged = changed.filter((file) => THE_COURSES.test(file));
  if (damaged.length > 0) {
    return {
      what:
        `These files are the course's, and here they are changed, conflicted or missing:${listed(damaged)}\n` +
        "Grading uses the staff's own copies. If you wrote something in one, copy that elsewhere first. This puts them back.",
      next: restoring(course, damaged),
    };
  }

  const gone = changed.filter((file) => !existsSync(path.join(top, file)));
  if (gone.length === 0) return undefined;
  const lately = differing("HEAD", "D").filter((file) => gone.includes(file));
  // A deletion that was committed is the student's own business, unless the file is graded.
  const graded = gone.find((file) => file.startsWith("starter/"));
  if (lately.length === 0 && !graded) return undefined;
  const files = lately.length > 0 ? lately : [graded];
  const deleted = lately.length === 0 && ask(top, "log", "-1", "--format=%h", "--diff-filter=D", "--", graded);
  return {
    what: `This is missing:${listed(files)}\nIf you renamed or moved it, undo that. If not, this brings back its last committed version.`,
    next: restoring(lately.length > 0 ? "HEAD" : deleted ? `${deleted}~` : course, files),
  };
}

/** Prints advice, and sets the exit status. @param {Advice} advice */
export function tell({ what, next, well }, top = TOP) {
  // npm runs us at the top of the repo, but the student's shell may be deep in the dungeon.
  const back = path.relative(process.env.INIT_CWD ?? process.cwd(), top).replaceAll(path.sep, "/");
  const command = /^git (add|diff|checkout) /.test(next) && /^[./]+$/.test(back) ? `cd ${back} && ${next}` : next;
  console.log(`${well ? styleText("green", "✓") : styleText("yellow", "!")} ${what.replaceAll("\n", "\n  ")}`);
  console.log(`\n${styleText("cyan", "Next:")} ${styleText("bold", command)}`);
  if (!well) console.log(styleText("dim", "Afterwards, run npm run doctor again."));
  process.exitCode = well ? 0 : 1;
}

/** @returns {Advice | undefined} */
export const harmIn = (top) =>
  existsSync(path.join(top, ".git")) ? (wrongTurnAdvice(top) ?? damageAdvice(top)) : undefined;

/** Gives advice, and true, if this is a student's repo and its files explain why a command has failed. */
export function firstAid() {
  const advice = !existsSync(path.join(TOP, "grader", "staff")) && harmIn(TOP);
  if (advice) tell(advice);
  return Boolean(advice);
}

if (import.meta.main && !firstAid()) {
  tell({ well: true, what: "git knows of no harm to the course's files.", next: "npm run doctor" });
}
