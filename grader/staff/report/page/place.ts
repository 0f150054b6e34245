// Where the reader is. It lives in the address, so Back, a reload and a bookmark all work.
import { type Child, h } from "./dom.ts";

/** What narrows the table of students. */
const FILTERS = ["search", "check", "status", "label", "band", "only", "lead"] as const;
/** What the panel for one student shows. */
export const PANEL = ["student", "tab", "file", "version"] as const;

type Key =
  | "view"
  | "section"
  | "column"
  | "sort"
  | "question"
  | "task"
  | "whose"
  | "row"
  | (typeof FILTERS | typeof PANEL)[number];
export type Place = Partial<Record<Key, string>>;

export const place = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const without = (keys: readonly Key[]): Place => Object.fromEntries(keys.map((key) => [key, undefined]));

/** Another view, of the same section. */
export const view = (name: string, more: Place = {}): Place => ({ ...without(FILTERS), view: name, ...more });

export function address(changes: Place): string {
  const entries = Object.entries({ ...place(), ...changes }).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(entries)}`;
}

export function go(changes: Place): void {
  location.hash = address(changes);
}

/** Its address is worked out again on a click, since the place can change while the link stays. */
export function link(name: string, changes: Place, ...content: Child[]): HTMLElement {
  const anchor = h(
    name,
    { href: address(changes), click: () => anchor.setAttribute("href", address(changes)) },
    content,
  );
  return anchor;
}

export interface Choice {
  to: Place;
  text: Child;
  current: boolean;
}

export function choices(kind: "tabs" | "pills" | "menu", label: string, options: Choice[]): HTMLElement {
  const links = options.map(({ to, text, current }) => {
    const anchor = link("a", to, text);
    if (current) anchor.setAttribute("aria-current", "true");
    return anchor;
  });
  return h(`nav.${kind}`, { "aria-label": label }, links);
}
