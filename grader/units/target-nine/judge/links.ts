// Whether a Stack is linked is judged by what runs, since private fields and closures cannot be inspected.
import { type Driver, type Failure, fault, type Subject, type Tried } from "guesswork";
import { STACK } from "./mistakes.ts";
import type { Script } from "./script.ts";
import { stack } from "./stack.ts";

/**
 * Watches every way of adding to an array or a table, for one that already held three items when a push first touched
 * it. A link holds one, and a list that is built for a moment, to be printed, starts with none.
 */
const watchPushes: Driver<number> = (tools, pushes) => {
  class Item {}
  const touched: unknown[] = [];
  const { apply, defineProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
  let touches = 0;
  let watching = false;
  let together = false;

  const notice = (holder: object): void => {
    if (!watching) return;
    watching = false;
    if (!touched.slice(0, touches).includes(holder)) {
      defineProperty(touched, touches++, { value: holder, configurable: true, writable: true, enumerable: true });
      const contents = holder instanceof Map || holder instanceof Set ? [...holder] : Object.values(holder);
      // An entry may be the item, or a small object around it.
      const holdsItem = (entry: unknown): boolean =>
        [entry, ...Object.values(Object(entry))].some((part) => part instanceof Item);
      if (contents.filter(holdsItem).length >= 3) together = true;
    }
    watching = true;
  };
  for (const prototype of [Array.prototype, Map.prototype, Set.prototype]) {
    for (const key of ownKeys(prototype)) {
      const method: unknown = getOwnPropertyDescriptor(prototype, key)?.value;
      if (typeof method !== "function" || key === "constructor") continue;
      const value = function (this: object, ...args: unknown[]): unknown {
        notice(this);
        for (let i = 0; key === "concat" && i < args.length; i++) notice(Object(args[i]));
        return apply(method, this, args);
      };
      defineProperty(prototype, key, { value });
    }
  }
  // This sees `items[count] = item`, whether items is an array or a plain object.
  defineProperty(Object.prototype, pushes - 1, {
    set(this: object, value: unknown) {
      notice(this);
      defineProperty(this, pushes - 1, { value, configurable: true, writable: true, enumerable: true });
    },
  });

  const pile = new (tools.load<new () => { push(item: Item): void }>("target-nine/stack.ts", "Stack"))();
  for (let i = 0; i < pushes; i++) {
    touches = 0;
    watching = true;
    pile.push(new Item());
    watching = false;
  }
  tools.report(together);
};

export const stackInside: Subject<Script> = {
  ...stack,
  run: (work, [{ steps }]) => work.run("Stack", watchPushes, steps.length),
};

export function isLinked(tried: Tried<Script>): Failure | undefined {
  if (tried.seen === false) return undefined;
  const note = "After these, one array or table held all the items.";
  return fault(tried, STACK.notLinked, `Stack ${STACK.notLinked.summary}.`, { note });
}
