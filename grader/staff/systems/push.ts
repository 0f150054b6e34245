// `feedback`: each student's feedback goes to their repo. One that has it already is skipped, so a run can be repeated.
import { rmSync } from "node:fs";
import path from "node:path";
import pLimit from "p-limit";
import { GitError } from "simple-git";
import { count } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import type { FolderFlags } from "../grade/flags.ts";
import { viewGrades } from "../grade/open.ts";
import { progressBar } from "../grade/run.ts";
import { gitSaid } from "../intake/repo.ts";
import { addressOf } from "../intake/versions.ts";
import { some } from "../one-line.ts";
import type { StudentRecord } from "../records/types.ts";
import { applyMarks } from "../records/write.ts";
import { listed } from "./fill.ts";
import { pushOne, Refused } from "./push-one.ts";
import { sharedFeedback } from "./shared-feedback.ts";

const AT_ONCE = 8;

/** A server's own words come first, as they say why. */
const reasonOf = (error: Error): string =>
  (/^remote: *(\S.*?) *$|rejected\].*\((.+)\)/m.exec(error.message)?.findLast(Boolean) ?? gitSaid(error)).slice(0, 200);

export async function pushFeedback(flags: FolderFlags & { push?: boolean }): Promise<void> {
  const grades = await viewGrades(flags);
  await applyMarks(grades);
  const { push = false } = flags;
  const records = grades.results.submissions;
  const owners = Map.groupBy(records, ({ repo }) => (repo ? addressOf(repo) : ""));
  const without = owners.get("") ?? [];
  owners.delete("");
  if (owners.size === 0)
    throw new UsageError('no student on record has a repo; grade a roster that has a column "repo"');

  const scratch = path.join(grades.outDir, ".pushing");
  const bar = await progressBar(owners.size, "repos");
  async function send(readers: StudentRecord[]): Promise<{ kind: "sent" | "current" | "refused"; line: string }> {
    const repo = readers[0].repo as string;
    const line = `${readers.map(({ id }) => id).join(", ")}: ${repo}`;
    try {
      const text = sharedFeedback(readers, grades.course);
      if (!text) throw new Refused("those who share it have different feedback, so send each their own file");
      return { kind: (await pushOne(repo, text, push, scratch)) ? "sent" : "current", line };
    } catch (error) {
      if (!(error instanceof Refused || error instanceof GitError)) throw error;
      return { kind: "refused", line: `${line} (${reasonOf(error)})` };
    } finally {
      bar?.increment();
    }
  }
  const outcomes = await pLimit(AT_ONCE)
    .map(owners.values(), send)
    .finally(() => bar?.stop());
  rmSync(scratch, { recursive: true, force: true });

  const linesOf = (kind: string): string[] => outcomes.filter((one) => one.kind === kind).map(({ line }) => line);
  const [sent, current, refused] = ["sent", "current", "refused"].map(linesOf);
  const said = [
    ...(push ? [] : listed('Would put FEEDBACK.txt on the branch "feedback" of', sent)),
    ...listed(push ? "Refused" : "Would not get theirs", refused),
    ...(without.length > 0 ? [`No repo: ${some(without.map(({ id }) => id))}`] : []),
    `${push ? "Pushed" : "Would push"} to ${count(sent.length, "repo")}; ${current.length} up to date; ${refused.length} refused.`,
    ...(!push && sent.length > 0 ? ["Nothing was sent. To send it, add --push."] : []),
  ];
  console.log(said.join("\n"));
  if (push && refused.length > 0) process.exitCode = 1;
}
