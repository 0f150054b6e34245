// A class that is graded in this process, from a download to the files that go back.
import { readFileSync } from "node:fs";
import path from "node:path";
import { jest } from "@jest/globals";
import { parse } from "csv-parse/sync";
import { textOf } from "../../../grader/engine/files.ts";
import { grade } from "../../../grader/staff/grade/grade.ts";
import { openArchive } from "../../../grader/staff/intake/archives.ts";
import { writeUploads } from "../../../grader/staff/systems/upload.ts";
import { scratch } from "../support/cli.ts";
import { type Files, write } from "../grade/support.ts";

export const COURSE = `format: 1
seed: "0123456789abcdef"
checkpoints: [cp2]
timeZone: America/New_York
deadlines: { cp2: 2026-02-08 23:59 }
late: { percentPerDay: 10 }
`;

/** What a command prints. */
export async function printed(command: () => Promise<void>) {
  const log = jest.spyOn(console, "log").mockImplementation(() => {});
  try {
    await command();
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

export async function unzipped(bytes: Buffer): Promise<Map<string, Buffer>> {
  const { entries } = await openArchive({ path: "a.zip", size: bytes.length, isLink: false, read: () => bytes });
  return new Map(await Promise.all(entries.map(async (entry) => [entry.path, await entry.read()] as never)));
}

export function office(files: Files) {
  const folder = write(scratch(), { "course.yaml": COURSE, ...files });
  const at = (name?: string) => name && path.join(folder, name);
  const common = { out: at("grades"), course: at("course.yaml") };
  return {
    folder,
    common,
    grade: (given: string, { roster, times, only }: Record<string, string> = {}) =>
      printed(() => grade(at(given), { ...common, only, roster: at(roster), times: at(times), cloneSeconds: 60 })),
    fill: (system: string, file: string, flags = {}) =>
      printed(() => writeUploads(system, at(file), { ...common, ...flags })),
    records: () =>
      new Map(JSON.parse(readFileSync(at("grades/results.json"), "utf8")).submissions.map((one) => [one.id, one])),
    bytes: (name: string) => readFileSync(at(name)),
    rows: (name: string): Record<string, string>[] => parse(readFileSync(at(name)), { bom: true, columns: true }),
    /** Canvas's are zips within the zip. */
    async feedback(system: string) {
      const texts = new Map<string, string>();
      for (const [name, bytes] of await unzipped(readFileSync(at(`grades/${system}-feedback.zip`)))) {
        texts.set(name, textOf(name.endsWith(".zip") ? (await unzipped(bytes)).get("feedback.txt") : bytes));
      }
      return texts;
    },
  };
}
