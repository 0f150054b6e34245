/** What doctor found, and the one thing to type. */
export interface Advice {
  what: string;
  next: string;
  /** Nothing is wrong: `next` is only how to go on. */
  well?: boolean;
}

/** A few names, one on each line. */
export function listed(names: string[]): string {
  const shown = names.length > 6 ? [...names.slice(0, 5), `and ${names.length - 5} more`] : names;
  return shown.map((name) => `\n    ${name}`).join("");
}
