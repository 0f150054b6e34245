// Turns values into messages and back. Every object that crosses gets an id, so it is the same object each time, and
// a copy is kept in step with its original. Both sides run this, so `wire` uses nothing from outside its own body.
// Its loops are plain, and it takes no array apart by a pattern, since iterators are slow in QuickJS.
import type { Shapes } from "./shapes.ts";

/** One object or symbol that has crossed. */
export interface Entry {
  /** Positive for the test's, negative for the student's. */
  id: number;
  value: object;
  /** A kind of copy, or "Symbol", or whatever `lend` called it. */
  kind: string;
  /** What the other side needs to make it. For a student's error, its stack. */
  head?: unknown;
  /** A copy's contents when the two sides last agreed, and how many values those were. */
  agreed?: string;
  size?: number;
  /** The number of the last message for which it was looked at. */
  seenFor?: number;
  /** The test during which it last crossed, or 0 if that was ever outside any test. */
  test?: number;
}

export interface WireOptions {
  inside: boolean;
  /** The path from `globalThis` to a built-in, which then stands for the other side's own. Only the outside has these. */
  pathOf?(value: unknown): string | undefined;
  /** What to tell the other side of an object that crosses by reference, or `undefined` to copy it. */
  lend(value: object): Pick<Entry, "kind" | "head"> | undefined;
  /** Makes what stands for such an object here. */
  borrow(kind: string, head: unknown): object;
}

export interface Wire {
  /** It empties both lists. `touched` are values that are not sent, but may have been changed. */
  pack(verb: string, values: unknown[], touched?: unknown[]): string;
  unpack(message: string): { verb: string; values: unknown[] };
  /** Makes a value the same as the one that the other side pairs under this id. */
  pair(id: number, value: object): void;
  entryOf(value: unknown): Entry | undefined;
  startTest(test: number): void;
}

