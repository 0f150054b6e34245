// For your editor: what graded code has besides JavaScript's own names.
/* eslint-disable */

interface Console {
  log(...data: any[]): void;
  info(...data: any[]): void;
  warn(...data: any[]): void;
  error(...data: any[]): void;
  debug(...data: any[]): void;
  trace(...data: any[]): void;
  dir(...data: any[]): void;
  table(...data: any[]): void;
  assert(...data: any[]): void;
  count(...data: any[]): void;
  countReset(...data: any[]): void;
  clear(...data: any[]): void;
  group(...data: any[]): void;
  groupCollapsed(...data: any[]): void;
  groupEnd(...data: any[]): void;
  time(...data: any[]): void;
  timeLog(...data: any[]): void;
  timeEnd(...data: any[]): void;
}
declare var console: Console;

declare function structuredClone<T>(value: T, options?: { transfer?: ArrayBuffer[] }): T;

declare var performance: { now(): number };
declare function queueMicrotask(callback: () => void): void;
interface ErrorConstructor {
  captureStackTrace(target: object, above?: Function): void;
}

declare class TextEncoder {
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
}

interface ImportMeta {
  main: boolean;
  url: string;
  filename: string;
  dirname: string;
}

interface IteratorConstructor {
  concat<T>(...parts: Iterable<T>[]): IteratorObject<T, undefined, unknown>;
}
interface JSON {
  parse(text: string, reviver: (this: any, key: string, value: any, context: { source?: string }) => any): any;
  rawJSON(text: string): { readonly rawJSON: string };
  isRawJSON(value: unknown): value is { readonly rawJSON: string };
}

declare module "node:assert" {
  function assert(value: unknown, message?: string | Error): asserts value;
  namespace assert {
    class AssertionError extends Error {
      constructor(options?: { message?: string; actual?: unknown; expected?: unknown; operator?: string });
      actual: unknown;
      expected: unknown;
      operator: string;
      code: "ERR_ASSERTION";
    }
    function ok(value: unknown, message?: string | Error): asserts value;
    function fail(message?: string | Error): never;
    function ifError(value: unknown): asserts value is null | undefined;
    function strictEqual<T>(actual: unknown, expected: T, message?: string | Error): asserts actual is T;
    function deepStrictEqual<T>(actual: unknown, expected: T, message?: string | Error): asserts actual is T;
    function equal(actual: unknown, expected: unknown, message?: string | Error): void;
    function notEqual(actual: unknown, expected: unknown, message?: string | Error): void;
    function notStrictEqual(actual: unknown, expected: unknown, message?: string | Error): void;
    function deepEqual(actual: unknown, expected: unknown, message?: string | Error): void;
    function notDeepEqual(actual: unknown, expected: unknown, message?: string | Error): void;
    function notDeepStrictEqual(actual: unknown, expected: unknown, message?: string | Error): void;
    function partialDeepStrictEqual(actual: unknown, expected: unknown, message?: string | Error): void;
    function match(text: string, pattern: RegExp, message?: string | Error): void;
    function doesNotMatch(text: string, pattern: RegExp, message?: string | Error): void;
    function throws(code: () => unknown, expected?: object | string, message?: string | Error): void;
    function doesNotThrow(code: () => unknown, expected?: object | string, message?: string | Error): void;
    function rejects(
      code: Promise<unknown> | (() => Promise<unknown>),
      expected?: object | string,
      message?: string | Error,
    ): Promise<void>;
    function doesNotReject(
      code: Promise<unknown> | (() => Promise<unknown>),
      expected?: object | string,
      message?: string | Error,
    ): Promise<void>;
    export import strict = assert;
  }
  export = assert;
}
declare module "assert" {
  import assert = require("node:assert");
  export = assert;
}
declare module "assert/strict" {
  import assert = require("node:assert");
  export = assert;
}
declare module "node:assert/strict" {
  import assert = require("node:assert");
  export = assert;
}
