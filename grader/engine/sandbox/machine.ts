// QuickJS in a WebAssembly instance, driven through its C interface. That interface is internal to the package, whose
// version is therefore exact. Nothing here frees a value that it keeps: restoring a snapshot takes them all back.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import loadQuickJS from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { NOW } from "../language/borrowed.ts";
import { metered } from "./meter.ts";

/** The address of a value inside a machine. */
export type Value = number;
type CFunction = (...args: number[]) => number;
type Library = Record<`_${string}`, CFunction> & {
  HEAPU8: Uint8Array;
  stringToUTF8(text: string, at: number, size: number): void;
};
interface Globals {
  fuel: { value: bigint };
  stack: { value: number };
}

// The little of WebAssembly that is used here; its own declarations come only with the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Globals };
  Memory: new (pages: { initial: number; maximum: number }) => object;
  promising(call: CFunction): (...args: number[]) => Promise<number>;
};

const PAGE = 64 * 1024;
const MB = 1024 * 1024;
const FIRST_MEMORY = 16 * MB;
export const MOST_MEMORY = 64 * MB;
/** Memory holds the static data, then this much C stack, then the heap. */
const C_STACK = 5 * MB;
/** What QuickJS may use of that: 17,000 calls of a small function, or 7,000 of one with thirty variables. */
const JS_STACK = 3 * MB;
/** Those calls also need a native stack far larger than Node's own. V8 gives the smaller of the two sizes, in KB. */
const DEEP_STACK = "--stack-size=32000 --wasm-stack-switching-stack-size=32000";
const USUAL_STACK = "--stack-size=984 --wasm-stack-switching-stack-size=984";

/** A machine's whole state between two calls. It can be restored in any machine. */
export interface Snapshot {
  data: Uint8Array;
  heap: Uint8Array;
  context: number;
  runtime: number;
}

/** Whoever is using the machine. Any method may throw, which unwinds the machine and cannot be caught inside it. */
export interface Listener {
  /** Called every 10,000 interpreter steps. */
  tick(): void;
  /** A function made by `newFunction` was called. */
  called(id: number, text: string): Value | string | void;
  /** The function with the id `SIGNAL` was called, with two numbers. */
  signalled(kind: number, n: number): number | void;
}

export const SIGNAL = 100;
/** A value takes this many bytes in a list of arguments. */
const VALUE_SIZE = 8;

let compiled: object | undefined;

export class Machine {
  listener: Listener | undefined;
  #library!: Library;
  #globals!: Globals;
  #heapStart = 0;
  #bytes: Buffer = Buffer.alloc(0);
  #context = 0;
  #runtime = 0;
  readonly #deep = new Map<CFunction, (...args: number[]) => Promise<number>>();