export function wire({ kindOf, copiers }: Shapes, { inside, pathOf, lend, borrow }: WireOptions): Wire {
  type Node = { id: number; kind: string; head: unknown; contents?: string };
  type Message = { verb: string; values: unknown[]; nodes: Node[]; test: number; gone: number[] };
  /** Values that may be compared during one test, and for each further message, to find changes to kept copies. */
  const [FIRST_CREDIT, MORE_CREDIT, LARGE] = [20_000, 20, 100];
  const { parse, stringify } = JSON;
  const symbols = Symbol as unknown as Record<string, unknown>;
  const entries = new WeakMap<object, Entry>();
  const remember = entries.set.bind(entries);
  const byId = new Map<number, Entry>();
  /** The copies that both sides may still hold, and so change. */
  const shared = new Set<Entry>();
  /** Those of them that were compared for the message that is being packed. */
  const checked: Entry[] = [];
  let [lastId, messages, test, credit] = [0, 0, 0, FIRST_CREDIT];

  function keep(entry: Entry): Entry {
    remember(entry.value, entry);
    byId.set(entry.id, entry);
    if (entry.test !== 0) entry.test = test;
    if (entry.kind !== "Error" && copiers.has(entry.kind)) shared.add(entry);
    return entry;
  }

  function encode(value: unknown, found: Entry[]): unknown {
    if (typeof value === "number") {
      if (value - value === 0 && (value !== 0 || 1 / value > 0)) return value;
      return ["number", value === 0 ? "-0" : String(value)];
    }
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (value === undefined) return [];
    if (typeof value === "bigint") return ["bigint", String(value)];
    if (typeof value === "symbol") {
      const name = value.description?.slice("Symbol.".length) ?? "";
      if (symbols[name] === value) return ["well-known", name];
      if (Symbol.keyFor(value) !== undefined) return ["registered", value.description];
    }
    const path = pathOf?.(value);
    if (path) return ["built-in", path];
    let entry = entries.get(value as object);
    if (!entry) {
      const how = typeof value === "symbol" ? { kind: "Symbol", head: value.description } : lend(value as object);
      const kind = how?.kind ?? kindOf(value as object)!;
      const stack = inside && kind === "Error" ? String((value as Error).stack) : undefined;
      const head = how ? how.head : (stack ?? copiers.get(kind)!.head?.(value as never));
      entry = { id: inside ? --lastId : ++lastId, value: value as object, kind, head };
      remember(value as object, entry);
    }
    found.push(entry);
    return [entry.id];
  }

  function decode(item: unknown): unknown {
    if (typeof item !== "object" || item === null) return item;
    const { 0: tag, 1: text } = item as [unknown, string];
    if (tag === undefined) return undefined;
    if (typeof tag === "number") return byId.get(tag)!.value;
    if (tag === "number") return Number(text);
    if (tag === "bigint") return BigInt(text);
    if (tag === "registered") return Symbol.for(text);
    if (tag === "well-known") return typeof symbols[text] === "symbol" ? symbols[text] : Symbol(text);
    if (tag !== "built-in" || !inside) throw new TypeError("This is no value.");
    return text.split(".").reduce<unknown>((from, key) => Object(from)[key], globalThis);
  }

  function encodeAll(items: unknown[], found: Entry[]): unknown[] {
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if (typeof item !== "number" || !(item > 0 && item < 1e300)) items[at] = encode(item, found);
    }
    return items;
  }

  function decodeAll(items: unknown[]): unknown[] {
    for (let at = 0; at < items.length; at++) if (typeof items[at] === "object") items[at] = decode(items[at]);
    return items;
  }

  function contentsOf(entry: Entry, found: Entry[]): string | undefined {
    const items = copiers.get(entry.kind)?.read(entry.value as never);
    entry.size = items?.length;
    return items && stringify(encodeAll(items, found));
  }

  /** Lists these entries, and all that they hold, as far as the other side needs them. */
  function gather(found: Entry[], nodes: Node[], skipLarge: boolean): void {
    for (let at = 0; at < found.length; at++) {
      const entry = found[at];
      const isNew = !byId.has(entry.id);
      if (!isNew && (entry.seenFor === messages || !copiers.has(entry.kind) || (skipLarge && entry.size! > LARGE)))
        continue;
      keep(entry).seenFor = messages;
      const contents = contentsOf(entry, found);
      if (isNew || contents !== entry.agreed)
        nodes.push({ id: entry.id, kind: entry.kind, head: entry.head, contents });
      entry.agreed = contents;
      if (inside && shared.has(entry)) checked.push(entry);
    }
  }

  function sweep(nodes: Node[]): void {
    shared.forEach((entry) => {
      if (entry.test !== 0 && entry.test !== test) shared.delete(entry);
      else if (entry.seenFor !== messages) {
        if (contentsOf(entry, []) !== entry.agreed) gather([entry], nodes, false);
        else if (inside) checked.push(entry);
        credit -= entry.size! + 10;
      }
    });
  }

  /** QuickJS frees an object as soon as nothing holds it. So this finds the copies that the student did not keep. */
  function letGo(copies: Entry[]): number[] {
    const refs = copies.map((entry) => new WeakRef(entry.value));
    const gone = [];
    for (let at = 0; at < copies.length; at++) copies[at].value = copies;
    for (let at = 0; at < copies.length; at++) {
      copies[at].value = refs[at].deref()!;
      if (!copies[at].value) gone.push(forget(copies[at].id));
    }
    return gone;
  }

  function forget(id: number): number {
    shared.delete(byId.get(id)!);
    byId.delete(id);
    return id;
  }

  function startTest(next: number): void {
    if (next !== test) credit = FIRST_CREDIT;
    test = next;
  }

  function pack(verb: string, given: unknown[], touched?: unknown[]): string {
    const nodes: Node[] = [];
    const found: Entry[] = [];
    const values = encodeAll(given.splice(0), found);
    messages++;
    // A callback may be handed one large array again and again, as by `map`. Its changes are left to the sweep.
    gather(found, nodes, inside && verb === "apply");
    while (touched?.length) {
      const entry = entries.get(touched.pop() as object);
      if (shared.has(entry!)) gather([entry!], nodes, !inside);
    }
    credit += MORE_CREDIT;
    if (credit > 0 && shared.size > 0) sweep(nodes);
    return stringify({ verb, values, nodes, test, gone: checked.length > 0 ? letGo(checked.splice(0)) : [] });
  }

  /** Makes all the new objects before it fills any, since they may hold each other. */
  function receive(nodes: Node[]): void {
    const lists = nodes.map(({ contents }) => (contents ? (parse(contents) as unknown[]) : []));
    const fresh = nodes.map(({ id, kind, head }, at) => {
      if (!Array.isArray(lists[at]) || (!inside && !byId.has(id) && !(id < 0))) throw new TypeError("This is forged.");
      if (byId.has(id)) return false;
      const copy = copiers.get(kind)?.make(head as never, lists[at].length);
      const value = copy ?? (kind === "Symbol" ? Symbol(head as string) : borrow(kind, head));
      return !!keep({ id, value: value as object, kind, head });
    });
    nodes.forEach(({ id, contents }, at) => {
      const entry = fresh[at] ? byId.get(id)! : keep(byId.get(id)!);
      entry.agreed = contents;
      entry.size = lists[at].length;
      copiers.get(entry.kind)?.write(entry.value as never, decodeAll(lists[at]), fresh[at]);
    });
  }

  function unpack(text: string): Message {
    const message = parse(text) as Message;
    if (inside) startTest(message.test);
    if (message.nodes.length > 0) receive(message.nodes);
    if (!Array.isArray(message.values)) throw new TypeError("This is forged.");
    decodeAll(message.values);
    message.gone.forEach(forget);
    return message;
  }

  return {
    pack,
    unpack,
    startTest,
    pair: (id, value) => void keep({ id, value, kind: "pair" }),
    entryOf: (value) => entries.get(value as object),
  };
}
