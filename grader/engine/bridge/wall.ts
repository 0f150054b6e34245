// Limits what student code can reach of the test's values, and which of its own properties the test gets to see.
import { types } from "node:util";
import { runInNewContext } from "node:vm";

type Bag = Record<string, unknown>;

const isObject = (value: unknown): value is Bag => Object(value) === value;

/** Each of the language's own objects and functions, with where it is kept. */
const builtIns: { holder: Bag; key: string; value: unknown; path: string }[] = [];
const paths = new Map<unknown, string>([[globalThis, "globalThis"]]);
const holders: [Bag, string, string[]][] = [
  [globalThis, "", runInNewContext("Object.getOwnPropertyNames(globalThis)")],
];
for (const [holder, prefix, keys] of holders) {
  for (const key of keys) {
    const value: unknown = Object.getOwnPropertyDescriptor(holder, key)?.value;
    const path = prefix + key;
    if (!isObject(value) || paths.has(value) || path === "console") continue;
    paths.set(value, path);
    builtIns.push({ holder, key, value, path });
    if (!prefix || key === "prototype") holders.push([value, `${path}.`, Object.getOwnPropertyNames(value)]);
  }
}
// These constructors compile code as `Function` does, but are no globals.
for (const made of [async () => {}, function* () {}, async function* () {}]) paths.set(made.constructor, "Function");

/** No built-in of Node's is ever lent. The sandbox uses its own of the same path. */
export const pathOf = (value: unknown): string | undefined => paths.get(value);

/** A built-in that a test has mocked. Code in the sandbox would not see the mock. */
export const replacedBuiltIn = (): string | undefined =>
  builtIns.find(({ holder, key, value, path }) => holder[key] !== value && path !== "Math.random")?.path;

/** With one of these, a value would tell jest that it is a matcher, a mock or a special kind of collection. */
const CLAIMS = /^(asymmetricMatch|\$\$typeof|isEqualNode|matcherResult|_isMockFunction|@@__IMMUTABLE_.*)$/;

/** Those that have shown a `message` that is text. `toThrow` checks that, then reads it again and calls its `includes`. */
const withText = new WeakSet<object>();

export function admits(key: PropertyKey, value: unknown, holder?: object): boolean {
  // jest would take it for a string or a number, and call its methods.
  if (key === Symbol.toStringTag) return value !== "String" && value !== "Number";
  // Node calls such a method with objects of its own.
  if (typeof key === "symbol") return !Symbol.keyFor(key)?.startsWith("nodejs.");
  if (typeof key !== "string") return false;
  // `arrayContaining` and `arrayOf` leave their verdicts to these.
  if (key === "some" || key === "every") return !Array.isArray(holder);
  if (key === "message" && isObject(holder)) {
    if (typeof value === "string") withText.add(holder);
    return !isObject(value) || !withText.has(holder);
  }
  // A function whose `calls` has methods would pass for a spy.
  if (key === "calls" && typeof holder === "function" && isObject(value)) {
    return Array.isArray(value) && !types.isProxy(value) && !("all" in value);
  }
  return !CLAIMS.test(key);
}

const ITERATING = new Set<unknown>(["next", "return", "throw", Symbol.iterator, Symbol.asyncIterator]);

/**
 * Student code may look into what the test itself made: its object literals, proxies, classes and their instances. It
 * may call a function and step through an iterator. Anything else, such as a timer, it can only hand back.
 */
export class Wall {
  readonly #isTestCode: (text: string) => boolean;
  readonly #isTheirs: (value: unknown) => boolean;
  readonly #open = new WeakMap<object, boolean>();

  constructor(isTestCode: (text: string) => boolean, isTheirs: (value: unknown) => boolean) {
    this.#isTestCode = isTestCode;
    this.#isTheirs = isTheirs;
  }

  opens(target: object, key?: PropertyKey): boolean {
    if (!isObject(target) || this.#isTheirs(target)) return false;
    if (this.#open.getOrInsertComputed(target, () => this.#isTheTests(target))) return true;
    if (typeof target === "function") return key === "name" || key === "length";
    return ITERATING.has(key) && typeof target.next === "function";
  }

  /** A class and its prototype stay as they are, since the test may judge by them. */
  yields(target: object): boolean {
    if (!this.opens(target) || typeof target === "function") return false;
    return types.isProxy(target) || !Object.hasOwn(target, "constructor");
  }

  #isTheTests(target: object): boolean {
    if (typeof target === "function") return /^class\b/.test(sourceOf(target)) && this.#isTestCode(sourceOf(target));
    if (types.isProxy(target)) return true;
    const prototype = Object.getPrototypeOf(target);
    if (this.#isTheirs(prototype)) return true;
    const own: unknown = Object.getOwnPropertyDescriptor(target, "constructor")?.value;
    if (own) return typeof own === "function" && this.#isTestCode(sourceOf(own));
    if (prototype && prototype !== Object.prototype) return !pathOf(prototype) && this.opens(prototype);
    return Reflect.ownKeys(target).some((key) => Object.prototype.propertyIsEnumerable.call(target, key));
  }
}

const sourceOf = (callable: object): string => Function.prototype.toString.call(callable);
