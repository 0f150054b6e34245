// The students' language, as one list. The sandbox and the type check read it, and `npm run language` writes the editor's
// files and the tables of docs/language.md from it.
import * as own from "./additions.ts";
import { assert, ASSERT_TYPES } from "./assert.ts";
import { borrowing } from "./borrowed.ts";

export const TARGET = "es2025";

/** TypeScript's declarations of what Node has. Its "esnext" as a whole promises more. */
export const LIBS = [
  TARGET,
  ...["array", "collection", "date", "disposable", "error", "intl", "sharedmemory", "temporal", "typedarrays"].map(
    (part) => `esnext.${part}`,
  ),
];

const CONSOLE_METHODS = (
  "log info warn error debug trace dir table assert count countReset clear " +
  "group groupCollapsed groupEnd time timeLog timeEnd"
).split(" ");

/** Something that QuickJS lacks. It is compiled only in a run that reads one of its names. */
export interface Addition {
  names: string[];
  /** A function of the sandbox's `Host`, as source text. */
  source: string;
  /** It changes a built-in that QuickJS has, so it is brought in before any file that matches this. */
  early?: RegExp;
  /** What `LIBS` do not declare. */
  types?: string;
  /** How it differs from Node's. */
  note?: string;
}

const borrowed = (...names: string[]): Addition => ({ names, source: borrowing(names) });
const methods = (owner: string, names: string): string[] =>
  names.split(" ").map((name) => `${owner}.prototype.${name}`);

