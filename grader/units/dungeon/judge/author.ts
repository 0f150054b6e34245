import { withoutTerminalCodes } from "guesswork";

/** Without the colour codes that come along with pasted output. */
export const linesOf = (text: string): string[] => withoutTerminalCodes(text).split(/\r\n?|\n/);

/** A line without its Markdown, and without the stub's placeholders. */
const plain = (line: string): string =>
  line
    .slice(0, 300)
    .replace(/[*_`#<>[\]|]/g, " ")
    .replace(/\s+/g, " ")
    .replace(/your (name|answer)( here)?|\b(todo|tbd)\b/gi, "")
    .trim();

const LABEL = /^(?:[-+] )?(?:(?:author\(s\)|authors?|written by)(?![\p{L}'’])|(?:name|student|by) ?:)/iu;

/** What the author line says: undefined when there is no such line, and "" when it has no name. */
export function authorIn(lines: string[]): string | undefined {
  const filled = lines.filter((line) => line.trim());
  const index = filled.findIndex((line) => LABEL.test(plain(line)));
  if (index < 0) return undefined;
  const beside = plain(filled[index])
    .replace(LABEL, "")
    .replace(/^[ :–—-]+/, "");
  if (/\p{L}/u.test(beside)) return beside;
  // The name may be on the next line, unless that is already the first question.
  const next = filled[index + 1] ?? "";
  const isName = !/^\s*[#>]/.test(next) && /^[^\d:?]{1,50}$/.test(plain(next)) && /\p{L}/u.test(plain(next));
  return isName && !/^\s*[=-]{3}/.test(filled[index + 2] ?? "") ? plain(next) : "";
}
