// Turns a file into the runs of tokens by which files are compared. The report's page uses it too, to mark the matches.
// It only scans: a parser could be made to hang by a student's text.

/** The runs of a file, in order. Each has a hash, and covers the text from its start to its end. */
export interface Runs {
  hashes: number[];
  starts: number[];
  ends: number[];
}

export const isCompared = (path: string): boolean => /\.(ts|md)$/.test(path);

const TOKENS_IN_A_RUN = 6;
const WORDS_IN_A_RUN = 5;

/** A comment or a string need not be closed, so no match is ever tried twice and any text takes linear time. */
export const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
export const STRING = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?/;
export const KEYWORDS = (
  "as break case catch class const continue default do else export extends false for from function if import in " +
  "interface let new null of return switch this throw true try type undefined var while"
).split(" ");

/** What a formatter or a careless hand adds and removes without changing the program. */
const IGNORED =
  /\bimport\b[^;"'()]{0,400}["'][^"'\n]*["']|:\s{0,9}(?:number|string|boolean|void|any)\b(?:\[\])*|[(){};,]/;
const CODE = new RegExp(
  `${COMMENT.source}|${IGNORED.source}|(${STRING.source})|((?:(?<!\\.)\\.)?[\\p{L}_$#][\\p{L}\\d_$]*)|(\\d[\\w.]*|[-+*/<>=!]={0,2}|\\S)`,
  "gu",
);
const WORD = /[\p{L}\d]+/gu;

/** Names that cannot be changed, since they are the language's own. */
const FIXED = new Set([
  ...KEYWORDS,
  ..."Math Number Array Object Map Set BigInt Infinity Error console .log .floor .ceil .round .trunc .min .max".split(
    " ",
  ),
  ..."abs sqrt pow log2 length push pop map filter reduce forEach slice sort find from get set has"
    .split(" ")
    .map((name) => `.${name}`),
]);

const mix = (hash: number, value: number): number => Math.imul(hash ^ value ^ (hash >>> 15), 0x2c1b3c6d);

function hashOf(text: string): number {
  let hash = 17;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** The properties that the provided code and the stubs use, such as `.askIfEqual`, which a copy has to keep too. */
export function providedNames(sources: string[]): string[] {
  const code = sources.map((source) => source.replace(new RegExp(COMMENT, "g"), "")).join("\n");
  return [...new Set(code.matchAll(/^ +(?:readonly )?(\w+)[(:]/gm).map(([, name]) => `.${name}`))];
}

/**
 * Code loses its comments, layout and strings. A name that the student chose counts only as "the same name as so many
 * tokens back", so renaming changes nothing. Prose loses its case and punctuation.
 */
export function runsOf(path: string, text: string, provided: Set<string>): Runs {
  const isCode = path.endsWith(".ts");
  const [values, backs, starts, ends]: number[][] = [[], [], [], []];
  const lastSeen = new Map<string, number>();
  for (const match of text.matchAll(isCode ? CODE : WORD)) {
    const { 0: whole, 1: string, 2: name, 3: sign } = match;
    if (isCode && !(string ?? name ?? sign)) continue;
    const isChosen = name !== undefined && !FIXED.has(name) && !provided.has(name);
    let token = isCode ? whole : whole.toLowerCase();
    if (string) token = '"';
    else if (isChosen) token = name[0] === "." ? "." : "name";
    else if (name === "let" || name === "var") token = "const";
    else if (sign === "===" || sign === "!==") token = sign.slice(0, 2);
    backs.push(isChosen ? values.length - (lastSeen.get(name) ?? -Infinity) : Infinity);
    if (isChosen) lastSeen.set(name, values.length);
    values.push(hashOf(token));
    starts.push(match.index);
    ends.push(match.index + whole.length);
  }
  const size = isCode ? TOKENS_IN_A_RUN : WORDS_IN_A_RUN;
  const hashes: number[] = [];
  for (let first = 0; first + size <= values.length; first++) {
    let hash = 0;
    for (let step = 0; step < size; step++) {
      hash = mix(hash, values[first + step] + (backs[first + step] <= step ? backs[first + step] : 0));
    }
    hashes.push(hash);
  }
  return { hashes, starts, ends: ends.slice(size - 1) };
}
