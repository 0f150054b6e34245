/* eslint-disable @typescript-eslint/no-explicit-any -- it works on whatever it is given, as Node's does */

const COMPARISONS = "equal notEqual notStrictEqual deepEqual notDeepEqual notDeepStrictEqual partialDeepStrictEqual";

export const ASSERT_TYPES = `declare module "node:assert" {
  function assert(value: unknown, message?: string | Error): asserts value;
  namespace assert {
    class AssertionError extends Error {
      constructor(options?: { message?: string; actual?: unknown; expected?: unknown; operator?: string });
      actual: unknown; expected: unknown; operator: string; code: "ERR_ASSERTION";
    }
    function ok(value: unknown, message?: string | Error): asserts value;
    function fail(message?: string | Error): never;
    function ifError(value: unknown): asserts value is null | undefined;
    function strictEqual<T>(actual: unknown, expected: T, message?: string | Error): asserts actual is T;
    function deepStrictEqual<T>(actual: unknown, expected: T, message?: string | Error): asserts actual is T;
    ${COMPARISONS.replace(/\w+/g, "function $&(actual: unknown, expected: unknown, message?: string | Error): void;")}
    function match(text: string, pattern: RegExp, message?: string | Error): void;
    function doesNotMatch(text: string, pattern: RegExp, message?: string | Error): void;
    function throws(code: () => unknown, expected?: object | string, message?: string | Error): void;
    function doesNotThrow(code: () => unknown, expected?: object | string, message?: string | Error): void;
    function rejects(code: Promise<unknown> | (() => Promise<unknown>), expected?: object | string, message?: string | Error): Promise<void>;
    function doesNotReject(code: Promise<unknown> | (() => Promise<unknown>), expected?: object | string, message?: string | Error): Promise<void>;
    export import strict = assert;
  }
  export = assert;
}
${["assert", "assert/strict", "node:assert/strict"]
  .map((name) => `declare module "${name}" { import assert = require("node:assert"); export = assert; }`)
  .join("\n")}`;

