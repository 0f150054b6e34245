import type { CompiledModule, Problem, Program } from "../compiler/program.ts";
import { Lender } from "../language/borrowed.ts";
import { builtInModule, preambleFor, sourceOfAddition } from "../language/language.ts";
import { type Host, HOST_CALLS } from "./inside.ts";
import { type Listener, type Machine, MOST_MEMORY, type Value } from "./machine.ts";

/** Why a session ended early. */
export type Crash =
  | { cause: "threw"; name: string; message: string; stack: string }
  | { cause: "endless" | "printing" | "recursion" | "memory" }
  | { cause: "syntax"; problem: Problem }
  | { cause: "no-file"; file: string }
  | { cause: "no-export"; file: string; name: string }
  | { cause: "import"; file: string; specifier: string };

/** What every call of a session throws once it has crashed. */
export class Stopped extends Error {
  readonly crash: Crash;

  constructor(crash: Crash) {
    super(`The sandbox has stopped: ${crash.cause}.`);
    this.crash = crash;
  }
}

export interface SessionOptions {
  program: Program;
  /** A `Guest`, as source text. */
  guest: string;
  /** The budget until `resetSteps`. */
  steps: number;
  /** Answers `tools.send`. If it throws, the session ends, and `call` throws the same. */
  answer?: (text: string) => string | void;
  /** The same for `tools.signal`. */
  onSignal?: Listener["signalled"];
}

/** What a restored snapshot holds: the guest's function, and the files that are compiled in it. */
export interface Ready {
  guest: Value;
  compiled: Map<CompiledModule, Value>;
}

const STEPS_IN_A_TICK = 10_000;
/** Ordinary code burns about 20 of fuel in a step. Code that leans on slow built-ins runs out of fuel first. */
const FUEL_IN_A_STEP = 40;
/** Calls into and out of the sandbox cost fuel too, in proportion to the time that they take. */
const FUEL_FOR = { call: 5000, send: 100 };
const MOST_PRINTS = 12;
const A_FLOOD_OF_PRINTS = 1000;

/** Code for the end of a file. It lets `tools.wrap` replace an exported function where the file itself calls it. */
function replacer(code: string): string {
  const namesIn = (lines: RegExp): Set<string> => new Set(code.matchAll(lines).map(([, name]) => name));
  const exported = namesIn(/^exports\.\w+ = (\w+);$/gm).intersection(namesIn(/^function (\w+)/gm));
  const rebinding = [...exported].map((name) => `if (${name} === $from) ${name} = $to;`).join("");
  return `$module.replace = ($from, $to) => {
    for (const key in exports) try { if (exports[key] === $from) exports[key] = $to; } catch {} ${rebinding} };`;
}

/** A file as a function. Its code stays on its own lines, for the source map, and in a scope of its own. */
export function compile(machine: Machine, file: string, { code, awaits }: CompiledModule): Value {
  const head = `(exports, require, module, import_meta, $module = module) => (${awaits ? "async " : ""}function () {`;
  const end = file.startsWith("provided/") ? "" : replacer(code);
  return machine.evaluate(`(${preambleFor(code)}${head}${code}\n;${end}})())`, file);
}

/** Student code that stays alive over many calls. It cannot reach outside, and stops when its steps run out. */
export class Session implements Disposable, Listener {
  /** The files that have run. */
  readonly loaded: string[] = [];
  /** The code outside any function is running, or was when the session crashed. */
  loading = false;
  crash: Crash | undefined;
  readonly #machine: Machine;
  readonly #ready: Ready;
  readonly #options: SessionOptions;
  readonly #release: () => void;
  #lender: Lender | undefined;
  /** What every call throws, once the session is over. */
  #ended: { error: unknown } | undefined;
  /** Student code may catch a refusal, so it counts only if an error escapes. */
  #refused: Crash | undefined;
  #reply: string | undefined;
  #budget = 0;
  #steps = 0;
  #fuelAtEnd: number | undefined;
  #printed = "";
  #prints = 0;

  constructor(machine: Machine, ready: Ready, options: SessionOptions, release: () => void) {
    this.#machine = machine;
    this.#ready = ready;
    this.#options = options;
    this.#release = release;
    this.resetSteps(options.steps);
  }

  /** Gives the guest a message, and returns its reply. */
  call(message: string): string {
    this.#enter(() => this.#machine.callDeep(this.#ready.guest, message));
    const reply = this.#reply ?? this.#stop(this.#thrown("", "something that cannot be shown", ""));
    this.#reply = undefined;
    return reply;
  }

  /** Runs promise jobs until none is left. */
  runJobs(): void {
    this.#enter(() => this.#machine.runJobs());
  }

