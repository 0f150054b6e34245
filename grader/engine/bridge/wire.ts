// Turns values into messages and back. Every object that crosses gets an id, so it is the same object each time, and
// a copy is kept in step with its original. Both sides run this, so `wire` uses nothing from outside its own body.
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
  type Node = [id: number, kind: string, head: never, contents?: string];
  /** Values that may be compared during one test, and for each further message, to find changes to kept copies. */
  const [FIRST_CREDIT, MORE_CREDIT, LARGE] = [20_000, 20, 100];
  const { parse, stringify } = JSON;
  const symbols = Symbol as unknown as Record<string, unknown>;
  const entries = new WeakMap<object, Entry>();
  const remember = entries.set.bind(entries);
  const byId = new Map<number, Entry>();
  /** The copies that both sides may still hold, and so change. */
  const shared = new Set<Entry>();
  let [lastId, test, credit] = [0, 0, FIRST_CREDIT];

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
    const [tag, text] = item as [unknown, string];
    if (tag === undefined) return undefined;
    if (typeof tag === "number") return byId.get(tag)!.value;
    if (tag === "number") return Number(text);
    if (tag === "bigint") return BigInt(text);
    if (tag === "registered") return Symbol.for(text);
    if (tag === "well-known") return typeof symbols[text] === "symbol" ? symbols[text] : Symbol(text);
    if (tag !== "built-in" || !inside) throw new TypeError("This is no value.");
    return text.split(".").reduce<unknown>((from, key) => Object(from)[key], globalThis);
  }

  function contentsOf(entry: Entry, found: Entry[]): string {
    const items = copiers.get(entry.kind)!.read(entry.value as never);
    for (let at = 0; at < items.length; at++) items[at] = encode(items[at], found);
    entry.size = items.length;
    return stringify(items);
  }

  /** Lists these entries, and all that they hold, as far as the other side needs them. */
  function gather(found: Entry[], seen: Set<Entry>, nodes: unknown[], skipLarge: boolean): void {
    for (let at = 0; at < found.length; at++) {
      const entry = found[at];
      const isNew = !byId.has(entry.id);
      if (seen.has(entry) || (skipLarge && !isNew && entry.size! > LARGE)) continue;
      seen.add(keep(entry));
      const contents = copiers.has(entry.kind) ? contentsOf(entry, found) : undefined;
      if (isNew || contents !== entry.agreed) nodes.push([entry.id, entry.kind, entry.head, contents]);
      entry.agreed = contents;
    }
  }

  function sweep(seen: Set<Entry>, nodes: unknown[], checked: Entry[]): void {
    for (const entry of shared) {
      if (entry.test !== 0 && entry.test !== test) shared.delete(entry);
      else if (!seen.has(entry)) {
        if (contentsOf(entry, []) !== entry.agreed) gather([entry], seen, nodes, false);
        else checked.push(entry);
        credit -= entry.size! + 10;
      }
    }
  }

  /** QuickJS frees an object as soon as nothing holds it. So this finds the copies that the student did not keep. */
  function letGo(checked: Entry[]): number[] {
    const copies = checked.filter((entry) => shared.has(entry));
    const refs = copies.map((entry) => new WeakRef(entry.value));
    for (const entry of copies) entry.value = copies;
    copies.forEach((entry, at) => (entry.value = refs[at].deref()!));
    return copies.filter((entry) => !entry.value).map(({ id }) => forget(id));
  }

  function forget(id: number): number {
    shared.delete(byId.get(id)!);
    byId.delete(id);
    return id;
  }

  function startTest(next: number): void {
    if (next !== test) [test, credit] = [next, FIRST_CREDIT];
  }

  function pack(verb: string, values: unknown[], touched: unknown[] = []): string {
    const [sent, changed, nodes, checked]: [Entry[], Entry[], unknown[], Entry[]] = [[], [], [], []];
    const seen = new Set<Entry>();
    const items = values.splice(0).map((value) => encode(value, sent));
    touched.splice(0).forEach((value) => shared.has(entries.get(value as object)!) && encode(value, changed));
    // A callback may be handed one large array again and again, as by `map`. Its changes are left to the sweep.
    gather(sent, seen, nodes, inside && verb === "apply");
    gather(changed, seen, nodes, !inside);
    credit += MORE_CREDIT;
    if (credit > 0 && shared.size > 0) sweep(seen, nodes, checked);
    return stringify([verb, items, nodes, test, inside && shared.size > 0 ? letGo([...seen, ...checked]) : []]);
  }

  function unpack(message: string): ReturnType<Wire["unpack"]> {
    const [verb, items, nodes, theirTest, gone] = parse(message) as [string, unknown[], Node[], number, number[]];
    if (inside) startTest(theirTest);
    const lists = nodes.map(([, , , contents]) => [...(contents ? (parse(contents) as unknown[]) : [])]);
    const fresh = nodes.map(([id, kind, head], at) => {
      if (byId.has(id)) return false;
      if (!inside && !(id < 0)) throw new TypeError("This id is not theirs to give.");
      const copy = copiers.get(kind)?.make(head, lists[at].length);
      const value = copy ?? (kind === "Symbol" ? Symbol(head) : borrow(kind, head));
      return !!keep({ id, value: value as object, kind, head });
    });
    nodes.forEach(([id, , , contents], at) => {
      const entry = keep(byId.get(id)!);
      if (!copiers.has(entry.kind)) return;
      const parts = lists[at].map(decode);
      [entry.agreed, entry.size] = [contents, parts.length];
      copiers.get(entry.kind)!.write(entry.value as never, parts, fresh[at]);
    });
    const values = items.map(decode);
    gone.forEach(forget);
    return { verb, values };
  }

  return {
    pack,
    unpack,
    startTest,
    pair: (id, value) => void keep({ id, value, kind: "pair" }),
    entryOf: (value) => entries.get(value as object),
  };
}
