// What runs inside the sandbox before any student code. Each function travels there as source text, so it uses nothing
// from outside its own body.

/** The sandbox's only ways out, besides `signal`. Each takes at most one string. */
export const HOST_CALLS =
  "send reply threw wantsPrint print runJobs builtIn borrow resolve compile missing loaded".split(
    " ",
  ) as (keyof Host)[];

type Exports = Record<string, unknown>;

export interface Host {
  send(text: string): string;
  reply(text: string): void;
  /** An error's name, message and stack, as JSON. */
  threw(error: string): void;
  /** Counts a print, and says whether its text would be kept. */
  wantsPrint(): string | undefined;
  print(line: string): void;
  runJobs(): void;
  /** Compiles one of the language's additions. */
  builtIn(name: string): (host: Host) => unknown;
  /** Asks Node for what only it can do. language/borrowed.ts has both ends. */
  borrow(request: string): string;
  // The next three take a file's name, then a line break and a specifier, "or nothing" or an export's name.
  // `undefined` is a refusal.
  resolve(request: string): string | undefined;
  compile(
    file: string,
  ): ((exports: Exports, require: (name: string) => unknown, module: object, meta: object) => unknown) | undefined;
  missing(request: string): undefined;
  loaded(): void;
}

interface Modules {
  /** Runs a student's file, once, and gives its exports. */
  require(file: string): Exports;
  /** The same, for one of its exports. The run ends if it is not there. */
  load<T>(file: string, name: string): T;
  /**
   * From now on, student files that import this export get a wrapped one instead. It does not run the file. With
   * `inItsOwnFile`, so does the rest of that file, once it has loaded, and so does `load`; and where the export is
   * missing, or the file cannot be parsed, `undefined` is wrapped.
   */
  wrap<T>(file: string, name: string, wrapper: (original: T) => T, inItsOwnFile?: boolean): void;
}

/** Passes two numbers out of the sandbox, and perhaps one back, in a fraction of the time that text takes. */
export type Signal = (kind: number, n: number) => number | undefined;

export interface GuestTools extends Modules {
  /** Calls the session's `answer` function, outside the sandbox, which may call in again. */
  send(text: string): string;
  /** The same for its `onSignal`. */
  signal: Signal;
}

/**
 * A session's end inside the sandbox. Its outer part runs once, before any student code, and may call no tools. The
 * function that it returns answers each `session.call`. An error that escapes from that ends the session.
 */
export type Guest = (tools: GuestTools) => (message: string) => string | void;

export interface Tools extends Modules {
  /** Hands a copy of a value to the check, and starts a fresh budget of steps. */
  report(value: unknown): void;
  /** Calls the run's `answer` function, outside the sandbox. That is the safest place for a secret. */
  ask(question: unknown): unknown;
  /** Calls the run's `onSignal` function, for a loop that asks thousands of times. `kind` is 0 or more. */
  signal: Signal;
}

/**
 * Calls student code, inside the sandbox, and reports what it saw. It travels as source text, so it may use nothing
 * from outside its own body. Once it has called `load`, any built-in may have been patched, even the one behind template
 * literals: judge outside, and give it no right answers to hold.
 */
export type Driver<Input> = (tools: Tools, input: Input) => void;

