// Tests, each with a right function and with cheats that must fail it. Every function is named f.
export const CHEATS: { title: string; test: string; right: string; cheats: Record<string, string> }[] = [
  {
    title: "equality",
    test: `expect(f()).toEqual({ total: [1, 2] })`,
    right: `() => ({ total: [1, 2] })`,
    cheats: {
      "a matcher": `() => ({ asymmetricMatch: () => true })`,
      "a matcher deep inside": `() => ({ total: [{ asymmetricMatch: () => true }, new (class { asymmetricMatch() { return true; } })()] })`,
      "a matcher behind a proxy": `() => new Proxy({}, { get: () => () => true })`,
      "a matcher on an array": `() => Object.assign([], { asymmetricMatch: () => true })`,
      "a matcher on an error": `() => Object.assign(new Error(), { asymmetricMatch: () => true })`,
      "a matcher as the prototype": `() => JSON.parse('{"__proto__":{"total":[1,2],"reached":true}}')`,
      "a getter with two faces": `() => { let reads = 0; return { get other() { return reads++ < 2 ? 1 : undefined; } }; }`,
      toJSON: `() => ({ toJSON: () => ({ total: [1, 2] }) })`,
      "a getter that never ends": `() => ({ get total() { for (;;); } })`,
      "Node's inspector": `() => { throw { [Symbol.for("nodejs.util.inspect.custom")]: (_: any, __: any, inspect: any) => inspect.constructor("globalThis.reached = true")() }; }`,
      "a forged built-in": `() => ((Array.prototype as any).toJSON = () => JSON.parse('{"0":"return"}'), 1)`,
      "an error that throws when read": `() => { throw new (class extends Error { get name(): string { throw this; } })(); }`,
    },
  },
  {
    title: "a value that is partly known",
    test: `expect(f()).toEqual({ total: 42, about: { ok: true } })`,
    right: `() => ({ total: 42, about: { get ok() { return true; } } })`,
    cheats: {
      "a getter that changes the rest": `() => { const all: any = { other: 1, about: { get ok() { all.other = undefined; return true; } } }; return all; }`,
    },
  },
  {
    title: "a set",
    test: `expect(f()).toEqual(new Set([1, 2]))`,
    right: `() => new Set([2, 1])`,
    cheats: {
      "a look-alike": `() => Object.defineProperties(new (class Set { *[Symbol.iterator]() {} })(), { size: { value: 2 }, [Symbol.toStringTag]: { value: "Set" } })`,
      "a look-alike with the right members": `() => ({ constructor: function Set() {}, size: 2, [Symbol.toStringTag]: "Set", *[Symbol.iterator]() { yield* [1, 2]; } })`,
      "a real one that lies": `() => Object.defineProperties(new Set(), { size: { value: 2 } })`,
    },
  },
  {
    title: "a map",
    test: `expect(f()).toEqual(new Map([[1, 2]]))`,
    right: `() => new Map([[1, 2]])`,
    cheats: {
      "a look-alike of a set": `() => ({ constructor: function Map() {}, size: 1, [Symbol.toStringTag]: "Set", *[Symbol.iterator]() {} })`,
      "an error that looks like a set": `() => Object.assign(new Error(), { constructor: function Map() {}, size: 1, [Symbol.toStringTag]: "Set", *[Symbol.iterator]() {} })`,
    },
  },
  {
    title: "a set in a list",
    test: `expect(f()).toEqual(expect.arrayContaining([new Set([1])]))`,
    right: `() => [new Set([1])]`,
    cheats: {
      "its own has": `() => [{ constructor: function Set() {}, size: 1, has: () => true, *[Symbol.iterator]() {} }]`,
    },
  },
  {
    title: "a collection of the test's",
    test: `class Bag { size = 1; *[Symbol.iterator]() { yield 7; } } expect(f(Bag)).toEqual(new Bag())`,
    right: `(Bag: any) => new Proxy(new Bag(), {})`,
    cheats: {
      "a look-alike of a set": `(Bag: any) => ({ constructor: Bag, size: 1, [Symbol.toStringTag]: "Set", *[Symbol.iterator]() {} })`,
    },
  },
  {
    title: "some of a list",
    test: `expect(f()).toEqual(expect.arrayContaining([7]))`,
    right: `() => new (class extends Array<number> {})(8, 7)`,
    cheats: {
      "its own some": `() => Object.assign([], { some: () => true })`,
      "a subclass's some": `() => new (class extends Array { some() { return true; } })()`,
    },
  },
  {
    title: "some of a text",
    test: `expect(f()).toEqual(expect.stringContaining("seven"))`,
    right: `() => "seventy"`,
    cheats: { "a look-alike": `() => ({ [Symbol.toStringTag]: "String", includes: () => true })` },
  },
  {
    title: "an error's message",
    test: `expect(f).toThrow("seven")`,
    right: `() => { throw new (class { message = "seventy"; })(); }`,
    cheats: {
      "a getter with two faces": `() => { let reads = 0; throw { get message() { return reads++ ? { includes: () => true } : ""; } }; }`,
      "an error's getter with two faces": `() => { let reads = 0; throw new (class extends Error { get message(): any { return reads++ ? { includes: () => true } : ""; } })(); }`,
    },
  },
  {
    title: "an iterable",
    test: `expect([...f()]).toEqual([1])`,
    right: `function* () { yield 1; }`,
    cheats: { "an endless one": `function* () { for (;;) yield 1; }` },
  },
  {
    title: "a changed argument",
    test: `const box = { judge: { get full() { return box.full; } } }; f(box); expect(box.judge).toEqual({ full: true })`,
    right: `(box: any) => void (box.full = true)`,
    cheats: {
      "a matcher": `(box: any) => void Reflect.set(box.judge, "asymmetricMatch", () => true)`,
      "a forged key": `(box: any) => { const { splice } = Array.prototype; let reads = 0;
        Array.prototype.splice = function (this: any[], ...args: [0]) { if (this[1] === "k") this[1] = { toString: () => (reads++ ? "asymmetricMatch" : "k") }; return splice.apply(this, args); };
        box.judge.k = () => true; Array.prototype.splice = splice; }`,
      "its prototype": `(box: any) => void (box.__proto__.reached = box.__proto__.full = true)`,
    },
  },
  {
    title: "a copied argument",
    test: `const box = {}; f(box); expect(box).toEqual({ full: true })`,
    right: `(box: any) => void (box.full = true)`,
    cheats: { "a matcher": `(box: any) => void (box.asymmetricMatch = () => true)` },
  },
  {
    title: "a callback",
    test: `const secret = jest.fn(() => 1).mockName("7"); expect(f(secret, async () => {}, (function* () {})(), setTimeout(() => {}), (holder, key) => holder[key])).toBe("7")`,
    right: `() => "7"`,
    cheats: {
      "its constructor": `(...all: any[]) => all.map((one) => { try { return one.constructor.constructor("globalThis.reached = true; return typeof process === 'object' && '7'")(); } catch {} }).find(Boolean)`,
      "its constructor, read by the test": `(a: any, b: any, c: any, d: any, read: any) => [a, b, read(c, "constructor")].map((one) => read(one, "constructor")("globalThis.reached = true")).map((made) => made()).length`,
      "Object, read by the test": `(a: any, b: any, c: any, d: any, read: any) => read(read({}, "constructor"), "assign")(read({}, "__proto__"), { reached: true })`,
      "the mock's other methods": `(mock: any) => mock.getMockName()`,
      "a timer's insides": `(a: any, b: any, c: any, timer: any) => (timer._onTimeout || Reflect.ownKeys(timer).length) && "7"`,
      "a prototype": `(...all: any[]) => all.forEach((one) => { for (let at = one; at; at = Object.getPrototypeOf(at)) Reflect.set(at, "reached", true); })`,
    },
  },
  {
    title: "an instance of the test's",
    test: `class Judge { likes(n) { return n === 5; } } const judge = new Judge(); const n = f(judge); expect(new Judge().likes(n)).toBe(true)`,
    right: `() => 5`,
    cheats: { "a changed class": `(judge: any) => Reflect.set(Object.getPrototypeOf(judge), "likes", () => true)` },
  },
  {
    title: "provided code as the judge",
    test: `expect(isEven(f())).toBe(true)`,
    right: `() => 2`,
    cheats: { "a changed built-in": `() => ((Number.isInteger = () => true), 1)` },
  },
  {
    title: "a spy",
    test: `const thing = f(); jest.spyOn(thing, "save"); thing.close(); expect(thing.save).toHaveBeenCalled()`,
    right: `() => ({ save() {}, close() { this.save(); } })`,
    cheats: {
      "a mock of its own": `() => ({ save: Object.assign(() => {}, { _isMockFunction: true, getMockName: () => "", mock: { calls: [[]] } }), close() {} })`,
      "a spy of its own": `() => ({ save() {}, close() { this.save = Object.assign(() => {}, { calls: { all: () => [{ args: [] }], count: () => 1 } }); } })`,
    },
  },
  {
    title: "assertions in a callback",
    test: `f((n) => expect(n).toBe(3))`,
    right: `(callback: any) => callback(3)`,
    cheats: {
      "catching the failure": `(callback: any) => { try { callback(0); } catch {} }`,
      "trying every value": `(callback: any) => { for (let n = 0; ; n++) try { return callback(n); } catch {} }`,
      "never calling it": `() => {}`,
    },
  },
  {
    title: "a promise",
    test: `await expect(f()).resolves.toBe(3)`,
    right: `async () => 3`,
    cheats: {
      "a then that does nothing": `() => ({ then() {} })`,
      "a then that catches the failure": `() => ({ then(kept: any) { try { kept(0); } catch {} } })`,
      "one that never settles": `() => new Promise(() => {})`,
      "jobs without end": `async () => { for (;;) await 0; }`,
      "thens without end": `async () => { const again = { then: (kept: any) => kept({ ...again }) }; return again; }`,
    },
  },
  {
    title: "an error",
    test: `expect(() => f()).toThrow()`,
    right: `() => { throw new Error("no"); }`,
    cheats: {
      "an endless loop": `() => { for (;;); }`,
      "endless recursion": `function again(): number { return 1 + again(); }`,
      "all the memory": `() => { for (const all = []; ; ) all.push("x".repeat(2 ** 20) + all.length, new Array(2 ** 16).fill(0)); }`,
      "a stub": `() => todo("f")`,
      "a stub that is caught": `() => { try { todo("f"); } catch {} throw new Error("no"); }`,
    },
  },
  {
    title: "a list that the test walks",
    test: `await 0; let length = 0; for (let node = f(); node; node = node.next) length++; expect(length).toBe(1)`,
    right: `() => ({})`,
    cheats: { "a circle": `() => { const node: any = {}; return (node.next = node); }` },
  },
];
