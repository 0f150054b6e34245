// What is half done on this computer. All of it comes before any merge.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { StatusResult } from "simple-git";
import { codeOf } from "../../engine/files.ts";
import { quoted } from "../../engine/text.ts";
import { type Advice, listed } from "../../first-aid.mjs";
import type { Repo } from "./repo.ts";

export async function identityAdvice(repo: Repo): Promise<Advice | undefined> {
  // git itself knows whether it could sign a commit; the settings only say which part it lacks.
  if (await repo.ask("var", "GIT_COMMITTER_IDENT")) return undefined;
  const what = "git does not know who you are, so it cannot commit. Put your own details between the quotes.";
  const hasName = await repo.ask("config", "--get", "user.name");
  return { what, next: `git config --global ${hasName ? 'user.email "you@example.edu"' : 'user.name "Your Name"'}` };
}

function markerLine(file: string): number {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return 0;
  // In Markdown, a row of equals signs can underline a heading.
  const marker = file.endsWith(".md") ? /^([<>])\1{6}(\s|$)/ : /^([<=>])\1{6}(\s|$)/;
  return (
    codeOf(readFileSync(file))
      .split("\n")
      .findIndex((line) => marker.test(line)) + 1
  );
}

export async function conflictAdvice(repo: Repo, { conflicted, files }: StatusResult): Promise<Advice | undefined> {
  // A transcript may well show markers, if it recorded a merge.
  const written = (await repo.ask("ls-files", "-z", "starter/*.ts", "starter/*.md"))?.split("\0") ?? [];
  const changed = files.filter((file) => file.index !== "?" && !file.path.endsWith(".txt")).map((file) => file.path);
  for (const file of new Set([...conflicted, ...written, ...changed])) {
    const line = markerLine(path.join(repo.root, file));
    if (!line) continue;
    return {
      what:
        `${file} has conflict markers, from line ${line}.\n` +
        "Your version is between <<<<<<< and =======, and the other is from there to >>>>>>>.\n" +
        "In your editor, keep what each side changed, delete the three marker lines, and save.",
      next: `git add ${quoted(file)}`,
    };
  }
  if (conflicted.length > 0) {
    const [file] = conflicted;
    if (file.startsWith("starter/") && (await repo.ask("diff", "--name-only", "MERGE_HEAD", "--", file)) === "") {
      return {
        what: `${file} is now only the other side's version, so all that you wrote in it is gone.\nThis brings back both sides, with the conflict between them.`,
        next: `git checkout -m ${quoted(file)}`,
      };
    }
    return {
      what: `${file} has no conflict markers left, but git has not been told.`,
      next: `git add ${quoted(file)}`,
    };
  }
  if (await repo.commit("MERGE_HEAD")) {
    return { what: "Every conflict is settled, and the merge only needs its commit.", next: "git commit -a --no-edit" };
  }
  return undefined;
}

export function uncommittedAdvice({ files }: StatusResult): Advice | undefined {
  // A change to any tracked file, such as a notebook that was run, can block a merge.
  const work = files.filter((file) => file.path.startsWith("starter/") || file.index !== "?");
  if (work.length === 0) return undefined;
  return {
    what: `This work is not committed, so it is not handed in, and a merge may refuse to start:${listed(work.map((file) => file.path))}`,
    next: 'git add starter && git commit -am "Save my work"',
  };
}

export async function branchAdvice(repo: Repo, { detached, current }: StatusResult): Promise<Advice | undefined> {
  if (!detached && current !== "update") return undefined;
  const where = detached ? "You are not on a branch" : "You are on the template's branch, update";
  const unsaved = await repo.ask("rev-list", "HEAD", "--not", "--remotes", "--tags", "--exclude=update", "--branches");
  const what = `${where}, and your work belongs on main.`;
  if (!unsaved) return { what, next: "git switch main" };
  const rescue = `rescued-${unsaved.slice(0, 7)}`;
  return {
    what: `${what}\nYou have committed here, so keep that on a branch of its own. You can copy from it later.`,
    next: `git branch ${rescue} && git switch main`,
  };
}

export async function pushAdvice(repo: Repo, status: StatusResult): Promise<Advice | undefined> {
  if (!(await repo.ask("remote", "get-url", "origin"))) {
    return {
      what: "This repo has nowhere to push to. In place of URL, put the address of your own repo.",
      next: "git remote add origin URL",
    };
  }
  const branch = quoted(status.current ?? "main");
  if (!status.tracking?.startsWith("origin/")) {
    return { what: `The branch ${branch} is not tied to your own repo yet.`, next: `git push -u origin ${branch}` };
  }
  if (status.behind > 0 && !(await repo.ask("merge-base", "HEAD", "@{upstream}"))) {
    return {
      what: "This branch shares no commit with your repo online, as after a reset or a rebase onto the template.\nThis joins the two, and deletes no commit. Where both have a file, it keeps the one that is here.",
      next: "git pull --no-rebase --no-edit --allow-unrelated-histories -X ours",
    };
  }
  if (status.behind > 0) {
    return { what: "Your repo online has commits that this computer lacks.", next: "git pull --no-rebase --no-edit" };
  }
  return status.ahead > 0
    ? { what: "Some commits are only on this computer, so they are not handed in.", next: "git push" }
    : undefined;
}
