import { PLACEHOLDER, QUESTIONS } from "./questions.ts";

/** A text as it is compared: its words in lower case, so that markup, quotes and wrapping do not matter. */
export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const sentencesOf = (prompt: string): string[][] => prompt.split("?").slice(0, -1).map(wordsOf);

/** Matches these words with any markup between them. Every gap is bounded, so a search takes linear time. */
export const phrase = (words: string[]): string =>
  String.raw`(?<![\p{L}\p{N}])${words.join(String.raw`[^\p{L}\p{N}]{1,12}`)}(?![\p{L}\p{N}])`;

const ASKED = QUESTIONS.flatMap(({ prompt }) => sentencesOf(prompt));
const STUB_TEXT = new RegExp(
  String.raw`[>*_\[( ]{0,4}(?:${[...ASKED, wordsOf(PLACEHOLDER)].map(phrase).join("|")})[\x60\])]{0,2}[?.:]{0,3}[*_\]]{0,3}`,
  "giu",
);
/** An underline, or closing hashes. */
const HEADING_END = /^\s*[#=-]{2,}\n/;
/** Lines that say nothing: the ends of a code block, conflict markers, and notes to self. */
const EMPTY_LINE = /^\s{0,8}(?:(?:```|~~~)\w*$|[<>]{7} |#{1,6} (?:my )?answer\W*$)/i;
const FILLER = new Set(["todo", "tbd", "fixme", "answer", "a", "br"]);

/** Whether this is one of the stub's questions with a word or two changed, or cut short. */
function echoes(text: string, prompt: string): boolean {
  const [words, asked] = [wordsOf(text), wordsOf(prompt)];
  if (words.length < 3) return false;
  if (words.length > 4 && asked.join(" ").includes(words.join(" "))) return true;
  return /\?\W{0,4}$/.test(text) && words.filter((word) => asked.includes(word)).length >= 0.7 * words.length;
}

/** What the student wrote in a section, or "" when all of it is the stub's. */
export function ownText(section: string, prompt: string): string {
  const text = section.replace(STUB_TEXT, "").replace(HEADING_END, "").trim();
  const spoken = text.split("\n").filter((line) => !EMPTY_LINE.test(line));
  const sentences = spoken.join("\n").split(/(?<=\?)|\n\n/);
  const isOwn = (sentence: string): boolean =>
    wordsOf(sentence).some((word) => !FILLER.has(word)) && !echoes(sentence, prompt);
  return sentences.some(isOwn) ? text : "";
}
