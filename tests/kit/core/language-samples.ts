// Small modules that are both JavaScript and TypeScript. Each calls `say` with things that must come out as in Node.
const ITERATORS = ["", ".map((x) => x)", ".filter((x) => x)", ".drop(1)", ".take(2)", ".flatMap((x) => [x, x])"]
  .flatMap((helper) => ["[1, 2, 3].values()", "counted()"].map((source) => source + helper))
  .concat("Iterator.concat([1], counted())");

const VALUES = `[1, "1", 0, -0, NaN, null, undefined, [], {}, [1, 2], [1], [, 1], [undefined, 1], { a: 1 }, { a: "1" }, { a: 1, b: 2 },
  new (class { a = 1 })(), new Set([1, 2]), new Set([2, 1]), new Set([{ a: 1 }]), new Map([[1, 2]]), new Map([[1, 3]]), new Date(0),
  new Date(1), /a/g, /a/, new Error("a"), new TypeError("a"), Uint8Array.of(1, 2), Int8Array.of(1, 2)]`;

export const SAMPLES: Record<string, string> = {
  "arrays, maps and sets": `say([3, 1, 2].toSorted(), [1, 2].findLast((x) => x < 2), [1, 2].with(0, 5), [...Map.groupBy([1, 2, 3], (x) => x % 2)]);
    say([...new Set([1]).union(new Set([2]))], new Map().getOrInsert(1, 2), Math.f16round(1.337), RegExp.escape("a.b"), Error.isError(1));
    say("sumPrecise" in Math, "groupBy" in Set);`,
  "sorting with a comparator that is not quite proper": `const pairs = (length = 0) => Array.from({ length }, (_, at) => [(at * 7) % 5, at]);
    for (const [below, same, above] of [[-1, 0, 1], [-1, 1, 1], [-1, -1, 1], [-1, 0, 0], [0, 0, 1]]) {
      const compare = (a = 0, b = 0) => (a < b ? below : a > b ? above : same);
      for (const length of [2, 9, 200]) say(pairs(length).sort((a, b) => compare(a[0], b[0])).join(" "));
      say([5, 3, 8, 1].toSorted(compare), [...Uint8Array.of(5, 3, 8, 1).toSorted(compare)]);
    }
    const holey = [3, , undefined, 1]; say(Object.entries(holey.toSorted((a = 0, b = 0) => a - b)), Object.entries(holey.sort((a = 0, b = 0) => a - b)));
    say([10, 9].sort(), [...Uint8Array.of(10, 9).toSorted()], thrown(() => Object.freeze(Object([2, 1])).sort(() => -1)));`,
  "iterators that are closed early": `function* counted() { try { yield* [1, 2, 3]; } finally { say("closed"); } }
    ${ITERATORS.map((it) => `{ const [a] = ${it}; say(a, ${it}.find((x) => x), ${it}.every((x) => !x), ${it}.take(1).toArray(), [...${it}]); }`).join("\n")}`,
  structuredClone: `const inner = { n: NaN }, all = { a: inner, b: inner, m: new Map([[inner, new Set([1n])]]), d: new Date(5), r: /a/g, e: new RangeError("x"), t: Int16Array.of(1, -2), h: [, 1] };
    const copy = structuredClone(Object.assign(all, { all }));
    say(copy.a === copy.b, copy.a === inner, copy.all === copy, copy.m.get(copy.a)?.has(1n), +copy.d, String(copy.r), String(copy.e), [...copy.t], 0 in copy.h);
    class Cell { n = 1; grow() {} }
    say(structuredClone(new Cell()) instanceof Cell, structuredClone(new Cell()), structuredClone([[1], [2]]));
    say(thrown(() => structuredClone({ f() {} })), thrown(() => structuredClone(Symbol())), thrown(() => structuredClone(Promise.resolve())));`,
  "using and stacks": `const opened = (name = "") => ({ [Symbol.dispose]() { say(name); } });
    { using a = opened("a"), b = opened("b"); using stack = new DisposableStack(); stack.use(opened("c")); stack.adopt(4, say); stack.defer(() => say("e")); }
    say(thrown(() => { using bad = { [Symbol.dispose]() { throw new RangeError(); } }; throw new TypeError(); }));
    { await using stack = new AsyncDisposableStack(); stack.defer(async () => say("late")); stack.use(opened("f")); await using moved = stack.move(); say(stack.disposed); }
    { using it = (function* () { try { yield 1; } finally { say("closed"); } })(); it.next(); }`,
  "await outside any function": `queueMicrotask(() => say("first")); say("before"); await (null); say(await Array.fromAsync([1, Promise.resolve(2)], (x) => x * 2));
    for await (const x of (async function* () { yield 3; })()) say(x);
    say(await Promise.try(() => 4), import.meta.main, typeof import.meta.url, performance.now() < performance.now());`,
  Temporal: `const day = Temporal.PlainDate.from("2024-02-29"), later = day.add({ years: 1 });
    say(later, later instanceof Temporal.PlainDate, later.dayOfWeek, day.until(later).days, Temporal.PlainDate.compare(day, later), \`\${new Temporal.Duration(1, 2)}\`);
    say(day.toZonedDateTime("Indian/Maldives").epochNanoseconds + "", new Date(7).toTemporalInstant(), day.toLocaleString(), Temporal.Now.timeZoneId());
    say(Temporal.Now.plainDateISO().year > 2000, Temporal.Now.instant() instanceof Temporal.Instant, thrown(() => Temporal.PlainTime.from("25:00")), thrown(() => +day));`,
  locales: `say((1234567.891).toLocaleString(), (0.5).toLocaleString("de-DE", { style: "percent" }), (10n ** 9n).toLocaleString(), [1000, 2000].toLocaleString());
    say(["b", "A", "a", "é", "Z"].sort((a, b) => a.localeCompare(b)), ["10", "9"].sort(new Intl.Collator("en", { numeric: true }).compare), "i".toLocaleUpperCase("tr"));
    say([1, 1e6].map(Intl.NumberFormat(undefined, { notation: "compact" }).format), new Intl.NumberFormat().formatToParts(-1.5), new Intl.ListFormat().format(new Set("abc")));
    say(new Date(0).toLocaleDateString(), new Intl.DateTimeFormat("en-GB").format(1e12), new Intl.PluralRules().select(1), new Intl.Locale("en").maximize().region);
    say([...new Intl.Segmenter().segment("a👩‍👩‍👧")].length, new Intl.Segmenter().segment("ab").containing(1)?.segment, thrown(() => new Intl.Collator("?")));`,
  encodings: `const bytes = new TextEncoder().encode("é\\0✓"), into = new Uint8Array(4);
    say([...bytes], bytes.toBase64(), bytes.toHex(), new TextDecoder().decode(Uint8Array.fromBase64("w6k=").buffer), [...Uint8Array.fromHex("ff00")]);
    say(into.setFromHex("0102"), [...into], new TextEncoder().encodeInto("abc", into.subarray(2)), [...into], thrown(() => Uint8Array.fromHex("x")));`,
  "JSON's source text": `say(JSON.parse('{"a": [1.50, "x:y", true], "1e3": 12345678901234567890}', (key, value, { source }) => source ?? value));
    say(JSON.stringify({ big: JSON.rawJSON("12345678901234567890") }), JSON.isRawJSON({}), JSON.parse("[1]"));`,
  "old and rare": `/(b)(c)/.test("abcd"); say(RegExp.$1, RegExp.lastMatch, RegExp.rightContext); "x1".replace(/(\\d)/, ""); say(RegExp.$1);
    const shared = new Int32Array(new SharedArrayBuffer(8)); say(Atomics.add(shared, 0, 2), Atomics.compareExchange(shared, 0, 2, 5), Atomics.load(shared, 0));
    class Mine extends Error { constructor() { super("mine"); Error.captureStackTrace(this, Mine); } } say(String(new Mine()), "@ts-ignore");`,
  recursion: `function depth(n = 0) { const a = n, b = n, c = n; if (n < 7000) depth(a + b - c + 1); else say(n); } depth();
    function endless() { endless(); } try { endless(); } catch (error) { say(error instanceof RangeError); }`,
  "node:assert": `import assert, { deepStrictEqual } from "node:assert"; import strict from "node:assert/strict";
    const [left, right] = [${VALUES}, ${VALUES}];
    for (const same of [assert.equal, assert.deepEqual, deepStrictEqual, strict.notEqual, strict.notDeepEqual]) {
      for (const a of left) say(right.map((b) => (thrown(() => Reflect.apply(same, null, [a, b])) ? "-" : "+")).join(""));
    }
    const boom = () => { throw new TypeError("boom"); };
    for (const expected of [TypeError, RangeError, /boom/, /bang/, { message: /oo/ }, { name: "Error" }]) say(thrown(() => assert.throws(boom, expected)));
    say(thrown(() => assert.throws(() => {})), thrown(() => assert(0)), thrown(() => assert.ok(0, new RangeError())), thrown(() => assert.match("a", /b/)));
    for (const part of [{ a: [1, 3] }, { a: [3, 1] }, { c: 1 }]) say(thrown(() => assert.partialDeepStrictEqual({ a: [1, 2, 3], b: 1 }, part)));
    await assert.rejects(async () => boom(), TypeError); await assert.doesNotReject(async () => {});`,
};

/** A sample as a whole module, whose export `said` is JSON. */
export const moduleOf = (sample: string) => `const sayings = new Array();
function say(...values/*: unknown[]*/) { sayings.push(values); }
function thrown(code/*: () => unknown*/) { try { code(); return ""; } catch (error) { return Object(error).name; } }
${sample}
export const said = JSON.stringify(sayings);`;
