// What runs inside the sandbox before any student code. It travels there as source text, so `prelude` uses nothing
// from outside its own body.

export const CONSOLE_METHODS = (
  "log info warn error debug trace dir table assert count countReset clear " +
  "group groupCollapsed groupEnd time timeLog timeEnd"
).split(" ");

export interface Tools {
  /** Runs a student's file, once, and gives one of its exports. The run ends if it is not there. */
  load<T>(file: string, name: string): T;
  /** From now on, student files that import this export get a wrapped one instead. It does not run the file. */
  wrap<T>(file: string, name: string, wrapper: (original: T) => T): void;
  /** Hands a copy of a value to the check, and starts a fresh budget of steps. */
  report(value: unknown): void;
  /** Calls the run's `answer` function, outside the sandbox. That is the safest place for a secret. */
  ask(question: unknown): unknown;
}

/**
 * Calls student code, inside the sandbox, and reports what it saw. It travels as source text, so it may use nothing
 * from outside its own body. Once it has called `load`, any built-in may have been patched, even the one behind template
 * literals: judge outside, and give it no right answers to hold.
 */
export type Driver<Input> = (tools: Tools, input: Input) => void;

/** The sandbox's only ways out. All arguments are strings. */
export interface Host {
  resolve(from: string, specifier: string): string;
  compile(file: string): (exports: object, require: (specifier: string) => unknown, module: object) => void;
  missing(file: string, name: string): never;
  loaded(): void;
  report(value: string, printed?: string): void;
  ask(question: string): string;
  flooded(): void;
  threw(name: string, message: string, stack: string, printed: string): void;
}

export function prelude(host: Host, driver: Driver<unknown>, consoleMethods: string[]): (input: string) => void {
  const { parse, stringify } = JSON;
  const { keys } = Object;
  const text = String;
  type Exports = Record<string, unknown>;

  // JSON, with a tag for each value that it would lose. decode.ts reverses it.
  const tag = (_key: string, value: unknown): unknown => {
    if (typeof value === "number") return value - value === 0 ? value : { $: "number", value: text(value) };
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (typeof value !== "object") return { $: typeof value, value: typeof value === "bigint" ? text(value) : "" };
    if (value instanceof Promise) return { $: "promise" };
    if (value instanceof Map) return { $: "Map", value: [...value] };
    if (value instanceof Set) return { $: "Set", value: [...value] };
    return value;
  };
  const encode = (value: unknown): string => {
    // Not a template literal: QuickJS builds those with String.prototype.concat, which student code can replace.
    if (typeof value === "string") return "'" + value;
    try {
      return stringify(value, tag);
    } catch {
      return "";
    }
  };

  let printed = "";
  let prints = 0;
  const show = (value: unknown): string => {
    try {
      return typeof value === "object" && !(value instanceof Error) ? stringify(value) : text(value);
    } catch {
      return "[object]";
    }
  };
  const print = (...values: unknown[]): void => {
    if (++prints === 1000) host.flooded();
    if (prints <= 12) printed += `${values.map(show).join(" ").slice(0, 200)}\n`;
  };
  const console: Exports = {};
  for (const method of consoleMethods) console[method] = /^(time|count|clear|groupEnd)/.test(method) ? () => {} : print;
  console.assert = (holds: unknown, ...values: unknown[]) => void (holds || print("Assertion failed", ...values));
  (globalThis as Exports).console = console;

  const modules = Object.create(null) as Record<string, { exports: Exports }>;
  let wrapped: { file: string; name: string; wrapper(original: unknown): unknown } | undefined;
  const run = (file: string): Exports => {
    if (!modules[file]) {
      const body = host.compile(file);
      const module = (modules[file] = { exports: {} });
      body(module.exports, (specifier) => imported(host.resolve(file, text(specifier))), module);
    }
    return modules[file].exports;
  };
  const imported = (file: string): Exports => {
    const exports = run(file);
    const original = wrapped && modules[wrapped.file]?.exports[wrapped.name];
    // It may come through another file, and under other names.
    const names = original ? keys(exports).filter((key) => exports[key] === original) : [];
    if (names.length === 0) return exports;
    const copy: Exports = { __esModule: true, ...exports };
    for (const name of names) copy[name] = wrapped?.wrapper(original);
    return copy;
  };

  const tools: Tools = {
    load<T>(file: string, name: string) {
      const exported = run(file)[name] ?? host.missing(file, name);
      host.loaded();
      return exported as T;
    },
    wrap: (file, name, wrapper) => void (wrapped = { file, name, wrapper }),
    report(value) {
      if (prints === 0) return host.report(encode(value));
      host.report(encode(value), printed);
      printed = "";
      prints = 0;
    },
    ask: (question) => parse(host.ask(encode(question))),
  };

  return (input) => {
    try {
      driver(tools, parse(input));
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : { name: "", message: show(thrown), stack: "" };
      host.threw(text(error.name), text(error.message), text(error.stack), printed);
    }
  };
}
