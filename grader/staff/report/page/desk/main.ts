// The report, with marking in it.
import { currentView, draw, VIEWS } from "../app.ts";
import { focusOn } from "../dom.ts";
import { extras } from "../extras.ts";
import { panel } from "../panel.ts";
import { act, drafts, drop, isBusy, status } from "./acts.ts";
import { bankOf, COMMENT_KEYS, mendLast, startMending, toggle } from "./comments.ts";
import { give, leftToMark, marking, step } from "./marking.ts";
import { catchUp, retry, state, undo, updates } from "./marks.ts";
import { override, replay } from "./override.ts";
import { moveTo, spot, type Stop, TASKS } from "./tasks.ts";

/** How often, in milliseconds, other markers' work is fetched. */
const EVERY = 2000;

const view = { title: "Marking", show: marking, count: leftToMark };
if (TASKS.length > 0) VIEWS.unshift(view);
Object.assign(extras, { status, override, replay, marked: ({ id }: { id: string }) => updates.get(id) });

const focus = (selector: string): void => focusOn(document.querySelector<HTMLElement>(selector));
const isTyping = (): boolean => !!document.activeElement?.matches("input");

function nextIn<T>(list: T[], at: number, by: number): T {
  return list[(at + by + list.length) % list.length];
}

/** The stop is looked up when the key's turn comes, so a marker can type ahead of the saves. */
const atStop = (action: (stop: Stop) => unknown) => (): void =>
  act(() => {
    const { stops, at } = spot();
    return stops[at] && action(stops[at]);
  });

const otherTask = (by: number) => (): void => act(() => moveTo(nextIn(TASKS, TASKS.indexOf(spot().task), by)));

const otherFile = (by: number) => (): void => {
  const files = [...document.querySelectorAll<HTMLElement>('.review [aria-label="Files"] a')];
  nextIn(
    files,
    files.findIndex((file) => file.ariaCurrent),
    by,
  )?.click();
};

function otherSection(): void {
  const menu = document.querySelector(".top select") as HTMLSelectElement | null;
  if (!menu) return;
  menu.selectedIndex = (menu.selectedIndex + 1) % menu.length;
  menu.dispatchEvent(new Event("change"));
}

const ANYWHERE = new Map<string, () => void>([
  ["u", () => act(undo)],
  ["r", () => state.failed && act(retry)],
  ["o", () => state.failed && act(() => retry(true))],
]);

const MARKING = new Map<string, () => void>([
  ...[..."123456789"].map(
    (key, at) => [key, atStop((stop) => stop.row.levels[at] && give(stop, stop.row.levels[at].score))] as const,
  ),
  ...COMMENT_KEYS.map(
    (key, at) => [key, atStop((stop) => bankOf(stop)[at] && toggle(stop, bankOf(stop)[at]))] as const,
  ),
  ["x", atStop((stop) => give(stop, null))],
  ["e", atStop(mendLast)],
  ["c", () => focus("#comment")],
  ["w", () => focus("#who")],
  ["m", () => focus("#other")],
  ["j", () => act(() => step(1))],
  ["k", () => act(() => step(-1))],
  ["n", otherTask(1)],
  ["p", otherTask(-1)],
  ["h", otherFile(-1)],
  ["l", otherFile(1)],
  ["v", () => act(otherSection)],
]);

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && (!panel.open || state.failed)) {
    // Or it would close the panel too.
    event.preventDefault();
    if (isTyping()) (document.activeElement as HTMLElement).blur();
    else drop();
    return act(() => startMending());
  }
  // A key that is held down must not mark answers that nobody has read.
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping()) return;
  const action =
    ANYWHERE.get(event.key) ?? (currentView() === view && !panel.open && state.news && MARKING.get(event.key));
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("beforeunload", (event) => {
  if (state.failed || isBusy() || drafts.get("comment")) event.preventDefault();
});

let isStale = false;

async function keepUp(): Promise<void> {
  if (!isBusy() && (await catchUp())) isStale = true;
  // A redraw would take the caret from a field, and close what is open in a student's panel.
  if (isStale && !isTyping() && !isBusy() && !panel.open) {
    isStale = false;
    draw(true);
  }
  setTimeout(keepUp, EVERY);
}

void catchUp().then(() => {
  draw();
  setTimeout(keepUp, EVERY);
});
