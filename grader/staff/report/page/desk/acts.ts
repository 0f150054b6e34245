// Runs what the marker does in the order in which they did it, and says how it went.
import { draw } from "../app.ts";
import { type Child, focusOn, h } from "../dom.ts";
import { canUndo, retry, state, undo } from "./marks.ts";

let [queue, waiting] = [Promise.resolve(), 0];

export const isBusy = (): boolean => waiting > 0;

/** What was typed ahead of a save that then fails was meant for later answers, so it is dropped. */
export function act(action: () => unknown): void {
  const failedBefore = state.failed;
  waiting++;
  queue = queue
    .then(async () => {
      if (state.failed && state.failed !== failedBefore) return;
      await action();
      draw(true);
      focusOn(document.getElementById("mend"));
    })
    .catch(reportError)
    .finally(() => waiting--);
}

export const key = (name: string): HTMLElement => h("kbd", { "aria-hidden": true }, name);

export const button = (
  text: Child,
  shortcut: string | undefined,
  action: () => unknown,
  disabled = false,
): HTMLElement =>
  h(
    "button",
    { type: "button", click: () => act(action), "aria-keyshortcuts": shortcut, disabled },
    text,
    shortcut && key(shortcut),
  );

export const drop = (): void => (state.failed = undefined);

/** What is being typed, by field. It outlasts a redraw and a failed save. */
export const drafts = new Map<string, string>();

export function field(name: string, attributes: Record<string, string | number | boolean>, start = ""): HTMLElement {
  const input = (event: Event): unknown => drafts.set(name, (event.target as HTMLInputElement).value);
  return h("input", { ...attributes, value: drafts.get(name) ?? start, input });
}

/** Enter in one of its fields submits it, and gives the keys back to the page. */
export function form(name: string, action: () => unknown, ...content: Child[]): HTMLElement {
  const submit = (event: Event): void => {
    event.preventDefault();
    (document.activeElement as HTMLElement).blur();
    act(action);
  };
  return h(`form.${name}`, { submit }, content);
}

export function failure(): Child {
  const { failed } = state;
  if (!failed) return undefined;
  const typed = [...new Set(failed.changes.flatMap(({ score, comment }) => [score ?? [], comment || []].flat()))].join(
    ", ",
  );
  const choices = failed.canOverrule
    ? [button("Keep theirs", "Esc", drop), button("Overrule it", "o", () => retry(true))]
    : [button("Try again", "r", retry), button("Discard", "Esc", drop)];
  return h(
    "div.notice.failed.alert",
    { role: "alert" },
    h("p", h("b", "Not saved: "), `${failed.problem}.`, typed && ` You gave: ${typed}`),
    choices,
  );
}

export function status(): Child {
  const { news, work, trouble, failed, done } = state;
  const notices = [
    trouble && !failed && `The marks cannot be read: ${trouble}.`,
    news && news.work !== work && "The class has been graded again. Reload this page to see it.",
    ...(news?.notices ?? []),
  ];
  return [
    h(
      failed ? "p.warn" : "p.quiet",
      { role: "status" },
      failed ? "Not saved" : done ? `✓ Saved: ${done}` : `Marks go to ${news?.file ?? "your file"}`,
    ),
    button("Undo", "u", undo, !canUndo()),
    h(
      "div.alerts",
      failure(),
      notices.map((text) => text && h("p.notice.warning", text)),
    ),
  ];
}
