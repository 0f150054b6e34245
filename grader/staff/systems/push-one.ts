// Puts one file on one repo's branch "feedback", from a scratch repository that never holds anyone else's.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempDisposableSync } from "node:fs";
import path from "node:path";
import { remoteUrl } from "simple-git";
import { safeGit } from "../../student/git.ts";
import { PROTOCOLS } from "../intake/repo.ts";

const BRANCH = "refs/heads/feedback";
const FILE = "FEEDBACK.txt";
const OPTIONS = {
  env: { GIT_ALLOW_PROTOCOL: PROTOCOLS },
  config: ["safe.bareRepository=all", "push.followTags=false", "push.gpgSign=false"],
  mostBytes: 32 * 1024 * 1024,
};

/** Its message completes "ada: ...". */
export class Refused extends Error {}

/** True when the repo lacks this text. It is then sent, if `push` says so. Git's errors pass through. */
export async function pushOne(repo: string, text: string, push: boolean, scratch: string): Promise<boolean> {
  // Pushing to a clone would run its hooks, and reach nobody.
  if (path.isAbsolute(repo) && !existsSync(path.join(repo, "HEAD")))
    throw new Refused("it is a local folder or clone, not a repo to push to");
  mkdirSync(scratch, { recursive: true });
  using folder = mkdtempDisposableSync(path.join(scratch, "feedback-"));
  const git = safeGit(folder.path, OPTIONS);
  const url = remoteUrl(repo);
  const refs: string = await git.cmd`ls-remote --symref ${url} HEAD ${"refs/heads/*"}`;
  if (!refs.includes("\trefs/heads/")) throw new Refused('it is empty, so "feedback" would become its default branch');
  if (/^ref: (refs\/heads\/feedback\t|.*\trefs\/heads\/feedback$)/m.test(refs)) {
    throw new Refused('"feedback" is the branch that is graded');
  }
  const parent = /^(\w+)\trefs\/heads\/feedback$/m.exec(refs)?.[1];
  if (!parent && !push) return true;

  await git.cmd`init --bare`;
  if (parent) {
    await git.cmd`fetch --depth=1 --no-tags ${url} ${`${BRANCH}:${BRANCH}`}`;
    const blob = createHash("sha1").update(`blob ${Buffer.byteLength(text)}\0${text}`);
    if ((await git.raw("ls-tree", BRANCH, FILE)).includes(blob.digest("hex"))) return false;
  }
  if (!push) return true;
  const data = (content: string): string => `data ${Buffer.byteLength(content)}\n${content}\n`;
  const input =
    `commit ${BRANCH}\ncommitter Course staff <staff@guesswork.invalid> now\n${data("Give feedback")}` +
    `${parent ? `from ${BRANCH}^0\n` : ""}M 100644 inline ${FILE}\n${data(text)}`;
  await safeGit(folder.path, { ...OPTIONS, input }).raw("fast-import", "--quiet", "--date-format=now");
  await git.cmd`push --quiet ${url} ${`${BRANCH}:${BRANCH}`}`;
  return true;
}
