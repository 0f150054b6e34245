// How far each view was scrolled and unfolded, so that Back and a reload return to the same spot.
import { add, h } from "./dom.ts";
import { address, PANEL, without } from "./place.ts";

const KEY = `report ${location.pathname}`;

function recalled(): [string, number][] {
  try {
    addEventListener("pagehide", () => sessionStorage.setItem(KEY, JSON.stringify([...memory])));
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    // A browser that blocks storage still remembers until the next reload.
    return [];
  }
}

export const memory = new Map(recalled());

/** The address without what the student's panel adds. */
export const viewAddress = (): string => address(without(PANEL));

/**
 * Puts the first few items into `list`, and gives a button for more. A whole large class is slow to lay out. `name`
 * tells the list from the others in its view.
 */
export function paged<T>(
  name: string,
  list: HTMLElement,
  items: T[],
  show: (item: T) => HTMLElement,
  first: number,
): HTMLElement {
  const [step, key] = [300, `${name} ${viewAddress()}`];
  const click = (): void => {
    more(step)?.querySelector("a")?.focus();
    memory.set(key, shown);
  };
  const button = h("button.more", { click });
  let shown = 0;
  function more(size: number): HTMLElement | undefined {
    const added = items.slice(shown, (shown += size)).map(show);
    add(list, added);
    const left = items.length - shown;
    button.textContent = left > step ? `Show ${step} more of ${left}` : `Show ${left} more`;
    button.hidden = left <= 0;
    return added[0];
  }
  more(memory.get(key) ?? first);
  return button;
}

/** Scrolls a box to where it was under this key, or else to `start`, once it is in the page. */
export function keepingScroll(box: HTMLElement, key: string, start = (): number => 0): HTMLElement {
  queueMicrotask(() => (box.scrollTop = memory.get(key) ?? start()));
  box.addEventListener("scroll", () => box.isConnected && memory.set(key, box.scrollTop));
  return box;
}
