// Slips that beginners bring from Python or make by habit. They are looked for only in code that has failed a check.
import type { Mistake } from "./failure.ts";

/** A line has the slip when any of these matches. */
interface Slip extends Mistake {
  /** The line, with its strings blanked out. */
  line?: RegExp;
  /** The same without its comment, and with a brace after it if the next line opens one or is further in. */
  code?: RegExp;
  /** The same as `code`, but only if the file declares the name in its first group to be an array. */
  array?: RegExp;
  /** What TypeScript says about the line. */
  error?: RegExp;
}

/** Brackets and what they hold, up to three deep. */
const BRACKETS = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
const A_FUNCTION = String.raw`'\([^']*\) => [^']*'`;
const A_VALUE = "'(number|string|boolean)";

const SLIPS: Slip[] = [
  {
    label: "python-division",
    summary: "uses // to divide",
    hint: "in TypeScript // starts a comment, so the rest of that line does not run. To divide and round down, use / and Math.floor.",
    // Arithmetic that breaks off at a comment, which starts with a divisor and goes on as code would.
    // After a lone name, most numbers are only a note of its value.
    line: /^[^/]*((?<![\w$])\([^()]*[-+][^()]*\)\s*\/\/\s*\d+|(=|return|[-+(])\s*[a-z_][\w.]*\s*\/\/\s*(2|10))\s*($|[-+*;)\]#]|\/\/)/i,
  },
  {
    label: "stray-semicolon",
    summary: "has a semicolon straight after a condition",
    hint: "that semicolon is the whole body, so the code after it always runs, and runs once. Delete it.",
    code: new RegExp(String.raw`\bif\s*${BRACKETS}\s*;|\b(while|for)\s*${BRACKETS}\s*;\s*\{`),
  },
  {
    label: "method-without-brackets",
    summary: "names a method without calling it",
    hint: "without brackets after its name, a method does not run. You get the function itself, which counts as true.",
    code: /^\s*[\w.#]+\.(pop|shift|sort|reverse|clear|undo|redo);/,
    error: new RegExp(
      `Did you mean to call|${A_FUNCTION} (and|is not assignable to (parameter of )?type) ${A_VALUE}|${A_VALUE}' and ${A_FUNCTION}|` +
        String.raw`does not exist on type '\(\) =>|'\(\) => (?<result>[^']+)' is not assignable to (parameter of )?type '\k<result>'`,
    ),
  },
  {
    label: "assigns-in-condition",
    summary: "has = where a comparison belongs",
    hint: "a single = changes the variable. To compare, write ===.",
    code: /\bif\s*\(\s*[\w.[\]]+\s*=[^=>]/,
  },
  {
    label: "chained-comparison",
    summary: "chains two comparisons",
    hint: "a < b < c compares the true or false of a < b with c. Write two comparisons, joined by &&.",
    error: /^Operator '[<>]=?' cannot be applied to types 'boolean' and 'number'/,
  },
  {
    label: "for-in-array",
    summary: "loops over positions, not items",
    hint: 'for (... in ...) gives an array\'s positions, as the strings "0", "1" and so on. for (... of ...) gives its items.',
    array: /\bfor\s*\((?:const|let|var) \w+ in (\w+)/,
  },
  {
    label: "negative-index",
    summary: "uses a negative position",
    hint: "array[-1] is undefined in TypeScript. array.at(-1) is the last item.",
    code: /[\w)\]]\[-\d+\]/,
  },
  {
    label: "xor-not-power",
    summary: "uses ^ as a power",
    hint: "in JavaScript ^ is not a power. What is 3 ^ 2?",
    code: /[\w)] ?\^ ?2\b(?!\s*\*\*)/,
  },
  {
    label: "reversed-assignment",
    summary: "has =+ or =- where += or -= belongs",
    hint: "x =+ 1 sets x to +1. To add to x, write x += 1.",
    code: /\w =[-+] \w/,
  },
  {
    label: "python-words",
    summary: "uses a word from Python",
    hint:
      "TypeScript has && for and, || for or, ! for not, else if for elif, true, false and undefined for True, False and " +
      "None, // for #, .length for len, .push for .append and console.log for print. It counts with a for loop, not with range.",
    code: /(^|\s)# |^[\s}]*elif\b|\b(if|while)\s*\(?\s*not\s+\w|[\w)\]]\s+(and|or)\s+[\w(!]|\bin range\(/,
    error: /^(Cannot find name '(True|False|None|len|range|print|int|str)'|Property 'append' does not exist)/,
  },
];

const STRINGS_AND_COMMENTS = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?|\/\*[^]*?(?:\*\/|$)|\/\/.*/g;
/** Longer lines were not typed by hand, and would only slow the search down. */
const LONGEST_LINE = 300;

/** The line that starts a function outside any other, with whether it is exported, and its name. */
const DECLARATION = /^(export )?(?:async )?(?:function\*?|const|class) (\w+)/;

/** Empties the lines of each export that has nothing to do with `subject`: one that nothing else in the file names. */
function aboutOnly(subject: string | undefined, lines: string[]): string[] {
  if (!lines.some((line) => subject && DECLARATION.exec(line)?.[2] === subject)) return lines;
  const words = Map.groupBy(lines.join(" ").split(/\W+/), String);
  let isOther = false;
  return lines.map((line) => {
    const [, exported, name] = DECLARATION.exec(line) ?? [];
    if (name) isOther = Boolean(exported) && name !== subject && words.get(name)?.length === 1;
    return isOther ? "" : line;
  });
}

/** The first slip that may affect `subject`, with its line's number and text. `errors` are TypeScript's, for the file. */
export function slipIn(
  source: string,
  errors: { line?: number; message: string }[],
  subject?: string,
): { mistake: Mistake; line: number; text: string } | undefined {
  const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);
  const blanked = source.replace(STRINGS_AND_COMMENTS, (text) =>
    text.startsWith("//") ? text : text.replace(/./g, " "),
  );
  const lines = aboutOnly(
    subject,
    linesOf(blanked).map((line) => (line.length > LONGEST_LINE ? "" : line)),
  );
  for (const [at, line] of lines.entries()) {
    if (!line) continue;
    const next = lines[at + 1] ?? "";
    const hasBody = next.trimStart().startsWith("{") || next.search(/\S/) > line.search(/\S/);
    const code = line.split("//")[0] + (hasBody ? "{" : "");
    const said = errors.filter((error) => error.line === at + 1);
    const found = SLIPS.find((slip) => {
      const name = slip.array?.exec(code)?.[1];
      if (name) return new RegExp(String.raw`\b${name}(: (readonly )?\w+\[\]| = \[)`).test(blanked);
      return slip.line?.test(line) || slip.code?.test(code) || said.some(({ message }) => slip.error?.test(message));
    });
    if (!found) continue;
    const { label, summary, hint } = found;
    return { mistake: { label, summary, hint }, line: at + 1, text: linesOf(source)[at].trim() };
  }
  return undefined;
}
