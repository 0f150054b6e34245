// jest's `expect`, hardened against student code that tries to fool a matcher.
import { types } from "node:util";
import { jestExpect as expect } from "@jest/expect";
import type { MatcherContext, Tester } from "expect";
import type { Bridge } from "../../engine/bridge/bridge.ts";

type Matcher = (this: MatcherContext, ...args: unknown[]) => unknown;

export interface Judge {
  refuse(feature: string): never;
  bridge(): Bridge;
}

/** Where `expect` keeps its matchers and what `addEqualityTesters` adds. It has no way to take any back. */
const registry: { matchers: Record<string, Matcher>; customEqualityTesters: Tester[] } = Reflect.get(
  globalThis,
  Symbol.for("$$jest-matchers-object"),
);
let judge: Judge;

/** jest reads a property several times, and a getter that gave a new answer each time could equal anything. */
const steady = (matcher: Matcher): Matcher =>
  new Proxy(matcher, { apply: (...call) => judge.bridge().steadily(() => Reflect.apply(...call)) });

const MATCHERS = Object.fromEntries(
  Object.entries(registry.matchers).map(([name, matcher]) => {
    if (name.endsWith("Snapshot")) return [name, () => judge.refuse(name)];
    return [name, /Equal|With|MatchObject|Property/.test(name) ? steady(matcher) : matcher];
  }),
);

/** Only these can have a student's methods. */
const isForeign = (value: unknown): boolean => types.isProxy(value) || types.isNativeError(value);
const isIterable = (value: unknown): value is Iterable<never> => Symbol.iterator in Object(value);

/** jest takes a collection's word for its size and for what it has, so an empty look-alike would equal any set. */
const byMembers: Tester = function (a, b, testers) {
  if (isForeign(a) === isForeign(b)) return undefined;
  const [theirs, ours] = isForeign(a) ? [a, b] : [b, a];
  if (!isIterable(ours) || !("size" in Object(ours))) return undefined;
  // A student's own plain set or map crosses as a copy.
  if (ours.constructor === Set || ours.constructor === Map) return false;
  const members = (all: Iterable<never>): object =>
    types.isSet(ours) ? new Set(all) : types.isMap(ours) ? new Map(all) : [...all];
  return isIterable(theirs) && this.equals(members(theirs), members(ours), testers) ? undefined : false;
};

/** Readies `expect` for one run of a test file. Whatever the file adds to it ends with that run. */
export function lendExpect(to: Judge): Disposable {
  const before = { ...registry };
  const { assertionCalls } = expect.getState();
  judge = to;
  Object.assign(registry, { matchers: { ...MATCHERS }, customEqualityTesters: [byMembers] });
  return {
    [Symbol.dispose]() {
      Object.assign(registry, before);
      expect.setState({ assertionCalls });
    },
  };
}
