import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type HostRefId,
  type JSContextPointer,
  type JSValueConstPointer,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { CONSOLE_METHODS, type Host, prelude } from "./inside.ts";

// The little of WebAssembly that is used here; its own declarations come only with the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
};

const PAGE = 64 * 1024;
const MB = 1024 * 1024;
const FIRST_MEMORY = 16 * MB;
export const MOST_MEMORY = 64 * MB;
/** About 680 calls deep. With more, Node's own stack can overflow first. */
const STACK = 128 * 1024;

/** `Host` as seen from outside. `compile` gives source text; anything may throw to abort the run. */
export type Calls = Record<keyof Host, (...args: string[]) => string | void> & {
  /** Called every 10,000 interpreter steps. True stops the run, and student code cannot catch that. */
  tick(): boolean;
};

export interface Machine {
  /** Runs the driver from a clean start. False when it ended in an error that the prelude could not describe. */
  run(input: string, calls: Calls): boolean;
  /** How far its memory has grown. */
  grown(): number;
}

let wasmModule: object | undefined;

/** The sandbox's clock stands still, which also gives `Math.random` the same seed every time. */
export function withoutClock<T>(job: () => T): T {
  const { now } = Date;
  Date.now = () => 1_000_000_000_000;
  try {
    return job();
  } finally {
    Date.now = now;
  }
}

/**
 * Copies what is in use of a new machine's memory: the static data, then, past the untouched stack, the heap.
 * Putting it back undoes everything that a run did, fifty times faster than building a new runtime.
 */
function snapshot(memory: ArrayBuffer): { at: number; bytes: Uint8Array }[] {
  const blank = Buffer.alloc(PAGE);
  const used = Array.from({ length: memory.byteLength / PAGE }, (_, page) => {
    return !blank.equals(new Uint8Array(memory, page * PAGE, PAGE));
  });
  const stack = used.indexOf(false);
  const spans = [
    [0, stack],
    [used.indexOf(true, stack), used.lastIndexOf(true) + 1],
  ];
  return spans.map(([from, to]) => ({ at: from * PAGE, bytes: new Uint8Array(memory.slice(from * PAGE, to * PAGE)) }));
}

type WayIn = (ctx: JSContextPointer, self: number, count: number, values: JSValueConstPointer, id: HostRefId) => number;

/**
 * Like `vm.newFunction`, for strings in and nothing out. The library's way in builds a generator and a handle for each
 * argument, which costs as much as a short game does. This reaches into the library, whose version is therefore exact.
 */
function quickFunction(vm: QuickJSContext, call: (...args: string[]) => unknown): QuickJSHandle {
  const marker = (): void => {};
  const entry: { callFunction: WayIn } = vm["cToHostCallbacks"];
  const ffi = vm["ffi"];
  const { callFunction } = entry;
  entry.callFunction = (ctx, self, count, values, id) => {
    if (vm["getFunction"](id) !== marker) return callFunction(ctx, self, count, values, id);
    const args = [];
    for (let at = 0; at < count; at++) {
      args.push(
        vm["memory"].consumeJSCharPointer(ffi.QTS_GetString(ctx, ffi.QTS_ArgvGetJSValueConstPointer(values, at))),
      );
    }
    try {
      call(...args);
      return 0;
    } catch (error) {
      return vm.throw(error as Error);
    }
  };
  return vm.newFunction("quick", marker);
}

/** QuickJS in a WebAssembly instance of its own, with one driver loaded. Every run finds the `common` files compiled. */
export async function buildMachine(driver: string, common: [file: string, code: string][]): Promise<Machine> {
  wasmModule ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm")),
  );
  const wasmMemory = new WebAssembly.Memory({ initial: FIRST_MEMORY / PAGE, maximum: MOST_MEMORY / PAGE });
  const emscriptenModule = { printErr: () => {} };
  const options = { wasmModule, wasmMemory, emscriptenModule } as Parameters<typeof newVariant>[1];
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant as unknown as QuickJSSyncVariant, options));

  let calls: Calls | undefined;
  const runtime = quickjs.newRuntime({ maxStackSizeBytes: STACK });
  runtime.setInterruptHandler(() => calls?.tick() ?? false);
  const vm = withoutClock(() => runtime.newContext());
  const compile = (file: string, code: string): ReturnType<typeof vm.evalCode> =>
    vm.evalCode(`(function (exports, require, module) {${code}\n})`, file, { type: "global" });
  const compiled = new Map(common.map(([file, code]) => [file, { code, body: compile(file, code) }]));
  const host = vm.newObject();
  for (const name of ["resolve", "compile", "missing", "loaded", "ask", "flooded", "threw"] as const) {
    const call = vm.newFunction(name, (...handles: QuickJSHandle[]) => {
      const args = handles.map((handle) => vm.getString(handle));
      const result = calls?.[name](...args);
      if (typeof result !== "string") return undefined;
      if (name !== "compile") return vm.newString(result);
      const ready = compiled.get(args[0]);
      return ready?.code === result && !ready.body.error ? ready.body.value.dup() : compile(args[0], result);
    });
    vm.setProp(host, name, call);
  }
  vm.setProp(
    host,
    "report",
    quickFunction(vm, (...args) => calls?.report(...args)),
  );
  const source = `"use strict"; (host) => (${prelude})(host, ${driver}, ${JSON.stringify(CONSOLE_METHODS)})`;
  const start = vm
    .callFunction(vm.evalCode(source, "grader", { type: "global" }).unwrap(), vm.undefined, host)
    .unwrap();
  const clean = snapshot(wasmMemory.buffer);

  return {
    run(input, thisRun) {
      const memory = new Uint8Array(wasmMemory.buffer);
      for (const { at, bytes } of clean) memory.set(bytes, at);
      calls = thisRun;
      // No handle is disposed of: the next run's snapshot takes them all back.
      return !vm.callFunction(start, vm.undefined, vm.newString(input)).error;
    },
    grown: () => wasmMemory.buffer.byteLength - FIRST_MEMORY,
  };
}
