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

/** One submission's code and the provided code, by path relative to the work folder. */
export type Program = Map<string, CompiledModule>;