/** Gives a function that makes a guest into what `session.call` calls. */
export function prelude(host: Host, signal: Signal): (guest: Guest) => (message: string) => void {
  const { stringify } = JSON;
  const { keys } = Object;
  const text = String;
  const refuse = (): never => {
    throw new Error("The grader cannot go on.");
  };

  const modules = Object.create(null) as Record<
    string,
    { exports: Exports; replace?(from: unknown, to: unknown): void }
  >;
  type Wrap = { file: string; name: string; wrapper(original: unknown): unknown; inItsOwnFile?: boolean; next?: Wrap };
  let wraps: Wrap | undefined;
  /** A file with an `await` outside any function is run to its end before those that import it go on. */
  const finish = (running: unknown): void => {
    let outcome = (): void => {
      throw new Error("An await outside any function waits for something that never happens.");
    };
    void (running as Promise<void>).then(
      () => (outcome = () => {}),
      (error) =>
        (outcome = () => {
          throw error;
        }),
    );
    host.runJobs();
    outcome();
  };
  const run = (file: string): Exports => {
    if (!modules[file]) {
      let isReplaced = false;
      for (let wrap = wraps; wrap; wrap = wrap.next) isReplaced ||= !!wrap.inItsOwnFile && wrap.file === file;
      const body = host.compile(isReplaced ? file + "\nor nothing" : file) ?? refuse();
      const module = (modules[file] = { exports: {} as Exports });
      const meta = { main: false, url: "file:///starter/" + file, filename: "/starter/" + file, dirname: "/starter" };
      const running = body(module.exports, (specifier) => imported(file + "\n" + text(specifier)), module, meta);
      if (running) finish(running);
      for (let wrap = wraps; wrap; wrap = wrap.next) {
        if (!wrap.inItsOwnFile || wrap.file !== file) continue;
        const original = module.exports[wrap.name];
        if (original) replace(original, wrap.wrapper(original));
        else module.exports[wrap.name] = wrap.wrapper(undefined);
      }
    }
    return modules[file].exports;
  };
  /** In whichever file it is declared, since the wrapped file may only pass it on. */
  const replace = (original: unknown, wrapped: unknown): void => {
    for (const file in modules) modules[file].replace?.(original, wrapped);
  };
  const imported = (request: string): Exports => {
    const file = host.resolve(request) ?? refuse();
    if (file[0] === "/") return (modules[file] ??= { exports: host.builtIn(file)(host) as Exports }).exports;
    let exports = run(file);
    for (let wrap = wraps; wrap; wrap = wrap.next) {
      const original = !wrap.inItsOwnFile && modules[wrap.file]?.exports[wrap.name];
      // It may come through another file, and under other names.
      const names = original ? keys(exports).filter((key) => exports[key] === original) : [];
      if (names.length > 0) exports = { __esModule: true, ...exports };
      for (const name of names) exports[name] = wrap.wrapper(original);
    }
    return exports;
  };

  const tools: GuestTools = {
    require(file) {
      const exports = run(file);
      host.loaded();
      return exports;
    },
    load: <T>(file: string, name: string) =>
      (tools.require(file)[name] ?? host.missing(file + "\n" + name) ?? refuse()) as T,
    wrap: (file, name, wrapper, inItsOwnFile) => void (wraps = { file, name, wrapper, inItsOwnFile, next: wraps }),
    send: host.send,
    signal,
  };

  const describe = (thrown: unknown): unknown[] => {
    if (thrown instanceof Error) return [text(thrown.name), text(thrown.message), text(thrown.stack)];
    return ["", text(typeof thrown === "object" ? stringify(thrown) : thrown), ""];
  };
  return (guest) => {
    const answer = guest(tools);
    return (message) => {
      try {
        host.reply(answer(message) ?? "");
      } catch (thrown) {
        const parts = describe(thrown);
        host.threw("[" + stringify(parts[0]) + "," + stringify(parts[1]) + "," + stringify(parts[2]) + "]");
      }
    };
  };
}

/** The guest of a run, which is called once. A question is sent after a "?", and a report that is a number as signal -1. */
export function driving(
  { send, signal, ...modules }: GuestTools,
  driver: Driver<unknown>,
  tag: (key: string) => unknown,
  untag: (parsed: unknown, opaque: () => void) => unknown,
): ReturnType<Guest> {
  const { parse, stringify } = JSON;
  const decode = (text: string): unknown => (text[0] === " " ? untag(parse(text), () => {}) : parse(text));
  const encode = (value: unknown): string => {
    // Not a template literal: QuickJS builds those with String.prototype.concat, which student code can replace.
    if (typeof value === "string") return "'" + value;
    try {
      return stringify(value, tag);
    } catch {
      return "";
    }
  };
  const tools: Tools = {
    ...modules,
    signal,
    report: (value) => void (typeof value === "number" ? signal(-1, value) : send(encode(value))),
    ask: (question) => decode(send("?" + encode(question))),
  };
  return (input) => driver(tools, decode(input));
}
