import { type Diagnostic, flattenDiagnosticMessage } from "typescript-native/async";
import { IMPORT_ADVICE, refusalOf } from "../language/language.ts";
import { CONFLICT_MARKER, type Problem } from "./program.ts";
import { WORK } from "./sources.ts";

/** The code becomes CommonJS, so TypeScript objects to these two. The sandbox provides both. */
export const TOP_LEVEL_AWAIT = [1378, 1432, 2854];
export const IMPORT_META = [1343];

/** TypeScript's advice about what the language leaves out is to install or configure something, which cannot help. */
function refusalIn(message: string, source: string): string | undefined {
  const [, name] =
    /^Cannot find (?:name|module(?: or type declarations for side-effect import of)?) '(.+?)'/.exec(message) ?? [];
  const [, member, owner] = /^Property '(\w+)' does not exist on type '(\w+?)(?:Constructor)?'/.exec(message) ?? [];
  const isImport = name && name[0] !== "." && ['"', "'"].some((quote) => source.includes(quote + name + quote));
  if (isImport) return `"${name}" is not available in graded code. ${IMPORT_ADVICE}`;
  return name ? refusalOf(name) : owner && refusalOf(`${owner}.${member}`);
}

export function problemOf(diagnostic: Diagnostic, cause: Problem["cause"]): Problem {
  const { fileName = WORK, startPosition, sourceLines, code } = diagnostic;
  const source = sourceLines?.[0]?.text.trim().replaceAll("@ts\\-", "@ts-");
  const message = flattenDiagnosticMessage(diagnostic, "\n");
  const refusal = refusalIn(message, source ?? "");
  return {
    file: fileName.slice(WORK.length),
    line: startPosition && startPosition.line + 1,
    message: (refusal ?? message.replace(/ Do you need to .*/, "")).slice(0, 600),
    source: source?.slice(0, 120),
    cause: code === CONFLICT_MARKER ? "conflict" : refusal ? "unavailable" : cause,
  };
}
