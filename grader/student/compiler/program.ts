/** Something that TypeScript objects to. `file` is relative to the work folder. */
export interface Problem {
  file: string;
  line?: number;
  message: string;
  /** The line that it points at. */
  source?: string;
  cause: "syntax" | "conflict" | "type";
}

export interface CompiledModule {
  /** CommonJS. Empty when there is a syntax error. */
  code: string;
  sourceMap?: string;
  /** The file that each import specifier resolves to. */
  imports: Map<string, string>;
  syntaxError?: Problem;
  typeErrors: Problem[];
}

/** One submission's code and the provided code that it imports, by path relative to the work folder. */
export type Program = Map<string, CompiledModule>;

/** What the compiler was doing. */
export interface Step {
  file: string;
  stage: "parse" | "check";
}

export interface CompileRequest {
  sources: Map<string, string>;
  roots: string[];
  /** The steps at which earlier tries at this request killed the compiler. */
  fatal: Step[];
  /** Multiplies the deadline, after a busy machine has used it up. */
  patience: number;
  /** An earlier try died without a word, so this one announces each step, which is slower. */
  narrated: boolean;
}

export type CompileReply = { step: Step } | { program: Program } | { stalled: true };
