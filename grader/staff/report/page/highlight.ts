import { type Child, h } from "./dom.ts";

const KEYWORDS =
  "as break case catch class const continue default do else export extends false for from function if import in " +
  "interface let new null of return switch this throw true try type undefined var while";

// A comment or a string need not be closed, so no match is ever tried twice and any text takes linear time.
const KINDS = {
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
  string: /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?/,
  keyword: new RegExp(`\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b`),
  numeral: /\b\d[\w.]*/,
};
const TOKEN = new RegExp(
  Object.values(KINDS)
    .map(({ source }) => `(${source})`)
    .join("|"),
  "g",
);

/** Colours TypeScript well enough to read. The text itself is never changed. */
export function highlighted(code: string): Child {
  const parts: Child[] = [];
  let done = 0;
  for (const match of code.matchAll(TOKEN)) {
    const kind = Object.keys(KINDS)[match.slice(1).findIndex(Boolean)];
    const start = match.index as number;
    parts.push(code.slice(done, start), h(`span.${kind}`, match[0]));
    done = start + match[0].length;
  }
  return [parts, code.slice(done)];
}
