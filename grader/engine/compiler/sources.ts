// What is read from a student's text, and changed in it, before the compiler gets it. No line moves.
import path from "node:path";

/** Where the compiler finds the work folder. */
export const WORK = "/starter/";

/** The compiler would read any other name as some other file's, perhaps one of ours. */
export const isPlainName = (file: string): boolean =>
  !/[\\\n]/.test(file) && path.posix.normalize(WORK + file) === WORK + file;

const SILENCER = /@ts-(nocheck|ignore|expect-error)/gi;

/** These comments would earn the type check for code with errors. In a string, the backslash changes nothing. */
const withoutSilencers = (text: string): string => text.replace(SILENCER, (found) => found.replace("-", "\\-"));

/** Finds the file that an import means, as `tsc` does. */
export class Resolver {
  readonly #files: Set<string>;
  readonly #byLowerCase: Map<string, string[]>;

  constructor(files: string[]) {
    this.#files = new Set(files);
    this.#byLowerCase = Map.groupBy(this.#files, (file) => (WORK + file).toLowerCase());
  }

  /** Windows and macOS find `./Linear` in `linear.ts`, so that counts too, when it can mean only one file. */
  resolve(from: string, specifier: string): { file: string; isExact: boolean } | undefined {
    if (!/^\.\.?(\/|$)/.test(specifier)) return undefined;
    const place = path.posix.join(WORK, from, "..", specifier);
    const stem = place.replace(/\.[jt]s$/, "");
    const asFile = /(^|\/)\.*$/.test(specifier) ? [] : [`${stem}.ts`, `${stem}.d.ts`];
    const meanings = [...asFile, path.posix.join(place, "index.ts")];
    const exact = meanings.find((name) => name.startsWith(WORK) && this.#files.has(name.slice(WORK.length)));
    if (exact) return { file: exact.slice(WORK.length), isExact: true };
    const [file, other] = meanings.flatMap((name) => this.#byLowerCase.get(name.toLowerCase()) ?? []);
    return file && !other && !/["'\n]/.test(file) ? { file, isExact: false } : undefined;
  }
}

/** An import, or else a comment or a string, so that nothing in those passes for one. */
const IMPORT =
  /((?:\b(?:from|import|require)[\s(]{0,80}|\/\/\/ *<reference path *= *)["'`])([^"'`\n]*)(["'`])|\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

export interface Source {
  text: string;
  /** The file that each specifier means. */
  imports: Map<string, string>;
  /** The first comment that would have hidden a type error. */
  silencer?: string;
}

export function readSource(file: string, original: string, resolver: Resolver): Source {
  const imports = new Map<string, string>();
  const text = withoutSilencers(original).replace(IMPORT, (all, before, specifier?: string, after?: string) => {
    const found = specifier && resolver.resolve(file, before[0] === "/" ? `./${specifier}` : specifier);
    if (!found) return all;
    const spelt = found.isExact
      ? specifier
      : `./${path.posix.relative(path.posix.join(WORK, file, ".."), WORK + found.file)}`;
    imports.set(spelt, found.file);
    return before + spelt + after;
  });
  return { text, imports, silencer: original.match(SILENCER)?.[0] };
}
