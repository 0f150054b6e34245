import { SourceMap } from "node:module";
import type { Problem, Program } from "../compiler/program.ts";
import { codeOf, type StudentFiles, textOf } from "../files.ts";
import type { Notes } from "../results.ts";
import { decode, encode } from "../sandbox/decode.ts";
import type { Driver } from "../sandbox/inside.ts";
import type { Crash, Sandbox } from "../sandbox/sandbox.ts";
import { crashFailure, type Sources } from "./crashes.ts";
import { CheckFailed, type Failure, mistake } from "./failure.ts";
import type { Outline } from "./outline.ts";

export interface RunOptions {
  /** Interpreter steps allowed between one report and the next. The default is 5 million. */
  steps?: number;
  /** Answers `tools.ask`. */
  answer?: (question: unknown) => unknown;
  /** Answers `tools.signal`. */
  onSignal?: (kind: number, n: number) => number | void;
}

export interface SandboxRun {
  /** What the driver reported. Student code can shape these, so check their types. */
  reports: unknown[];
  /** What was printed before each report, and last before a thrown error. */
  printed: string[];
  /** The files that ran. */
  loaded: string[];
  /** Why the run ended early, if it did, and that as a failure. */
  crash?: Crash;
  failure?: Failure;
  /** The failure came from a call of written code, so its message should show the input. */
  isAboutInput: boolean;
}

const STEPS = 5_000_000;
const UNREADABLE_FILE = mistake("unreadable-file", "could not be read");
const MISSING_FILE = mistake("missing-file", "is missing", "was it renamed, moved, or never added to git?");

/** False when there was no written code to run. */
const ranCode = (crash?: Crash): boolean =>
  crash?.cause === "threw"
    ? crash.name !== "NotWrittenYet"
    : !/^(syntax|no-file|no-export|import)$/.test(crash?.cause ?? "");

/** One submission, as a check sees it. */
export class Work implements Sources {
  readonly suite: Outline;
  /** Checks add to this what staff should see. */
  readonly notes: Notes;
  /** Another check's failure, or undefined when it passes. It runs now if it has not yet. */
  readonly failureOf: (id: string) => Promise<Failure | undefined>;
  readonly folder: string;
  readonly files: StudentFiles;
  readonly program: Program;
  readonly sandbox: Sandbox;
  readonly #remembered = new Map<unknown, unknown>();

  constructor(parts: Pick<Work, "suite" | "notes" | "failureOf" | "folder" | "files" | "program" | "sandbox">) {
    this.suite = parts.suite;
    this.notes = parts.notes;
    this.failureOf = parts.failureOf;
    this.folder = parts.folder;
    this.files = parts.files;
    this.program = parts.program;
    this.sandbox = parts.sandbox;
  }

  pathOf(file: string): string {
    return `${this.folder}/${file}`;
  }

  has(file: string): boolean {
    return this.files.contents.has(file);
  }

  /** A file's contents. The check fails, and says why, if it is not there. */
  bytes(file: string): Uint8Array {
    const bytes = this.files.contents.get(file);
    if (!bytes) throw new CheckFailed(this.missing(file));
    return bytes;
  }

  text(file: string): string {
    return (file.endsWith(".ts") ? codeOf : textOf)(this.bytes(file));
  }

  /** Works something out once for all the checks that need it. */
  once<T>(key: unknown, compute: () => T): T {
    if (!this.#remembered.has(key)) this.#remembered.set(key, compute());
    return this.#remembered.get(key) as T;
  }

  /** Runs a driver in a fresh sandbox. `subject` names the function that it tries. `input` is copied in. */
  async run<Input>(
    subject: string,
    driver: Driver<Input>,
    input: Input,
    options: RunOptions = {},
  ): Promise<SandboxRun> {
    const { steps = STEPS, answer, onSignal } = options;
    const outcome = await this.sandbox.run({
      program: this.program,
      driver: String(driver),
      input: encode(input),
      steps,
      onSignal,
      answer: answer && ((question) => encode(answer(decode(question)) ?? null)),
    });
    const { reports, printed, loaded, loading, crash } = outcome;
    const failure = crash && { ...this.failureOfCrash(subject, outcome), printed: printed[reports.length] };
    return { reports: reports.map(decode), printed, loaded, crash, failure, isAboutInput: !loading && ranCode(crash) };
  }

  /** How a run or a session that has crashed is told to the student. */
  failureOfCrash(subject: string, { crash, loading }: { crash?: Crash; loading: boolean }): Failure {
    if (!crash) throw new Error(`${subject} has not crashed.`);
    const failure = crashFailure(subject, crash, this);
    if (loading && ranCode(crash))
      failure.evidence = "This happened as the files were loaded, in code outside any function.";
    return failure;
  }

  /** These files, and the student's others that they import. */
  reach(files: string[]): string[] {
    const reached = new Set(files);
    for (const file of reached) for (const next of this.program.get(file)?.imports.values() ?? []) reached.add(next);
    return [...reached].filter((file) => !this.suite.provided.has(file));
  }

  /** What TypeScript objects to in these files and in all that they import. */
  problems(files: string[]): Problem[] {
    const modules = this.reach(files).flatMap((file) => this.program.get(file) ?? []);
    const syntax = modules.flatMap((module) => module.syntaxError ?? []);
    // A file that cannot be parsed causes type errors in those that import it, which would only mislead.
    const problems = syntax.length > 0 ? syntax : modules.flatMap((module) => module.typeErrors);
    return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
  }

  missing(file: string): Failure {
    const subject = this.pathOf(file);
    const refused = [...this.files.refused].find(([path]) => `${file}/`.startsWith(`${path}/`));
    if (refused) {
      return { subject, file, mistake: UNREADABLE_FILE, what: `${this.pathOf(refused[0])} ${refused[1]}.` };
    }
    const name = (path: string): string => path.slice(path.lastIndexOf("/") + 1).toLowerCase();
    const similar = [...this.files.contents.keys()].find((path) => name(path) === name(file));
    return {
      subject,
      file,
      mistake: MISSING_FILE,
      what: `${subject} is missing.`,
      note: similar && `There is a ${this.pathOf(similar)}, but the folder must match too.`,
    };
  }

  placeOf(stack: string): string | undefined {
    for (const [, file, line, column] of stack.slice(0, 4000).matchAll(/(?:\(|at )([^():\n]{1,200}):(\d+):(\d+)/g)) {
      const sourceMap = this.program.get(file)?.sourceMap;
      if (!sourceMap) continue;
      const entry = new SourceMap(JSON.parse(sourceMap)).findEntry(Number(line) - 1, Number(column) - 1);
      if (!("originalLine" in entry)) continue;
      const source = this.text(file).split(/\r\n?|\n/)[entry.originalLine] ?? "";
      return `At ${this.pathOf(file)}:${entry.originalLine + 1}\n    ${source.trim().slice(0, 120)}`;
    }
    return undefined;
  }
}
