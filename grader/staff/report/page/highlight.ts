import { COMMENT, KEYWORDS, STRING } from "../../leads/fingerprint.ts";
import { type Child, h } from "./dom.ts";

const KINDS = {
  comment: COMMENT,
  string: STRING,
  keyword: new RegExp(`\\b(?:${KEYWORDS.join("|")})\\b`),
  numeral: /\b\d[\w.]*/,
};
const TOKEN = new RegExp(
  Object.values(KINDS)
    .map(({ source }) => `(${source})`)
    .join("|"),
  "g",
);

/** Colours TypeScript well enough to read, and marks the characters that have a 1 in `marked`. The text never changes. */
export function highlighted(path: string, text: string, marked?: Uint8Array): Child {
  const kinds = new Uint8Array(text.length);
  for (const match of path.endsWith(".ts") ? text.matchAll(TOKEN) : []) {
    kinds.fill(match.slice(1).findIndex(Boolean) + 1, match.index, match.index + match[0].length);
  }
  const parts: Child[] = [];
  for (let start = 0, end = 1; start < text.length; end++) {
    if (end < text.length && kinds[end] === kinds[start] && marked?.[end] === marked?.[start]) continue;
    const [kind, piece] = [Object.keys(KINDS)[kinds[start] - 1], text.slice(start, end)];
    const part = kind ? h(`span.${kind}`, piece) : piece;
    parts.push(marked?.[start] && kind !== "comment" ? h("mark", part) : part);
    start = end;
  }
  return parts;
}