  static async start(): Promise<Machine> {
    const wasm = "@jitl/quickjs-wasmfile-release-sync/wasm";
    const module = (compiled ??= new WebAssembly.Module(
      metered(new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(wasm)))),
    ));
    const machine = new Machine();
    machine.#library = await (loadQuickJS as unknown as (options: object) => Promise<Library>)({
      wasmMemory: new WebAssembly.Memory({ initial: FIRST_MEMORY / PAGE, maximum: MOST_MEMORY / PAGE }),
      printErr() {},
      instantiateWasm(imports: { a: object }, done: (instance: object) => void) {
        // p is the clock, which also seeds Math.random. m is localtime, of which only the offset from UTC is read.
        const m = (_: bigint, time: number): number => machine.#memory.writeInt32LE(0, time + 36);
        const instance = new WebAssembly.Instance(module, { a: { ...imports.a, p: () => NOW, m } });
        machine.#globals = instance.exports;
        machine.#heapStart = instance.exports.stack.value;
        done(instance);
      },
      callbacks: {
        shouldInterrupt: () => void machine.listener?.tick(),
        callFunction(_: unknown, context: number, _this: number, count: number, values: number, id: number) {
          if (id === SIGNAL) {
            const { _QTS_GetFloat64: read, _QTS_NewFloat64: write } = machine.#library;
            const n = count > 1 ? read(context, values + VALUE_SIZE) : NaN;
            const answer = machine.listener?.signalled(count > 0 ? read(context, values) : NaN, n);
            return answer === undefined ? 0 : write(context, answer);
          }
          const result = machine.listener?.called(id, count > 0 ? machine.#textOf(values) : "");
          return typeof result === "string" ? machine.newString(result) : result;
        },
        freeHostRef() {},
      },
    });
    return machine;
  }

  get fuel(): number {
    return Number(this.#globals.fuel.value);
  }

  set fuel(amount: number) {
    this.#globals.fuel.value = BigInt(Math.floor(amount));
  }

  /** How far its memory has grown. */
  get grown(): number {
    return this.#memory.length - FIRST_MEMORY;
  }

  get #memory(): Buffer {
    // Growing the memory empties every view of it.
    return this.#bytes.length > 0 ? this.#bytes : (this.#bytes = Buffer.from(this.#library.HEAPU8.buffer));
  }

  /** Makes the JavaScript world, in a machine that has not been used. */
  boot(): void {
    const library = this.#library;
    this.#runtime = library._QTS_NewRuntime();
    library._QTS_RuntimeSetMaxStackSize(this.#runtime, JS_STACK);
    library._QTS_RuntimeEnableInterruptHandler(this.#runtime);
    this.#context = library._QTS_NewContext(this.#runtime, 0);
  }

  snapshot(): Snapshot {
    // No gap in the heap is this large, so the block begins where the heap ends.
    const end = this.#library._malloc(MB);
    this.#library._free(end);
    const { HEAPU8 } = this.#library;
    const [data, heap] = [HEAPU8.slice(0, this.#heapStart - C_STACK), HEAPU8.slice(this.#heapStart, end + 16)];
    return { data, heap, context: this.#context, runtime: this.#runtime };
  }

  /** Undoes all that has happened since, even if it ended halfway through a call. */
  restore({ data, heap, context, runtime }: Snapshot): void {
    // A call that was cut off from outside never got to put V8's stack size back.
    if (this.#globals.stack.value !== this.#heapStart) setFlagsFromString(USUAL_STACK);
    this.#memory.set(data);
    this.#memory.set(heap, this.#heapStart);
    this.#globals.stack.value = this.#heapStart;
    this.#context = context;
    this.#runtime = runtime;
  }

  /** The value of a script. If that threw, a listener that returns the value throws the same inside. */
  evaluate(source: string, file: string): Value {
    return this.#withText(source, (text, length) =>
      this.#withText(file, (name) => this.#library._QTS_Eval(this.#context, text, length, name, 0, 0)),
    );
  }

  threw(result: Value): boolean {
    return this.#library._QTS_ResolveException(this.#context, result) !== 0;
  }

  newFunction(id: number): Value {
    return this.#withText("", (name) => this.#library._QTS_NewFunction(this.#context, name, 0, 0, id));
  }

  newString(text: string): Value {
    return this.#withText(text, (at) => this.#library._QTS_NewString(this.#context, at));
  }

  /** A listener gives up the value that it returns, so it returns a copy of one that it keeps. */
  copy(value: Value): Value {
    return this.#library._QTS_DupValuePointer(this.#context, value);
  }

  /** For setting a machine up. Student code goes through `callDeep`. */
  call(callee: Value, ...args: Value[]): Value {
    const { _QTS_Call, _QTS_ResolveException, _QTS_GetUndefined } = this.#library;
    const result = _QTS_Call(this.#context, callee, _QTS_GetUndefined(), args.length, this.#listOf(args));
    const error = _QTS_ResolveException(this.#context, result);
    if (error) throw new Error(`The sandbox could not be set up: ${this.#textOf(error)}`);
    return result;
  }

  /** Calls a function with one string. False when the machine was unwound, and so must be restored. */
  callDeep(callee: Value, text: string): boolean {
    const { _QTS_Call, _QTS_GetUndefined, _QTS_FreeValuePointer, _free } = this.#library;
    const argument = this.newString(text);
    const list = this.#listOf([argument]);
    if (!this.#onDeepStack(_QTS_Call, this.#context, callee, _QTS_GetUndefined(), 1, list)) return false;
    _QTS_FreeValuePointer(this.#context, argument);
    _free(list);
    return true;
  }

  /** Runs promise jobs until none is left. False as for `callDeep`. */
  runJobs(): boolean {
    const { _QTS_IsJobPending, _QTS_ExecutePendingJob } = this.#library;
    while (_QTS_IsJobPending(this.#runtime)) {
      if (!this.#onDeepStack(_QTS_ExecutePendingJob, this.#runtime, -1, this.#listOf([0]))) return false;
    }
    return true;
  }

  /**
   * A "promising" call runs at once, to its end, on a stack of its own. V8 sizes that stack by a flag and not by the
   * system's limit, so recursion goes as deep in any process or thread, however it was started.
   */
  #onDeepStack(call: CFunction, ...args: number[]): boolean {
    const before = this.#globals.stack.value;
    setFlagsFromString(DEEP_STACK);
    const ended = this.#deep.getOrInsertComputed(call, WebAssembly.promising)(...args);
    setFlagsFromString(USUAL_STACK);
    // The promise settles too late to be of use. A call that was cut off leaves the C stack's pointer moved.
    ended.catch(() => {});
    return this.#globals.stack.value === before;
  }

  #listOf(values: Value[]): number {
    const list = this.#library._malloc(4 * values.length);
    values.forEach((value, index) => this.#memory.writeUInt32LE(value, list + 4 * index));
    return list;
  }

  #withText(text: string, use: (at: number, length: number) => Value): Value {
    // The library's encoding keeps half of a surrogate pair, which Node's would replace. The length is the same.
    const length = Buffer.byteLength(text);
    const at = this.#library._malloc(length + 1);
    if (at === 0) throw new RangeError("The sandbox is out of memory.");
    if (text.isWellFormed()) this.#memory[at + this.#memory.write(text, at, length)] = 0;
    else this.#library.stringToUTF8(text, at, length + 1);
    const value = use(at, length);
    this.#library._free(at);
    return value;
  }

  #textOf(value: Value): string {
    const at = this.#library._QTS_GetString(this.#context, value);
    if (at === 0) return "";
    const text = this.#memory.toString("utf8", at, this.#memory.indexOf(0, at));
    this.#library._QTS_FreeCString(this.#context, at);
    return text;
  }
}
