/** TypeScript's code for the error that a merge conflict's markers give. */
export const CONFLICT_MARKER = 1185;

/** Something that TypeScript objects to. `file` is relative to the work folder. */
export interface Problem {
  file: string;
  line?: number;
  message: string;
  /** The line that it points at. */
  source?: string;
  /** "unavailable" is a type error about something that the language leaves out. */
  cause: "syntax" | "conflict" | "type" | "unavailable";
  /** The compiler was stopped for the time or memory that it took, which another machine might judge otherwise. */
  byClock?: true;
}

export interface CompiledModule {
  /** CommonJS. Empty when there is a syntax error. */
  code: string;
  sourceMap?: string;
  /** It has an `await` outside any function. */
  awaits?: boolean;
  /** The file that each import specifier resolves to. */
  imports: Map<string, string>;
  syntaxError?: Problem;
  typeErrors: Problem[];
}

/** One submission's code and the provided code, by path relative to the work folder. */
export type Program = Map<string, CompiledModule>;
