import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { ownCourse } from "../support/own-course.ts";

export interface Sample {
  solution: string;
  /** They come after an import of the solution's one file, as `code`. */
  tests: string;
  hidden?: string;
  files?: Record<string, string>;
  submissions?: Record<string, string>;
}

export function courseOf(samples: Record<string, Sample>) {
  const files = Object.entries(samples).flatMap(([name, { solution, tests, hidden, files = {} }]) => {
    const start = `import * as code from "../../../starter/${name}/code.ts";\n`;
    return [
      [`solutions/${name}/code.ts`, solution],
      [`tests/public/${name}/code.test.ts`, start + tests],
      ...(hidden ? [[`tests/hidden/${name}/code.test.ts`, start + hidden]] : []),
      ...Object.entries(files),
    ];
  });
  const course = ownCourse(Object.fromEntries(files));
  const fastCheck = path.join("node_modules", "fast-check");
  symlinkSync(path.join(KIT, fastCheck), path.join(course.folder, fastCheck), "junction");
  return course;
}

/** By assignment: why it was refused, or each submission's checks. It takes a process, since jest cannot run in jest. */
export function gradeIn(folder: string, samples: Record<string, Sample>) {
  const submissions = Object.entries(samples).map(([name, { solution, submissions }]) => [
    name,
    submissions ?? { solution },
  ]);
  const script = path.join(KIT, "tests", "kit", "jest", "grade-each.ts");
  const input = JSON.stringify(Object.fromEntries(submissions));
  return JSON.parse(
    execFileSync(process.execPath, [script], {
      cwd: folder,
      env: { ...process.env, TZ: "Asia/Tokyo" },
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    }),
  );
}
