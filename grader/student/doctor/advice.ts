/** What doctor found, and the one thing to type. */
export interface Advice {
  what: string;
  next: string;
  /** Nothing is wrong: `next` is only how to go on. */
  well?: boolean;
}

/** A name as it must be typed in a shell. */
export const quoted = (name: string): string =>
  /^[\w./][\w./-]*$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;

/** A few names, one on each line. */
export function listed(names: string[]): string {
  const shown = names.length > 6 ? [...names.slice(0, 5), `and ${names.length - 5} more`] : names;
  return shown.map((name) => `\n    ${name}`).join("");
}
