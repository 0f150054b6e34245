// A stand-in for Gradescope: its container's layout, and the format of results.json as its documentation gives it.
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, cpSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { z } from "zod";
import type { Files } from "../../../grader/staff/publish/kit-files.ts";
import { KIT } from "../../../grader/here.ts";
import { scratch } from "../support/cli.ts";
import { read, write } from "./support.ts";

const visibility = z.enum(["visible", "hidden", "after_due_date", "after_published"]);
const format = z.enum(["text", "html", "simple_format", "md", "ansi"]);
const extra_data = z.record(z.string(), z.unknown());
const oneTest = z.strictObject({
  score: z.number(),
  max_score: z.number(),
  status: z.enum(["passed", "failed"]),
  name: z.string(),
  name_format: format,
  number: z.string(),
  output: z.string(),
  output_format: format,
  tags: z.array(z.string()),
  visibility,
  extra_data,
});
const entry = z.strictObject({
  name: z.string(),
  value: z.union([z.number(), z.string()]),
  order: z.enum(["asc", "desc"]).optional(),
});
export const resultsSchema = z
  .strictObject({
    score: z.number(),
    execution_time: z.number(),
    output: z.string(),
    output_format: format,
    test_output_format: format,
    test_name_format: format,
    visibility,
    stdout_visibility: visibility,
    extra_data,
    tests: z.array(oneTest.partial()),
    leaderboard: z.array(entry),
  })
  .partial()
  .required({ score: true, tests: true });

export type Results = z.infer<typeof resultsSchema>;

/** All that a student is shown before grades are published. */
export function seenByStudent({ score, output, tests, leaderboard, ...rest }: Results) {
  const shown = tests.filter((one) => (one.visibility ?? rest.visibility ?? "visible") === "visible");
  return { output, leaderboard, tests: shown, score: shown.length === tests.length ? score : undefined };
}

export const DUE = "2026-09-25T23:59:00.000000-07:00";

export const metadata = (created_at = "2026-09-25T23:41:07.120344-07:00", users: object[] = [{}]) => ({
  id: 1,
  created_at,
  submission_method: "GitHub",
  assignment: { id: 2, title: "Checkpoint", due_date: DUE, late_due_date: null, total_points: "40.0" },
  users: users.map((user, id) => ({ id, name: "Ada Example", email: "ada@example.invalid", ...user })),
  previous_submissions: [],
});

/** Unpacks an autograder as Gradescope does. `top` stands for /autograder. */
export async function unpack(file: string) {
  const top = scratch();
  const source = path.join(top, "source");
  const files: Files = new Map();
  const zip = await yauzl.openPromise(file);
  for await (const one of zip.eachEntry()) {
    files.set(one.fileName, await buffer(await zip.openReadStreamPromise(one)));
    write(source, { [one.fileName]: files.get(one.fileName)! });
    chmodSync(path.join(source, one.fileName), one.externalFileAttributes >>> 16);
  }
  copyFileSync(path.join(source, "run_autograder"), path.join(top, "run_autograder"));
  mkdirSync(path.join(top, "results"));

  /** Submits the solutions with these changes. With `null`, the changes are all that is submitted. */
  function submit(
    changes: Record<string, string> = {},
    given: object = metadata(),
    base: "solutions" | null = "solutions",
  ) {
    const submission = path.join(top, "submission");
    rmSync(submission, { recursive: true, force: true });
    rmSync(path.join(top, "results", "results.json"), { force: true });
    if (base) cpSync(path.join(KIT, base), path.join(submission, "starter"), { recursive: true });
    write(submission, changes);
    write(top, { "submission_metadata.json": JSON.stringify(given) });
    const PATH = `${path.dirname(process.execPath)}${path.delimiter}${process.env.PATH}`;
    const { status, stdout, stderr } = spawnSync("./run_autograder", { cwd: top, env: { PATH }, encoding: "utf8" });
    expect(status).toBe(0);
    return { results: resultsSchema.parse(JSON.parse(read(top, "results/results.json"))), log: stdout + stderr };
  }
  return { top, source, files, submit };
}
