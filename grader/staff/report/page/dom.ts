export type Child = Node | string | number | false | null | undefined | Child[];

type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

export function add(parent: Element, child: Child): void {
  if (Array.isArray(child)) child.forEach((one) => add(parent, one));
  else if (child || child === 0) parent.append(typeof child === "number" ? String(child) : child);
}

/** Makes an element from "tag.class.class". A string becomes a text node, so student text is never markup. */
export function h(name: string, ...parts: (Child | Attributes)[]): HTMLElement {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.classList.add(...classes);
  for (const part of parts) {
    if (part?.constructor !== Object) add(element, part as Child);
    else {
      for (const [key, value] of Object.entries(part as Attributes)) {
        if (typeof value === "function") element.addEventListener(key, value);
        // The page's policy allows no style attribute.
        else if (key.startsWith("--")) element.style.setProperty(key, String(value));
        else if (value !== undefined && value !== false) element.setAttribute(key, String(value));
      }
    }
  }
  return element;
}

/** In a field, typing goes on at the end. */
export function focusOn(control: HTMLElement | null, options?: FocusOptions): void {
  control?.focus(options);
  if (control instanceof HTMLInputElement && control.selectionStart !== null)
    control.selectionStart = control.value.length;
}

/** Draws afresh, and leaves the keyboard on the control that it was on. */
export function redraw(parent: HTMLElement, content: () => Child): void {
  const controls = (): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>("a, button, select, input")];
  const focused = document.activeElement as HTMLElement;
  const hadFocus = parent.contains(focused);
  const before = controls().indexOf(focused);
  parent.replaceChildren();
  add(parent, content());
  if (!hadFocus) return;
  const now = controls();
  const nameOf = (control?: HTMLElement): string | undefined => control && (control.ariaLabel ?? control.textContent);
  const same = (control?: HTMLElement): boolean => nameOf(control) === nameOf(focused);
  const again = same(now[before]) ? now[before] : (now.find(same) ?? parent);
  focusOn(again, { preventScroll: true });
}

export const heads = (...names: string[]): HTMLElement =>
  h(
    "thead",
    h(
      "tr",
      names.map((name) => h("th", name)),
    ),
  );