/** `node:assert`, inside the sandbox, where it travels as source text. It passes and fails as Node's, in fewer words. */
export function assert(): unknown {
  type Mode = "loose" | "strict" | "partial";
  type Message = string | Error | undefined;
  class AssertionError extends Error {
    override name = "AssertionError";
    code = "ERR_ASSERTION";
    constructor({ message, ...details }: { message?: string; [detail: string]: unknown } = {}) {
      super(message);
      Object.assign(this, details);
    }
  }
  const show = (value: unknown): string => {
    try {
      return (typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : "") || String(value);
    } catch {
      return "an object";
    }
  };
  function demand(holds: unknown, message: Message, operator: string, ...[actual, expected]: unknown[]): void {
    if (holds) return;
    if (message instanceof Error) throw message;
    message ??= `assert.${operator} failed for ${show(actual)}${expected === undefined ? "" : ` and ${show(expected)}`}`;
    throw new AssertionError({ message, actual, expected, operator });
  }

  const loosely = (a: any, b: any): boolean => a == b || (a !== a && b !== b);
  function same(a: any, b: any, mode: Mode, open: unknown[][] = []): boolean {
    if (typeof a !== "object" || typeof b !== "object" || !a || !b) {
      return mode === "loose" ? (Object(a) !== a && Object(b) !== b ? loosely(a, b) : a === b) : Object.is(a, b);
    }
    if (a === b || open.some(([x, y]) => x === a && y === b)) return true;
    const alike = (x: unknown, y: unknown): boolean => same(x, y, mode, [...open, [a, b]]);
    const { toString, propertyIsEnumerable } = Object.prototype;
    if (toString.call(a) !== toString.call(b)) return false;
    if (mode === "strict" && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    const isPartial = mode === "partial";
    const isList = Array.isArray(a) || (ArrayBuffer.isView(a) && "length" in a);
    if (a instanceof Map || a instanceof Set || (isList && isPartial)) {
      const left = [...(a as any)];
      const takes = (item: unknown): boolean => {
        const at = left.findIndex((one) => alike(one, item));
        return at >= 0 && !!left.splice(isList ? 0 : at, isList ? at + 1 : 1);
      };
      if (![...b].every(takes) || (!isPartial && left.length > 0)) return false;
      if (isList) return true;
    }
    const inner = (x: any): unknown => {
      if (x instanceof Error) return [x.name, x.message, x.cause];
      if (x instanceof ArrayBuffer) return [...new Uint8Array(x)];
      if (x instanceof RegExp) return String(x);
      return isList
        ? x.length
        : [Date, Number, String, Boolean, BigInt].some((kind) => x instanceof kind) && x.valueOf();
    };
    const keysOf = (x: object): PropertyKey[] =>
      mode === "loose" ? Object.keys(x) : Reflect.ownKeys(x).filter((key) => propertyIsEnumerable.call(x, key));
    if (!alike(inner(a), inner(b)) || (!isPartial && keysOf(a).length !== keysOf(b).length)) return false;
    return keysOf(b).every((key) => Object.hasOwn(a, key) && alike(a[key], b[key]));
  }

  function fits(error: any, expected: any): boolean {
    if (expected instanceof RegExp) return expected.test(String(error));
    if (typeof expected === "function") {
      if (expected.prototype && error instanceof expected) return true;
      return expected !== Error && !(expected.prototype instanceof Error) && expected(error) === true;
    }
    if (typeof expected !== "object") return true;
    return [...Object.keys(expected), ...(expected instanceof Error ? ["name", "message"] : [])].every((key) => {
      const [got, wanted] = [error?.[key], expected[key]];
      return wanted instanceof RegExp && typeof got === "string" ? wanted.test(got) : same(got, wanted, "strict");
    });
  }
  /** `errors` holds what was thrown, if anything was. */
  function judge(operator: string, errors: unknown[], expected: unknown, message?: Message): void {
    const [threw, isWanted] = [errors.length > 0, !operator.startsWith("doesNot")];
    if (threw && !isWanted && !fits(errors[0], expected)) throw errors[0];
    const holds = isWanted ? threw && fits(errors[0], expected) : !threw;
    demand(holds, typeof expected === "string" ? expected : message, operator, threw ? String(errors[0]) : "no error");
  }

  const members: Record<string, any> = {
    AssertionError,
    ok: (value: unknown, message: Message) => demand(value, message, "ok", value),
    fail: (message: Message = "Failed") => demand(false, message, "fail"),
    ifError: (value: unknown) => demand(value == null, undefined, "ifError", value),
  };
  for (const [name, opposite, holds] of [
    ["equal", "notEqual", loosely],
    ["strictEqual", "notStrictEqual", Object.is],
    ["deepEqual", "notDeepEqual", (a, b) => same(a, b, "loose")],
    ["deepStrictEqual", "notDeepStrictEqual", (a, b) => same(a, b, "strict")],
    ["partialDeepStrictEqual", "", (a, b) => same(a, b, "partial")],
    ["match", "doesNotMatch", (text, pattern) => typeof text === "string" && pattern.test(text)],
  ] as [string, string, typeof loosely][]) {
    members[name] = (a: unknown, b: unknown, message: Message) => demand(holds(a, b), message, name, a, b);
    if (opposite)
      members[opposite] = (a: unknown, b: unknown, message: Message) => demand(!holds(a, b), message, opposite, a, b);
  }
  for (const name of ["throws", "doesNotThrow"]) {
    members[name] = (code: () => void, expected: unknown, message: Message) => {
      const errors = [];
      try {
        code();
      } catch (error) {
        errors.push(error);
      }
      judge(name, errors, expected, message);
    };
  }
  for (const name of ["rejects", "doesNotReject"]) {
    members[name] = async (code: any, expected: unknown, message: Message) => {
      const errors = await (typeof code === "function" ? code() : code).then(
        () => [],
        (error: unknown) => [error],
      );
      judge(name, errors, expected, message);
    };
  }
  const strict = Object.assign(members.ok.bind(), members, {
    equal: members.strictEqual,
    notEqual: members.notStrictEqual,
    deepEqual: members.deepStrictEqual,
    notDeepEqual: members.notDeepStrictEqual,
  });
  return Object.assign(members.ok, members, { strict: Object.assign(strict, { strict }) });
}
