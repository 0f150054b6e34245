// What is changed in a student's text before the compiler reads it. No line moves.
import path from "node:path";

/** Where the compiler finds the work folder. */
export const WORK = "/starter/";

/** The compiler would read any other name as some other file's, perhaps one of ours. */
export const isPlainName = (file: string): boolean =>
  !file.includes("\\") && path.posix.normalize(WORK + file) === WORK + file;

export const SILENCER = /@ts-(nocheck|ignore|expect-error)/gi;

/** These comments would earn the type check for code with errors. In a string, the backslash changes nothing. */
export const withoutSilencers = (text: string): string => text.replace(SILENCER, (found) => found.replace("-", "\\-"));

const RELATIVE_IMPORT = /(?<=\b(?:from|import|require)[\s(]{0,9}["'])\.[^"'\n]*(?=["'])/g;

/** Windows and macOS find `./Linear` in `linear.ts`, so an import is respelt when that is the only file that it can mean. */
export function withImportsRespelt(text: string, file: string, names: string[]): string {
  const folder = path.posix.dirname(WORK + file);
  return text.replace(RELATIVE_IMPORT, (specifier) => {
    const place = path.posix.join(folder, specifier).replace(/\.[jt]s$|\/$/, "");
    const meanings = [`${place}.ts`, `${place}/index.ts`];
    if (meanings.some((meaning) => names.includes(meaning))) return specifier;
    const found = names.filter((name) => meanings.some((meaning) => meaning.toLowerCase() === name.toLowerCase()));
    return found.length === 1 && !/["'\n]/.test(found[0]) ? `./${path.posix.relative(folder, found[0])}` : specifier;
  });
}