  /** Starts a fresh budget, by default as large as the last. */
  resetSteps(steps = this.#budget): void {
    if (this.#ended) return;
    this.#budget = steps;
    this.#steps = 0;
    this.#machine.fuel = steps * FUEL_IN_A_STEP;
  }

  /** Since the last reset, with the work inside built-ins. */
  get stepsUsed(): number {
    return Math.max(this.#steps, Math.ceil(this.#budget - (this.#fuelAtEnd ?? this.#machine.fuel) / FUEL_IN_A_STEP));
  }

  /** The first lines that were printed since the last time. */
  takePrinted(): string {
    const printed = this.#printed;
    this.#printed = "";
    this.#prints = 0;
    return printed;
  }

  /** Ends the session as if it had run out of steps or of memory. */
  stop(cause: "endless" | "memory"): never {
    if (cause === "memory" || this.#machine.grown > MOST_MEMORY / 4) this.#stop({ cause: "memory" });
    this.#stop({ cause: this.#prints >= A_FLOOD_OF_PRINTS ? "printing" : "endless" });
  }

  [Symbol.dispose](): void {
    if (this.#fuelAtEnd !== undefined) return;
    this.#fuelAtEnd = this.#machine.fuel;
    this.#ended ??= { error: new Error("The session has been disposed of.") };
    this.#release();
  }

  tick(): void {
    this.#steps += STEPS_IN_A_TICK;
    if (this.#steps > this.#budget) this.stop("endless");
  }

  called(id: number, text: string): Value | string | void {
    return this.#serve(this.#host[HOST_CALLS[id]], text, undefined);
  }

  signalled(kind: number, n: number): number | void {
    return this.#options.onSignal && this.#serve(this.#options.onSignal, kind, n);
  }

  #serve<A, B, Result>(serve: (a: A, b: B) => Result, a: A, b: B): Result {
    try {
      const result = serve(a, b);
      // A call from inside `answer` may have crashed, and been caught there.
      if (!this.#ended) return result;
    } catch (error) {
      if (this.#machine.fuel >= 0) this.#ended ??= { error };
      else if (!this.#ended) this.stop("endless");
    }
    throw this.#ended?.error;
  }

  #enter(run: () => boolean): void {
    if (this.#ended) throw this.#ended.error;
    let isWhole = false;
    try {
      this.#machine.fuel -= FUEL_FOR.call;
      isWhole = run();
    } catch (error) {
      // Passing the message in takes fuel and memory too.
      if (!/^(Range|Runtime)Error$/.test((error as Error).name)) throw error;
    }
    const ended = this.#ended as { error: unknown } | undefined;
    if (ended) throw ended.error;
    if (this.#machine.fuel < 0) this.stop("endless");
    if (!isWhole) this.#stop({ cause: this.#machine.grown > 0 ? "memory" : "recursion" });
  }

  #stop(crash: Crash): never {
    if (!this.#ended) this.#ended = { error: new Stopped((this.crash = crash)) };
    throw this.#ended.error;
  }

  #thrown(name: string, message: string, stack: string): Crash {
    if (this.#refused) return this.#refused;
    if (/^(stack overflow|Maximum call stack size exceeded)$/.test(message)) return { cause: "recursion" };
    if (/^(out of memory|string too long)$/.test(message) || this.#machine.grown > MOST_MEMORY / 2)
      return { cause: "memory" };
    return { cause: "threw", name: name.slice(0, 60), message: message.slice(0, 300), stack: stack.slice(0, 4000) };
  }

  readonly #host: Record<keyof Host, (text: string) => Value | string | void> = {
    send: (text) => {
      this.#machine.fuel -= FUEL_FOR.send + text.length;
      return this.#options.answer?.(text);
    },
    reply: (text) => void (this.#reply = text),
    threw: (error) => {
      const [name, message, stack] = JSON.parse(error);
      this.#stop(this.#thrown(name, message, stack));
    },
    wantsPrint: () => (++this.#prints <= MOST_PRINTS ? "yes" : undefined),
    print: (line) => void (this.#printed += `${line.slice(0, 200)}\n`),
    runJobs: () => this.runJobs(),
    builtIn: (name) => this.#machine.evaluate(sourceOfAddition(name), "built-in"),
    borrow: (request) => {
      const { answer, fuel } = (this.#lender ??= new Lender()).lend(request);
      this.#machine.fuel -= fuel;
      return answer;
    },
    resolve: (request) => {
      const [file, specifier = ""] = request.split("\n");
      const found = builtInModule(specifier) ?? this.#options.program.get(file)?.imports.get(specifier);
      if (found === undefined) this.#refused ??= { cause: "import", file, specifier };
      return found;
    },
    compile: (request) => {
      const [file, orNothing] = request.split("\n");
      const module = this.#options.program.get(file);
      if (orNothing && (!module || module.syntaxError)) return this.#machine.evaluate("() => {}", "grader");
      if (!module) return void (this.#refused ??= { cause: "no-file", file });
      if (module.syntaxError) return void (this.#refused ??= { cause: "syntax", problem: module.syntaxError });
      this.loaded.push(file);
      this.loading = true;
      const body = this.#ready.compiled.get(module);
      return body ? this.#machine.copy(body) : compile(this.#machine, file, module);
    },
    missing: (request) => {
      const [file, name] = request.split("\n");
      this.#refused ??= { cause: "no-export", file, name };
    },
    loaded: () => void (this.loading = false),
  };
}
