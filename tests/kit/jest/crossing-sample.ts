// An assignment whose tests use all that crosses the wall. They pass under plain jest, and must pass in the sandbox.
export const crossing = {
  solution: `
import { Link } from "../../starter/provided/links.ts";
export const same = <T>(value: T): T => value;
export const copy = (value: unknown) => structuredClone(value);
export const LIMITS = Object.freeze({ least: 1 });
export let calls = 0;
export const bump = () => ++calls;
export enum Colour { Red, Green }
export default function greet(name: string) { console.log("hello", name); return name.length; }
export const roll = () => 1 + Math.floor(Math.random() * 6);
export const sortInPlace = (list: number[]) => void list.sort((a, b) => a - b);
export const sortBy = <T>(list: T[], order: (a: T, b: T) => number) => list.toSorted(order);
export const mapped = <T>(list: T[], change: (item: T, at: number, all: T[]) => T) => list.map(change);
export const call = (callback: (...args: any[]) => unknown, ...args: unknown[]) => callback(...args);
export const read = (holder: any, key: PropertyKey) => holder[key];
export const write = (holder: any, key: string, value: unknown) => void (holder[key] = value);
export const invoke = (holder: any, key: string) => holder[key]();
export const isA = (value: unknown, kind: any) => value instanceof kind;
export const match = (text: string) => /(?<digit>\\d)/.exec(text);
export const sum = (values: Iterable<number>) => [...values].reduce((a, b) => a + b, 0);
export const counter = () => ({ count: 0, add() { return ++this.count; }, get double() { return 2 * this.count; } });
export const link = (value: number, next?: Link) => new Link(value, next);
export const isLink = (value: unknown) => value instanceof Link;
const seen = new WeakSet<object>();
export const isNew = (value: object) => !seen.has(value) && !!seen.add(value);
export const withDefault = (value: unknown) => new Proxy({}, { get: () => value });
export function* countFrom(start: number): Generator<number, void, number | undefined> { for (;;) start += (yield start) ?? 1; }
export async function* ticks() { yield 1; yield 2; }
export async function later<T>(value: T | Promise<T>) { return await value; }
export async function failLater() { throw new Empty("later"); }
export const raise = (value: unknown) => { throw value; };
export const outOfRange = () => { throw new RangeError("too far", { cause: 7 }); };
export class Empty extends TypeError { code = 42; #secret = 1; get secret() { return this.#secret; } }
export class Bag extends Set<number> {}
export class Ticket { #count = 0; message: unknown = { text: "hi" }; get next() { return ++this.#count; } }
export class Countdown { value = 3; done = false; [Symbol.iterator]() { return this; } next() { this.done = --this.value === 0; return this; } }
export class Tally extends Map<string, number> { add(key: string) { this.set(key, (this.get(key) ?? 0) + 1); } }
export class Point {
  static origin = new Point(0, 0);
  constructor(readonly x: number, readonly y: number) { Object.freeze(this); }
}
export class Stack<T> {
  #items: T[];
  label = "";
  constructor(items: T[] = []) { this.#items = items; }
  get size() { return this.#items.length; }
  get items() { return this.#items; }
  push(item: T) { this.#items.push(item); return this; }
  pop() { if (!this.size) throw new Empty("empty"); return this.#items.pop(); }
  finish() { for (const item of this.#items.splice(0) as any[]) item.done = true; }
  *[Symbol.iterator]() { yield* this.#items; }
}
export abstract class Shape { name = "shape"; abstract area(): number; twice() { return 2 * this.area(); } }
`,
  files: {
    "starter/provided/links.ts": `export class Link { constructor(public value: number, public next?: Link) {} }`,
    "tests/public/crossing/helper.ts": `
import { Stack } from "../../../starter/crossing/code";
export const state = { runs: 0 };
export const stackOf = <T>(...items: T[]) => new Stack(items);`,
    "tests/public/crossing/data.json": `[1, 2]`,
  },
  tests: String.raw`
import { describe, expect, it, jest, test } from "@jest/globals";
import assert from "node:assert";
import * as fc from "fast-check";
import greet from "../../../starter/crossing/code.js";
import { Link } from "../../../starter/provided/links.ts";
import data from "./data.json";
import { stackOf, state } from "./helper";

const holes = [1, , 3];
test.each([
  ["undefined", undefined], ["NaN", NaN], ["minus zero", -0], ["infinity", -Infinity], ["bigint", 2n ** 70n],
  ["odd text", "\0\ud800é😀"], ["holes", holes], ["an undefined field", { a: undefined }], ["a date", new Date(5)],
  ["a map", new Map([[{ a: 1 }, [new Set([1])]]])], ["typed arrays", [Uint8Array.of(1), Float64Array.of(-0), BigInt64Array.of(1n)]],
  ["a pattern", /a+/gi], ["a key named proto", JSON.parse('{"__proto__":{"a":1}}')],
])("copies %s", (_, value) => expect(code.copy(value)).toStrictEqual(value));
test("copies cycles and long chains", () => {
  const loop: any = { list: [] };
  loop.list.push(loop);
  const back: any = code.copy(loop);
  expect(back).not.toBe(loop);
  expect(back.list[0]).toBe(back);
  let chain: any;
  for (let n = 0; n < 3000; n++) chain = { n, chain };
  expect(code.read(chain, "chain")).toBe(chain.chain);
});
test("keeps identity", () => {
  const [object, callback, symbol] = [{ a: [] }, () => 1, Symbol("mine")];
  for (const value of [object, object, callback, symbol, Symbol.for("shared"), Symbol.iterator]) expect(code.same(value)).toBe(value);
  expect(code.read(object, "a")).toBe(object.a);
  expect(code.read({ [symbol]: 1 }, symbol)).toBe(1);
  expect([code.isNew(object), code.isNew(object)]).toEqual([true, false]);
});
test("shows changes in place", () => {
  const list = [3, 1, 2];
  code.sortInPlace(list);
  expect(list).toEqual([1, 2, 3]);
  list.push(0);
  code.sortInPlace(list);
  expect(list).toEqual([0, 1, 2, 3]);
  expect(() => code.sortInPlace(Object.freeze([2, 1]) as number[])).toThrow(TypeError);
});
test("shows later changes to what was kept", () => {
  const jobs = [{ done: false }];
  const [first] = jobs;
  const stack = new code.Stack(jobs);
  stack.push({ done: false });
  expect(jobs).toHaveLength(2);
  stack.items.pop();
  expect(stack.size).toBe(1);
  stack.finish();
  expect([jobs, first]).toEqual([[], { done: true }]);
});
test("reads exports as they are now", () => {
  code.bump();
  expect([code.calls, code.Colour[1], Object.isFrozen(code.LIMITS)]).toEqual([1, "Green", true]);
  expect((code as any).absent).toBeUndefined();
});
test("keeps a match's other keys", () => expect({ ...code.match("a1") }).toMatchObject({ 0: "1", index: 1, groups: { digit: "1" } }));
describe("a class", () => {
  let stack: code.Stack<number>;
  const order: string[] = [];
  beforeAll(() => void order.push("all"));
  beforeEach(() => void (stack = stackOf(1, 2)));
  afterEach(() => void order.push("each"));
  it("has methods, getters and fields", () => {
    expect(stack.push(3)).toBe(stack);
    stack.label = "mine";
    expect([stack.size, code.read(stack, "label"), "push" in stack, Object.keys(stack)]).toEqual([3, "mine", true, ["label"]]);
    expect(stack).toBeInstanceOf(code.Stack);
    expect([...stack]).toEqual(data.concat(3));
  });
  it("runs hooks", () => expect([order, stack.size]).toEqual([["all", "each"], 2]));
  it("is compared by its fields", () => {
    expect(code.Point.origin).toStrictEqual(new code.Point(0, 0));
    expect(code.Point.origin).toEqual({ x: 0, y: 0 });
    expect(code.Point.origin).not.toStrictEqual({ x: 0, y: 0 });
    expect(Object.isFrozen(code.Point.origin)).toBe(true);
    expect(JSON.stringify(code.Point.origin)).toBe('{"x":0,"y":0}');
  });
  it("can be spied on", () => {
    const push = jest.spyOn(stack, "push");
    code.invoke(stack, "push");
    expect(push).toHaveBeenCalledTimes(1);
  });
  it("can be extended", () => {
    class Square extends code.Shape { side = 3; area() { return this.side ** 2; } }
    const square = new Square();
    expect([square.twice(), square.name, square instanceof Square, square instanceof code.Shape]).toEqual([18, "shape", true, true]);
  });
  it("can extend Map", () => {
    const tally = new code.Tally();
    tally.add("a");
    expect([tally instanceof Map, tally.size, [...tally]]).toEqual([true, 1, [["a", 1]]]);
  });
  it("can be provided", () => {
    expect(code.link(1, new Link(2))).toStrictEqual(new Link(1, new Link(2)));
    expect([code.link(1) instanceof Link, code.isLink(new Link(1))]).toEqual([true, true]);
  });
});
test("passes the test's own instances, getters and proxies", () => {
  class Clock { #now = 5; label = ""; now() { return this.#now; } }
  const clock = new Clock();
  code.write(clock, "label", "set");
  expect([code.invoke(clock, "now"), clock.label, code.isA(clock, Clock), code.read({ get a() { return 1; } }, "a")]).toEqual([5, "set", true, 1]);
  let reads = 0;
  expect(code.read(new Proxy([7], { get: (list, key) => (reads++, Reflect.get(list, key)) }), 0)).toBe(7);
  expect(reads).toBe(1);
});
test("returns objects with methods, and proxies", () => {
  const counter = code.counter();
  expect([counter.add(), counter.count, counter.double, (code.withDefault(4) as any).any]).toEqual([1, 1, 2, 4]);
});
test("steps through generators", async () => {
  const counting = code.countFrom(1);
  expect([counting.next().value, counting.next(5).value, counting.take(2).toArray()]).toEqual([1, 6, [7, 8]]);
  expect([code.sum((function* () { yield 2; yield 3; })()), code.sum(new Set([4]).values())]).toEqual([5, 4]);
  const ticks = [];
  for await (const tick of code.ticks()) ticks.push(tick);
  expect(ticks).toEqual([1, 2]);
});
test("calls back", () => {
  const callback = jest.fn((n: number) => code.same(n) + 1);
  expect(code.call(callback, 1)).toBe(2);
  expect(callback).toHaveBeenCalledWith(1);
  expect(code.call(Math.max, 1, 2)).toBe(2);
  expect(code.sortBy(["bb", "a"], (a, b) => a.length - b.length)).toEqual(["a", "bb"]);
  expect(code.mapped(Array(500).fill(1), (n) => n + 1)).toEqual(Array(500).fill(2));
});
test("awaits promises", async () => {
  expect(code.later(1)).toBeInstanceOf(Promise);
  await expect(code.later(new Promise((resolve) => setTimeout(resolve, 2, [1])))).resolves.toEqual([1]);
  await expect(code.failLater()).rejects.toThrow(code.Empty);
  await expect(code.later(Promise.reject(new RangeError("no")))).rejects.toBeInstanceOf(RangeError);
});
test("waits for done", (done) => void code.later(1).then((one) => (expect(one).toBe(1), done())));
test("throws errors of any class", () => {
  expect(code.outOfRange).toThrow(RangeError);
  expect(code.outOfRange).toThrow(new RangeError("too far", { cause: 7 }));
  expect(code.outOfRange).not.toThrow(TypeError);
  expect(() => stackOf().pop()).toThrow(code.Empty);
  expect(() => stackOf().pop()).toThrow(TypeError);
  expect(() => stackOf().pop()).toThrow(expect.objectContaining({ message: "empty", code: 42, secret: 1 }));
  expect(() => code.raise("text")).toThrow("text");
  class Mine extends Error {}
  expect(() => code.call(() => { throw new Mine(); })).toThrow(Mine);
  expect(code.isA(new Mine(), Mine)).toBe(true);
});
test("sees mocks of console and chance", () => {
  const [log, random] = [jest.spyOn(console, "log").mockImplementation(() => {}), jest.spyOn(Math, "random").mockReturnValue(0.99)];
  expect([greet("Ada"), code.roll()]).toEqual([3, 6]);
  expect(log.mock.calls).toEqual([["hello", "Ada"]]);
  jest.restoreAllMocks();
});
test("compares honest collections and getters as jest does", () => {
  expect(new code.Bag([1, 2])).toEqual(new code.Bag([2, 1]));
  expect(new code.Bag([1, 2])).not.toEqual(new Set([1, 2]));
  expect(new code.Countdown()).toEqual(new code.Countdown());
  const ticket = new code.Ticket();
  expect(ticket).toMatchObject({ message: { text: "hi" } });
  expect([ticket.next, ticket.next]).toEqual([1, 2]);
});
test("extends expect", () => {
  expect.extend({ toBeOdd: (n) => ({ pass: n % 2 === 1, message: () => "" }) });
  expect.assertions(1);
  (expect(code.same(1)) as any).toBeOdd();
});
test("runs fast-check and assert", () => {
  fc.assert(fc.property(fc.array(fc.integer()), (list) => assert.deepEqual(code.sortBy(list, (a, b) => a - b), list.toSorted((a, b) => a - b))));
});
test("has helpers that run afresh", () => expect(++state.runs).toBe(1));
test.failing("can be known to fail", () => expect(code.same(1)).toBe(2));
`,
};
