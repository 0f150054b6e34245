import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Program } from "../compiler/program";
import type { StudentFiles } from "../files";
import { ROOT } from "../paths";
import type { CheckInfo, Graded } from "../results";
import type { Sandbox } from "../sandbox/sandbox";
import { units } from "../unit";

export interface Selection {
  /** The checkpoints to grade. */
  checkpoints: string[];
  /** Only checks whose id contains this. */
  filter?: string;
  /** The course's seed. Without one, hidden checks are left out. */
  seed?: string;
  /** Points by check id, where the course differs from the kit. */
  points?: Record<string, number>;
}

/** One jest run's worth of checking. */
export interface Job extends Selection {
  /** The work folder's name, for messages. */
  folder: string;
  /** The most submissions that may come. */
  size: number;
  /** A submission that could not be read is `undefined`. It still gets the whole list of checks. */
  next(): Promise<StudentFiles | undefined>;
  onGraded(graded: Graded): void;
  /** Every check of the chosen checkpoints, hidden ones included. */
  onDeclared?(checks: CheckInfo[]): void;
}

/** What the jest environment puts within the checks' reach. */
export interface Grading {
  job: Job;
  sandbox: Sandbox;
  compile(files: StudentFiles): Promise<Program>;
  checkFiles: { file: string; hidden: boolean }[];
}

/** The student's files that the compiler starts from. */
export function codeFor({ checkpoints }: Selection): string[] {
  return units().flatMap((unit) =>
    unit.checkpoints.filter(({ id }) => checkpoints.includes(id)).flatMap(({ code }) => code),
  );
}

export function checkFilesFor({ checkpoints }: Selection): Grading["checkFiles"] {
  const inPlay = units().filter((unit) => unit.checkpoints.some(({ id }) => checkpoints.includes(id)));
  return ["public", "hidden"].flatMap((kind) =>
    inPlay
      .map(({ name }) => path.join(ROOT, "tests", kind, name))
      .filter((folder) => existsSync(folder))
      .flatMap((folder) =>
        readdirSync(folder)
          .sort()
          .map((name) => path.join(folder, name)),
      )
      .filter((file) => file.endsWith(".test.ts"))
      .map((file) => ({ file, hidden: kind === "hidden" })),
  );
}

/** How `runJest` hands a job to the environment, which jest builds in this same process. */
export const handover: { job?: Job } = {};
