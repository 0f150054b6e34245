import { todo } from "../provided/todo.ts";

/**
 * A pile of items: the last one in is the first one out.
 *
 * - Build it from links: small objects that each hold one item and point to the link below.
 *   Do not keep the items in an array, a Map, a Set or a numbered table.
 * - It holds any number of items, of any kind: 0, "", false and undefined are items too, and so is a repeat.
 *   What comes out is the very item that went in, not a copy.
 * - On an empty stack, `pop` and `peek` return `undefined` and change nothing.
 * - Each stack has its own items.
 *
 * Example: after push("a") and push("b"), size() is 2, peek() is "b", and three pops give "b", "a" and undefined.
 *
 * Try it: npm run check nine/stack
 */
export class Stack<T> {
  // Your fields go here.

  /** Puts an item on top. */
  push(item: T): void {
    todo("Stack.push");
  }

  /** Takes the top item off, and returns it. */
  pop(): T | undefined {
    return todo("Stack.pop");
  }

  /** Returns the top item, and leaves it there. */
  peek(): T | undefined {
    return todo("Stack.peek");
  }

  /** How many items it holds. */
  size(): number {
    return todo("Stack.size");
  }
}
