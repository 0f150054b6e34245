// The bridge's end inside the sandbox. Student code can tamper with all of it, so wall.ts trusts no message from here.
import type { Guest, GuestTools } from "../sandbox/inside.ts";
import { link } from "./link.ts";
import { shapes } from "./shapes.ts";
import { wire } from "./wire.ts";

type Parts = { shapes: typeof shapes; wire: typeof wire; link: typeof link };

/** It travels as source text, so it uses nothing from outside its own body. */
function guest(tools: GuestTools, parts: Parts): ReturnType<Guest> {
  type Bag = Record<string, unknown>;
  const always = (): boolean => true;
  const known = parts.shapes(always);
  const promises = Promise.prototype;
  const originals = new Map<string, unknown>();
  /** An error in loading a file ends the session, which then says what was wrong with it. */
  let loading = false;

  // Nothing else tells a student's proxy from the plain data behind it.
  const proxies = new WeakSet<object>();
  globalThis.Proxy = new Proxy(Proxy, {
    construct(original, [target, traps]) {
      const made = new original(target, traps);
      proxies.add(made);
      return made;
    },
  });

  const end = parts.link(known, (options) => parts.wire(known, options), {
    inside: true,
    post: tools.send,
    isProxy: (value) => proxies.has(value),
    isPromise: (value) => Object.getPrototypeOf(value) === promises,
    admits: always,
    opens: always,
    yields: always,
    isFatal: (error) =>
      loading ||
      (Error.isError(error) && /^(stack overflow|Maximum call stack size exceeded|out of memory)$/.test(error.message)),
    services: {
      /** A file's exports, then each one's name and, if it is a function, which cannot change, its value. */
      require(file: string) {
        tools.wrap<(stub: string) => unknown>("provided/todo.ts", "todo", (todo) => (stub) => {
          end.ask("todo", stub);
          return todo(stub);
        });
        loading = true;
        const exports = tools.require(file);
        loading = false;
        const names = Object.keys(exports);
        return [exports, ...names.flatMap((name) => [name, typeof exports[name] === "function" && exports[name]])];
      },
      pair(file: string, name: string, id: number) {
        const twin = tools.require(file)[name] as ObjectConstructor;
        end.pair(id, twin);
        end.pair(id + 1, twin.prototype);
      },
      replace(owner: "console" | "Math", key: string, mock: unknown) {
        const holder = globalThis[owner] as unknown as Bag;
        if (!originals.has(key)) originals.set(key, holder[key]);
        holder[key] = mock ?? originals.get(key);
      },
    },
  });

  // The test still holds what it passed in, so a student's weak collection must not lose that.
  const kept: unknown[] = [];
  for (const [holder, method] of [
    [WeakMap, "set"],
    [WeakMap, "getOrInsert"],
    [WeakMap, "getOrInsertComputed"],
    [WeakSet, "add"],
  ] as unknown as [{ prototype: Record<string, (...args: unknown[]) => unknown> }, string][]) {
    const original = holder.prototype[method];
    holder.prototype[method] = function (...args) {
      if (end.entryOf(args[0])) kept.push(args[0]);
      return original.apply(this, args);
    };
  }
  return end.serve;
}

export const GUEST = `(tools) => (${guest})(tools, { shapes: ${shapes}, wire: ${wire}, link: ${link} })`;
