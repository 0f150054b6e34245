// Which lines of a write-up start which question? Students reword headings, renumber them, change their style and add
// their own, so each likely line is scored against each question, and the best claims win.
import { QUESTIONS } from "./questions.ts";
import { phrase, wordsOf } from "./words.ts";

export interface Heading {
  line: number;
  /** An index into QUESTIONS. */
  question: number;
  /** The start of the answer, when it is on the heading's own line. */
  rest: string;
}

interface Candidate {
  line: number;
  /** 1 to 6 for a real heading, BOLD for a line that starts in bold, and PLAIN for any other. */
  level: number;
  number?: number;
  /** What follows the markup and the number. */
  text: string;
  fenced: boolean;
}

const BOLD = 7;
const PLAIN = 8;
const SURE = 8;

const MARKUP = /^\s{0,8}(?<hashes>#{1,6})?[\s>]{0,8}(?<bold>\*\*|__)?/;
const NUMBER = /^(?:(?:q|question|part)\.? ?(\d{1,2})\b|\(?(\d{1,2})(?=\\?[.):](?!\d)| [-–—]| ?$))[\\.):*_ –—-]{0,6}/i;
const startingWith = (words: string[]): RegExp => new RegExp(String.raw`^[^\p{L}\p{N}]{0,4}${phrase(words)}`, "iu");
const TITLES = QUESTIONS.map(({ title }) => startingWith(wordsOf(title)));
const PROMPTS = QUESTIONS.map(({ prompt }) => startingWith(wordsOf(prompt).slice(0, 6)));

function candidatesIn(lines: string[]): Candidate[] {
  let fenced = false;
  return lines.flatMap((whole, line) => {
    if (/^\s{0,8}(```[^`]*|~~~.*)$/.test(whole)) fenced = !fenced;
    if (!/[\p{L}\p{N}]/u.test(whole)) return [];
    const { 0: markup, groups: { hashes, bold } = {} } = MARKUP.exec(whole) as RegExpExecArray;
    const underlined = /^(={3,}|-{3,})\s*$/.test(lines[line + 1] ?? "") && !lines[line - 1]?.trim();
    const numbered = NUMBER.exec(whole.slice(markup.length));
    // A line with an underline and no number is more often an answer with a rule beneath it.
    const level = hashes?.length ?? (underlined && numbered ? 2 : bold ? BOLD : PLAIN);
    const text = whole.slice(markup.length + (numbered?.[0].length ?? 0));
    const number = numbered
      ? Number(numbered[1] ?? numbered[2])
      : hashes && /^\d\d? /.test(text)
        ? parseInt(text)
        : undefined;
    return { line, level, number, text, fenced };
  });
}

/** What follows the title on a heading's line, if that is an answer rather than more of the heading. */
function restOf({ text, level }: Candidate, question: number): string {
  if (PROMPTS[question].test(text)) return text;
  const title = TITLES[question].exec(text);
  if (title) {
    const after = text.slice(title[0].length);
    return /^[*_]{0,2}(\s?[:?.=–—-]|\s+[^\p{Ll}\s(])/u.test(after) ? after.replace(/^[*_\s:?.=–—-]+/, "") : "";
  }
  if (level === PLAIN) return text;
  const [, separator, after = ""] = /(\*\*|[:?=] | [–—-] )(.*)/.exec(text) ?? [];
  return level === BOLD || separator === "? " || wordsOf(after).length > 3 ? after.replace(/^[*_\s:]+/, "") : "";
}

/** How strongly a line claims a question. `next` is the line after it, and `usual` the level of the other headings. */
function claim(candidate: Candidate, next: Candidate | undefined, question: number, usual: number): number {
  const { level, number, text, fenced } = candidate;
  const numbered = number === question + 1 ? 3 : 0;
  const title = TITLES[question].exec(text);
  // An answer, too, may begin with the words of a title.
  const titled = title && (level < BOLD || number !== undefined || !/^\W*\p{L}/u.test(text.slice(title[0].length)));
  if (titled) return (fenced ? 1 : SURE + 4) + numbered + (level === usual ? 1 : 0);
  if (fenced) return 0;
  if (PROMPTS[question].test(text)) return SURE + numbered;
  const asksNext = next?.level === PLAIN && next.number === undefined && PROMPTS[question].test(next.text);
  if (asksNext && (numbered || (level === usual && level < PLAIN))) return SURE + 4;
  if (level > usual && !(level < BOLD && numbered && QUESTIONS[question].topic.test(text.toLowerCase()))) return 0;
  const named = level === PLAIN ? text.slice(0, 20).split(":")[0] : text.slice(0, 100);
  const topical =
    (level < PLAIN || number !== undefined || text.includes(":")) &&
    QUESTIONS[question].topic.test(named.toLowerCase());
  return numbered + (topical ? 2 : 0);
}

/** The level at which most questions are headed. With no headings at all, a plain numbered list will do. */
function usualLevel(candidates: Candidate[]): number {
  const seen = Array.from({ length: PLAIN }, () => new Set<number>());
  for (const { level, number, text, fenced } of candidates) {
    if (fenced || level === PLAIN) continue;
    const question = QUESTIONS.findIndex(({ topic }, i) => TITLES[i].test(text) || topic.test(text.toLowerCase()));
    if (number !== undefined || question >= 0) seen[level].add(number === undefined ? question : number - 1);
  }
  const most = Math.max(...seen.map(({ size }) => size));
  return most > 2 ? seen.findIndex(({ size }) => size === most) : PLAIN;
}

/** At most one heading for each question, in the order of the file. */
export function findHeadings(lines: string[]): Heading[] {
  const candidates = candidatesIn(lines);
  const usual = usualLevel(candidates);
  // A question can lose a line to each of the others, so it keeps that many of its best claims, and no more.
  const claims = QUESTIONS.flatMap((_, question) => {
    const own = candidates.flatMap((candidate, index) => {
      const score = claim(candidate, candidates[index + 1], question, usual);
      return score > 0 ? { candidate, question, score } : [];
    });
    return own.sort((a, b) => b.score - a.score).slice(0, QUESTIONS.length);
  });
  const headings: Heading[] = [];
  for (const { candidate, question } of claims.sort((a, b) => b.score - a.score)) {
    if (headings.some((other) => other.question === question || other.line === candidate.line)) continue;
    headings.push({ line: candidate.line, question, rest: restOf(candidate, question) });
  }
  return headings.sort((a, b) => a.line - b.line);
}
