// What QuickJS lacks of the language. Each function runs inside the sandbox, where it travels as source text, so it uses
// nothing from outside its own body. It gives the values of its names, by name.
/* eslint-disable @typescript-eslint/no-explicit-any -- these work on whatever they are given, as built-ins do */
import type { Host } from "../sandbox/inside.ts";

type Values = Record<string, unknown>;

/** Puts a getter in the place of each name. The first one that is read brings in its addition. */
export function setUp(host: Host, additions: string[][], unwanted: string[]): void {
  const { defineProperty } = Object;
  const placeOf = (name: string): [owner: any, key: string] => {
    const path = name.split(".");
    return [path.slice(0, -1).reduce((owner: any, key) => owner[key], globalThis), path.at(-1)!];
  };
  for (const name of unwanted) Reflect.deleteProperty(...placeOf(name));
  // Node reports an overflow of the stack as a RangeError.
  Object.setPrototypeOf((globalThis as any).InternalError.prototype, RangeError.prototype);
  additions.forEach((names, index) => {
    let values: Values | undefined;
    for (const name of names) {
      const [owner, key] = placeOf(name);
      function set(this: object, value: unknown): void {
        defineProperty(this, key, { value, writable: true, configurable: true });
      }
      const get = (): unknown => {
        values ??= host.builtIn("" + index)(host) as Values;
        if (name in values) set.call(owner, values[name]);
        return owner[key];
      };
      defineProperty(owner, key, { get, set, configurable: true });
    }
  });
}

/** Closing one of QuickJS's iterator helpers throws if its source has no `return`, as an array's iterator has not. */
export function mendIterators(): void {
  const { apply } = Reflect;
  const helpers: any = Iterator.prototype;
  for (const name of ["map", "filter", "take", "drop", "flatMap"]) {
    const original = helpers[name];
    helpers[name] = function (this: any, argument: unknown) {
      const source = this.return
        ? this
        : { next: this.next.bind(this), return: () => ({ value: undefined, done: true }) };
      return apply(original, source, [argument]);
    };
  }
  (Iterator as any).concat = function* (...parts: Iterable<unknown>[]) {
    for (const part of parts) yield* part;
  };
}

/**
 * Node only ever asks a comparator whether a later item is below an earlier one, and QuickJS asks the opposite. With
 * `a < b ? -1 : 1`, and others that are not quite proper, the order depends on which is asked.
 */
export function mendSorting(): void {
  const { apply } = Reflect;
  const { from, prototype } = Array;
  const original = prototype.sort;
  function sort(this: any, compare?: (a: unknown, b: unknown) => number): any {
    if (typeof compare !== "function") return apply(original, this, [compare]);
    const items: unknown[] = [];
    const order: number[] = [];
    const { length } = this;
    let filled = 0;
    for (let at = 0; at < length; at++) {
      items[at] = this[at];
      if (at in this) filled++;
      if (items[at] !== undefined) order[order.length] = at;
    }
    const byPlace = (a: number, b: number): number =>
      (a < b ? compare(items[b], items[a]) : compare(items[a], items[b])) < 0 ? b - a : a - b;
    apply(original, order, [byPlace]);
    // After the items comes each undefined, and then each hole.
    for (let at = 0; at < length; at++) {
      if (at < filled) this[at] = items[order[at]];
      else delete this[at];
    }
    return this;
  }
  prototype.sort = sort;
  prototype.toSorted = function toSorted(compare) {
    return apply(sort, from(this), [compare]);
  };
}

