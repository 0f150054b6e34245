// Which values are copied across the sandbox's wall, and how. Both sides run this, the inside from its source text, so
// `shapes` uses nothing from outside its own body.

/** How one kind of object is taken apart into a flat list of values, and put together again. */
export interface Copier<T = never> {
  /** What `make` needs, as JSON. */
  head?(value: T): unknown;
  make(head: never, size: number): object;
  read(value: T): unknown[];
  /** The list may be a forgery, so this touches nothing but `value`. */
  write(value: T, items: unknown[], isNew: boolean): void;
}

export interface Shapes {
  /** The kind of copy that an object crosses as. One that has none crosses by reference. */
  kindOf(value: object): string | undefined;
  copiers: Map<string, Copier>;
  /** The built-in prototypes that each side has its own of, by name. */
  prototypes: Map<unknown, object>;
  names: Map<unknown, string>;
}

/** `admits` says whether a property that comes from the other side may be seen on this one. */
export function shapes(admits: (key: PropertyKey, value: unknown, holder: object) => boolean): Shapes {
  type Bag = Record<PropertyKey, unknown>;
  type Numbers = { [index: number]: unknown; length: number };
  const { keys, getOwnPropertySymbols, getOwnPropertyDescriptor, getPrototypeOf, isFrozen, isExtensible } = Object;
  const builtIn = globalThis as unknown as Record<string, new (length: number) => Numbers>;
  const typedArrays = "Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float16 Float32 Float64 BigInt64 BigUint64"
    .split(" ")
    .map((name) => `${name}Array`);
  const errors = ["", "Type", "Range", "Syntax", "Reference", "Eval", "URI", "Aggregate"].map((name) => `${name}Error`);
  const others = "Object Function Array Iterator Map Set WeakMap WeakSet Date RegExp Promise ArrayBuffer".split(" ");
  const known = [...typedArrays, ...errors, ...others].filter((name) => builtIn[name]);
  const prototypes = new Map<unknown, object>(known.map((name) => [name, builtIn[name].prototype]));
  const names = new Map<unknown, string>(known.map((name) => [builtIn[name].prototype, name]));

  const lockOf = (value: object): number => (isExtensible(value) ? 0 : isFrozen(value) ? 2 : 1);
  const lock = (value: object, how: unknown): unknown => how && (how === 2 ? Object.freeze : Object.seal)(value);
  function keysOf(value: object): PropertyKey[] {
    const symbols = getOwnPropertySymbols(value);
    if (symbols.length === 0) return keys(value);
    return [...keys(value), ...symbols.filter((key) => getOwnPropertyDescriptor(value, key)?.enumerable)];
  }
  function withPairs(items: unknown[], value: Bag, own = keysOf(value)): unknown[] {
    for (let at = 0; at < own.length; at++) items.push(own[at], value[own[at]]);
    return items;
  }
  // Defined and never assigned, so that a key such as `__proto__` is only a key.
  function define(target: object, key: unknown, value: unknown, enumerable = true): void {
    if (!admits(key as PropertyKey, value, target)) return;
    Reflect.defineProperty(target, key as PropertyKey, { value, enumerable, writable: true, configurable: true });
  }
  function writePairs(value: object, items: unknown[], from: number, isNew: boolean): void {
    if (!isNew) for (const key of keysOf(value)) Reflect.deleteProperty(value, key);
    for (let at = from; at < items.length; at += 2) define(value, items[at], items[at + 1]);
  }
  const numbers = (make: (length: number) => object, view: (value: never) => Numbers): Copier => ({
    make: (_, size) => make(size),
    read: (value) => Array.from(view(value)),
    write: (value, items) => Uint8Array.prototype.set.call(view(value), items as number[]),
  });

  const table: Record<string, Copier> = {
    Object: {
      head: (value: Bag) => getPrototypeOf(value) === null,
      make: (isBare: boolean) => (isBare ? Object.create(null) : {}),
      read: (value: Bag) => withPairs([lockOf(value)], value),
      write(value: Bag, items, isNew) {
        writePairs(value, items, 1, isNew);
        lock(value, items[0]);
      },
    },
    // An array with holes, or with keys besides its indices, is written as a length and pairs.
    Array: {
      make: () => [],
      read(value: unknown[] & Bag) {
        const own = keysOf(value);
        const isDense =
          own.length === value.length && (own.length === 0 || own[own.length - 1] === `${own.length - 1}`);
        const start: unknown[] = [lockOf(value), isDense ? null : value.length];
        return isDense ? start.concat(value) : withPairs(start, value, own);
      },
      write(value: unknown[], items, isNew) {
        if (!isExtensible(value) && isFrozen(value)) return;
        const isDense = typeof items[1] !== "number";
        Reflect.set(value, "length", isDense ? items.length - 2 : items[1]);
        if (isDense) for (let at = 2; at < items.length; at++) value[at - 2] = items[at];
        else writePairs(value, items, 2, isNew);
        lock(value, items[0]);
      },
    },
    Map: {
      make: () => new Map(),
      read: (value: Map<unknown, unknown>) => [...value].flat(),
      write(value: Map<unknown, unknown>, items) {
        value.clear();
        for (let at = 0; at < items.length; at += 2) value.set(items[at], items[at + 1]);
      },
    },
    Set: {
      make: () => new Set(),
      read: (value: Set<unknown>) => [...value],
      write(value: Set<unknown>, items) {
        value.clear();
        for (const item of items) value.add(item);
      },
    },
    Date: {
      make: () => new Date(0),
      read: (value: Date) => [value.getTime()],
      write: (value: Date, [time]) => value.setTime(time as number),
    },
    RegExp: {
      head: ({ source, flags }: RegExp) => [source, flags],
      make: ([source, flags]: string[]) => new RegExp(source, flags),
      read: (value: RegExp) => [value.lastIndex],
      write: (value: RegExp, [lastIndex]) => Reflect.set(value, "lastIndex", lastIndex),
    },
    // A real error, whose class may be one of the other side's.
    Error: {
      make: () => new Error(),
      read(value: Error & Bag) {
        const prototype = getPrototypeOf(value);
        const quiet = ["message", "cause", "errors"].filter((key) => {
          return getOwnPropertyDescriptor(value, key)?.enumerable === false;
        });
        const start = withPairs([names.get(prototype) ?? prototype, quiet.length], value, quiet);
        return withPairs(
          start,
          value,
          keysOf(value).filter((key) => key !== "stack"),
        );
      },
      write(value: Error, items, isNew) {
        const pairsAt = 2 + 2 * ((items[1] as number) & 3);
        writePairs(value, items, pairsAt, isNew);
        for (let at = 2; at < pairsAt; at += 2) define(value, items[at], items[at + 1], false);
        if (isNew) Object.setPrototypeOf(value, prototypes.get(items[0]) ?? (items[0] as object));
      },
    },
    ArrayBuffer: numbers(
      (length) => new ArrayBuffer(length),
      (value) => new Uint8Array(value),
    ),
  };
  for (const name of typedArrays) {
    table[name] = numbers(
      (length) => new builtIn[name](length),
      (value) => value,
    );
  }
  const copiers = new Map(Object.entries(table));

  function isData(value: object, key: PropertyKey): boolean {
    const { get, set, enumerable, value: held } = getOwnPropertyDescriptor(value, key)!;
    return !get && !set && enumerable === true && typeof held !== "function";
  }
  function kindOf(value: object): string | undefined {
    if (Error.isError(value)) return "Error";
    const prototype = getPrototypeOf(value);
    const name = prototype === null ? "Object" : names.get(prototype);
    if (name === "Object") return Reflect.ownKeys(value).every((key) => isData(value, key)) ? name : undefined;
    if (name === "Array") return Array.isArray(value) ? name : undefined;
    // The prototype of a class that extends Map is no map.
    return name !== "Error" && copiers.has(name!) && !Object.hasOwn(value, "constructor") ? name : undefined;
  }
  return { kindOf, copiers, prototypes, names };
}
