/** The source with one edit for each pair: the text to find, which must occur exactly once, and its replacement. */
export function vary(source: string, ...pairs: string[]): string {
  if (pairs.length === 0) return source;
  const [from, to, ...rest] = pairs;
  const parts = source.split(from);
  if (parts.length !== 2) throw new Error(`"${from}" occurs ${parts.length - 1} times in:\n${source}`);
  return vary(parts.join(to), ...rest);
}