export function console(host: Host, methods: string[]): Values {
  /** How many more parts of this value are shown. The limit also ends a cycle. */
  let room = 0;
  function written(value: any): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return `[Function ${value.name}]`;
    if (Object(value) !== value || value instanceof Error || value instanceof RegExp) return String(value);
    if (value.toJSON) return String(value.toJSON());
    const listed = (items: Iterable<any>, write = written): string => {
      const parts = [];
      for (const item of items) {
        parts.push(room-- > 0 ? write(item) : "...");
        if (room < 0) break;
      }
      return parts.join(", ");
    };
    if (value instanceof Map) return `Map {${listed(value, ([key, item]) => `${written(key)} => ${written(item)}`)}}`;
    if (value instanceof Set) return `Set {${listed(value)}}`;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${listed(value as any)}]`;
    return `{${listed(Object.keys(value), (key) => `${key}: ${written(value[key])}`)}}`;
  }
  const show = (value: unknown): string => {
    room = 50;
    try {
      return typeof value === "string" ? value : written(value);
    } catch {
      return "[object]";
    }
  };
  const print = (...values: unknown[]): void => void (host.wantsPrint() && host.print(values.map(show).join(" ")));
  const console: Values = {};
  for (const name of methods) console[name] = /^(time|count|clear|groupEnd)/.test(name) ? () => {} : print;
  console.assert = (holds: unknown, ...values: unknown[]) => void (holds || print("Assertion failed", ...values));
  return { console };
}

export function structuredClone(): Values {
  function clone(value: any, copies: Map<unknown, unknown>): unknown {
    if (Object(value) !== value && typeof value !== "symbol") return value;
    if (copies.has(value)) return copies.get(value);
    const is = (...kinds: any[]): boolean => kinds.some((kind) => value instanceof kind);
    const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    if (typeof value !== "object" || (!isPlain && is(Promise, WeakMap, WeakSet, WeakRef, Iterator))) {
      throw Object.assign(new Error(`${String(value)} could not be cloned.`), { name: "DataCloneError" });
    }
    const keep = <T>(copy: T): T => (copies.set(value, copy), copy);
    if (!isPlain) {
      if (is(Date)) return keep(new Date(value.getTime()));
      if (is(RegExp)) return keep(new RegExp(value.source, value.flags));
      if (is(Number, String, Boolean, BigInt)) return keep(Object(value.valueOf()));
      if (is(ArrayBuffer)) return keep(value.slice(0));
      if (ArrayBuffer.isView(value)) {
        const { buffer, byteOffset, byteLength, length = byteLength, [Symbol.toStringTag]: kind } = value as any;
        return keep(new (globalThis as any)[kind](clone(buffer, copies), byteOffset, length));
      }
      if (is(Map, Set)) {
        const copy: any = keep(is(Map) ? new Map() : new Set());
        for (const [key, item] of value.entries())
          (copy.set ?? copy.add).call(copy, clone(key, copies), clone(item, copies));
        return copy;
      }
      if (is(Error)) {
        const kinds = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
        const copy = keep(new (kinds.find(({ name }) => name === value.name) ?? Error)(value.message));
        if ("cause" in value)
          Object.defineProperty(copy, "cause", { value: clone(value.cause, copies), writable: true });
        return Object.assign(copy, { stack: value.stack });
      }
    }
    // Spreading keeps a key named __proto__ as a key.
    const copy = keep(Array.isArray(value) ? new Array(value.length) : { ...value });
    for (const key of Object.keys(value)) {
      const item = value[key];
      copy[key] = typeof item === "number" ? item : clone(item, copies);
    }
    return copy;
  }
  return {
    structuredClone(value: unknown, options?: { transfer?: ArrayBuffer[] }) {
      const copy = clone(value, new Map());
      for (const buffer of options?.transfer ?? []) buffer.transfer();
      return copy;
    },
  };
}

export function smallThings(): Values {
  let readings = 0;
  return {
    performance: { now: () => ++readings / 10 },
    queueMicrotask: (callback: () => void) => void Promise.resolve().then(() => callback()),
    "Error.captureStackTrace": (target: object) =>
      void Object.defineProperty(target, "stack", { value: new Error().stack, writable: true, configurable: true }),
    async "Array.fromAsync"(items: any, map?: (item: unknown, index: number) => unknown, self?: unknown) {
      const all: unknown[] = [];
      for await (const item of items[Symbol.asyncIterator] || items[Symbol.iterator] ? items : Array.from(items)) {
        all.push(map ? await map.call(self, item, all.length) : item);
      }
      return all;
    },
  };
}

export function disposal(): Values {
  const [dispose, asyncDispose] = [Symbol("Symbol.dispose"), Symbol("Symbol.asyncDispose")];
  const method = (owner: object, key: PropertyKey, value: unknown): void =>
    void Object.defineProperty(owner, key, { value, writable: true, configurable: true });
  class SuppressedError extends Error {
    constructor(error: unknown, suppressed: unknown, message?: string) {
      super(message);
      method(this, "error", error);
      method(this, "suppressed", suppressed);
    }
  }
  method(SuppressedError.prototype, "name", "SuppressedError");
  method(SuppressedError.prototype, "message", "");

  function stackClass(name: string, isAsync: boolean): unknown {
    class Stack {
      #actions: (() => unknown)[] | undefined = [];
      get disposed(): boolean {
        return !this.#actions;
      }
      get #open(): (() => unknown)[] {
        if (!this.#actions) throw new ReferenceError(`This ${name} has been disposed of.`);
        return this.#actions;
      }
      defer(action: () => unknown): void {
        if (typeof action !== "function") throw new TypeError(`${name} was given nothing to call.`);
        this.#open.push(action);
      }
      use(value: any): unknown {
        if (value != null) this.defer(((isAsync && value[asyncDispose]) || value[dispose])?.bind(value));
        return value;
      }
      adopt(value: unknown, action: (value: unknown) => unknown): unknown {
        this.defer(() => action(value));
        return value;
      }
      move(): Stack {
        const next = new Stack();
        [next.#actions, this.#actions] = [this.#open, undefined];
        return next;
      }
      static {
        const take = (stack: Stack): (() => unknown)[] =>
          ([, stack.#actions] = [stack.#actions ?? [], undefined])[0].reverse();
        const raise = (errors: unknown[]): void => {
          if (errors.length > 0) throw errors.reduce((earlier, error) => new SuppressedError(error, earlier));
        };
        function now(this: Stack): void {
          const errors = [];
          for (const action of take(this)) {
            try {
              action();
            } catch (error) {
              errors.push(error);
            }
          }
          raise(errors);
        }
        async function later(this: Stack): Promise<void> {
          const errors: unknown[] = [];
          for (const action of take(this)) await Promise.try(action).catch((error) => errors.push(error));
          raise(errors);
        }
        for (const key of isAsync ? ["disposeAsync", asyncDispose] : ["dispose", dispose]) {
          method(this.prototype, key, isAsync ? later : now);
        }
        method(this.prototype, Symbol.toStringTag, name);
        method(this, "name", name);
      }
    }
    return Stack;
  }

  method(Iterator.prototype, dispose, function (this: Iterator<unknown>) {
    this.return?.();
  });
  const asyncIterators = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}.prototype));
  method(asyncIterators, asyncDispose, async function (this: AsyncIterator<unknown>) {
    await this.return?.();
  });
  return {
    "Symbol.dispose": dispose,
    "Symbol.asyncDispose": asyncDispose,
    SuppressedError,
    DisposableStack: stackClass("DisposableStack", false),
    AsyncDisposableStack: stackClass("AsyncDisposableStack", true),
  };
}

/** A reviver's third argument, which holds a value's text, and `rawJSON`, which writes such text back. */
export function jsonSource(): Values {
  const { parse, stringify } = JSON;
  const raws = new WeakSet<object>();
  let hasRaws = false;
  const MARK = "\u0001raw\u0001";
  function withRaws(value: unknown, replacer: any, space?: string): string {
    const texts: string[] = [];
    const marked = function (this: unknown, key: string, given: unknown): unknown {
      const item = typeof replacer === "function" ? replacer.call(this, key, given) : given;
      return raws.has(item) ? MARK + (texts.push(item.rawJSON) - 1) : item;
    };
    const text =
      !hasRaws || Array.isArray(replacer) ? stringify(value, replacer, space) : stringify(value, marked, space);
    return text?.replace(/"\\u0001raw\\u0001(\d+)"/g, (_, index) => texts[index]);
  }
  JSON.stringify = withRaws as typeof stringify;
  JSON.parse = (text: string, reviver?: (...args: any[]) => unknown) => {
    if (typeof reviver !== "function" || reviver.length < 3) return parse(text, reviver);
    const root = { "": parse(text) };
    const quoted = String(text).replace(/("(?:\\.|[^"\\])*")(\s*:)?|[-+.\w]+/g, (all, _, colon) =>
      colon ? all : stringify(all),
    );
    const revive = (holder: any, key: string, source: any): unknown => {
      const value = holder[key];
      for (const inner of Object(value) === value ? Object.keys(value) : []) {
        if ((value[inner] = revive(value, inner, source?.[inner])) === undefined) delete value[inner];
      }
      return reviver.call(holder, key, value, typeof source === "string" ? { source } : {});
    };
    return revive(root, "", parse(quoted));
  };
  return {
    "JSON.rawJSON"(text: string) {
      if (Object(parse(text)) === parse(text) || /^\s|\s$|^[[{]/.test(text))
        throw new SyntaxError("Invalid value for JSON.rawJSON");
      const raw = Object.freeze({ __proto__: null, rawJSON: String(text) });
      raws.add(raw);
      hasRaws = true;
      return raw;
    },
    "JSON.isRawJSON": (value: object) => raws.has(value),
  };
}

export function atomics(): Values {
  const load = (array: any, index: number): any => {
    if (!(index in array)) throw new RangeError("Invalid atomic access index");
    return array[index];
  };
  const changing =
    (change: (...values: any[]) => unknown) =>
    (array: any, index: number, ...values: unknown[]) => {
      const old = load(array, index);
      array[index] = change(old, ...values);
      return old;
    };
  const wait = (array: any, index: number, value: unknown): string =>
    load(array, index) === value ? "timed-out" : "not-equal";
  const Atomics = {
    load,
    store: (array: any, index: number, value: unknown) => (load(array, index), (array[index] = value)),
    add: changing((a, b) => a + b),
    sub: changing((a, b) => a - b),
    and: changing((a, b) => a & b),
    or: changing((a, b) => a | b),
    xor: changing((a, b) => a ^ b),
    exchange: changing((_, value) => value),
    compareExchange: changing((old, expected, value) => (old === expected ? value : old)),
    isLockFree: (size: number) => [1, 2, 4, 8].includes(size),
    wait,
    waitAsync: (array: any, index: number, value: unknown) => ({ async: false, value: wait(array, index, value) }),
    notify: () => 0,
    pause() {},
    [Symbol.toStringTag]: "Atomics",
  };
  return { Atomics };
}

export function lastMatch(): Values {
  const { exec } = RegExp.prototype;
  let last = exec.call(/(?:)/, "")!;
  RegExp.prototype.exec = function (text) {
    const match = exec.call(this, text);
    last = match ?? last;
    return match;
  };
  const parts: Record<string, () => string | undefined> = {
    "input $_": () => last.input,
    "lastMatch $&": () => last[0],
    "lastParen $+": () => last.slice(1).at(-1),
    "leftContext $`": () => last.input.slice(0, last.index),
    "rightContext $'": () => last.input.slice(last.index + last[0].length),
  };
  for (let group = 1; group <= 9; group++) parts[`$${group}`] = () => last[group];
  for (const [names, part] of Object.entries(parts)) {
    for (const name of names.split(" ")) Object.defineProperty(RegExp, name, { get: () => part() ?? "" });
  }
  return {};
}

export function localeLists(): Values {
  return {
    "Array.prototype.toLocaleString"(this: any[], ...options: unknown[]) {
      return Array.from(this, (item) => item?.toLocaleString(...options)).join(",");
    },
  };
}