export const ADDITIONS: Addition[] = [
  {
    names: ["console"],
    source: `(host) => (${own.console})(host, ${JSON.stringify(CONSOLE_METHODS)})`,
    types: `interface Console { ${CONSOLE_METHODS.map((name) => `${name}(...data: any[]): void;`).join(" ")} }
      declare var console: Console;`,
    note: "A value is printed on one line, and a long one is cut short. Counters and timers print nothing.",
  },
  {
    names: ["structuredClone"],
    source: String(own.structuredClone),
    types: "declare function structuredClone<T>(value: T, options?: { transfer?: ArrayBuffer[] }): T;",
  },
  {
    names: ["performance", "queueMicrotask", "Array.fromAsync", "Error.captureStackTrace"],
    source: String(own.smallThings),
    types: `declare var performance: { now(): number };
      declare function queueMicrotask(callback: () => void): void;
      interface ErrorConstructor { captureStackTrace(target: object, above?: Function): void }`,
    note: "`performance.now()` moves on by 0.1 ms each time that it is read.",
  },
  {
    names: ["Symbol.dispose", "Symbol.asyncDispose", "DisposableStack", "AsyncDisposableStack", "SuppressedError"],
    source: String(own.disposal),
  },
  {
    names: ["JSON.rawJSON", "JSON.isRawJSON"],
    source: String(own.jsonSource),
    early: /rawJSON|^(?=[^]*\bJSON\.parse\b)[^]*\bsource\b/,
  },
  { names: ["Atomics"], source: String(own.atomics), note: "There is one thread, so a wait times out at once." },
  {
    names: "input lastMatch lastParen leftContext rightContext $_ $& $+ $` $' $1 $2 $3 $4 $5 $6 $7 $8 $9"
      .split(" ")
      .map((name) => `RegExp.${name}`),
    source: String(own.lastMatch),
    early: /\bRegExp(\.(\$|input|last|left|right)|\[)/,
  },
  {
    ...borrowed("Temporal", "Date.prototype.toTemporalInstant"),
    note: "Only the ISO and Gregorian calendars. `Temporal.Now` stands still, in UTC.",
  },
  {
    ...borrowed("Intl", ...methods("Date", "toLocaleString toLocaleDateString toLocaleTimeString")),
    note: "The default locale is en-US, and the default time zone UTC.",
  },
  borrowed(
    ...["Number", "BigInt"].flatMap((owner) => methods(owner, "toLocaleString")),
    ...methods("String", "localeCompare toLocaleLowerCase toLocaleUpperCase"),
  ),
  { names: ["Array.prototype.toLocaleString"], source: String(own.localeLists) },
  borrowed(
    "Uint8Array.fromBase64",
    "Uint8Array.fromHex",
    ...methods("Uint8Array", "toBase64 toHex setFromBase64 setFromHex"),
  ),
  {
    ...borrowed("TextEncoder", "TextDecoder"),
    types: `declare class TextEncoder {
        readonly encoding: string;
        encode(text?: string): Uint8Array<ArrayBuffer>;
        encodeInto(text: string, into: Uint8Array): { read: number; written: number };
      }
      declare class TextDecoder {
        constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
        readonly encoding: string;
        readonly fatal: boolean;
        readonly ignoreBOM: boolean;
        decode(bytes?: ArrayBufferLike | ArrayBufferView, options?: { stream?: boolean }): string;
      }`,
  },
];

/** What may be imported besides files, with or without "node:" before it. */
export const MODULES: Record<string, string> = {
  assert: String(assert),
  "assert/strict": `() => (${assert})().strict`,
};

/** What QuickJS has and Node does not. */
const NOT_IN_NODE = ["Math.sumPrecise", "Set.groupBy"];

/** What students reach for, and what to tell them. Any other name is refused too, without the advice. */
export const LEFT_OUT = [
  { names: "Math.sumPrecise", advice: "Node 26 does not have it either. Add the numbers up with a loop or reduce." },
  {
    names: "setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate",
    advice: "There are no timers: work the answer out and return it.",
  },
  {
    names: "process prompt alert confirm",
    advice: "A function gets its input as arguments and ends by returning or throwing. Print with console.log.",
  },
  {
    names: "require module exports __dirname __filename",
    advice: "Use import and export. For code that should run only by itself, write if (import.meta.main).",
  },
  { names: "Buffer atob btoa", advice: "Use Uint8Array, with TextEncoder or toBase64." },
  { names: "crypto", advice: "Use Math.random." },
  { names: "global window self", advice: "Use globalThis, or a variable at the top of the file." },
  { names: "fetch WebSocket document localStorage navigator", advice: "There is no network and no browser." },
];

export const IMPORT_ADVICE = "Graded code can import provided/, your own .ts files and node:assert, but no package.";

/** Why a name is refused, if it is one that we or Node know. */
export function refusalOf(name: string): string | undefined {
  const advice = LEFT_OUT.find(({ names }) => names.split(" ").includes(name))?.advice;
  if (!advice && !(/^[A-Z]/.test(name) && Object.hasOwn(globalThis, name))) return undefined;
  return `${name} is not available in graded code. ${advice ?? "It belongs to Node, and not to JavaScript itself."}`;
}

/** JavaScript that Node has, and that TypeScript 6 does not declare. */
export const NEWER_TYPES = `interface IteratorConstructor { concat<T>(...parts: Iterable<T>[]): IteratorObject<T, undefined, unknown> }
  interface JSON {
    parse(text: string, reviver: (this: any, key: string, value: any, context: { source?: string }) => any): any;
    rawJSON(text: string): { readonly rawJSON: string };
    isRawJSON(value: unknown): value is { readonly rawJSON: string };
  }`;

/** All that `LIBS` do not declare. */
export const DECLARATIONS = [
  ...ADDITIONS.flatMap(({ types }) => types ?? []),
  "interface ImportMeta { main: boolean; url: string; filename: string; dirname: string }",
  NEWER_TYPES,
  ASSERT_TYPES,
].join("\n\n");

/** The name by which the sandbox asks for a module of `MODULES`. No file's name starts with a slash. */
export function builtInModule(specifier: string): string | undefined {
  const name = specifier.replace(/^node:/, "");
  return Object.hasOwn(MODULES, name) ? `/${name}` : undefined;
}

/** By its place in `ADDITIONS`, or its name from `builtInModule`. */
export const sourceOfAddition = (name: string): string =>
  `"use strict"; (${MODULES[name.slice(1)] ?? ADDITIONS[Number(name)].source})`;

/** The start of an expression that reads a name of each early addition that a file needs. */
export const preambleFor = (code: string): string =>
  ADDITIONS.map(({ early, names }) => (early?.test(code) ? `${names[0]},` : "")).join("");

export const SET_UP_LANGUAGE = `(host) => {
  (${own.setUp})(host, ${JSON.stringify(ADDITIONS.map(({ names }) => names))}, ${JSON.stringify(NOT_IN_NODE)});
  (${own.mendIterators})();
  (${own.mendSorting})();
}`;
