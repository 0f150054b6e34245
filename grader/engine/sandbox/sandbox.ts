import type { Program } from "../compiler/program.ts";
import { SET_UP_LANGUAGE } from "../language/language.ts";
import { tagger, untag } from "./decode.ts";
import { driving, HOST_CALLS, prelude } from "./inside.ts";
import { Machine, type Snapshot, type Value } from "./machine.ts";
import { compile, type Crash, type Ready, Session, type SessionOptions, Stopped } from "./session.ts";

export type { Crash };

export interface RunRequest {
  program: Program;
  /** A `Driver`, as source text. */
  driver: string;
  input: string;
  /** Interpreter steps allowed between one report and the next. */
  steps: number;
  /** Answers `tools.ask`. */
  answer?: (question: string) => string;
}

export interface Outcome {
  reports: string[];
  /** What was printed before each report, and last before the crash. */
  printed: string[];
  /** The files that ran. */
  loaded: string[];
  /** It ended while the code outside any function was running. */
  loading: boolean;
  crash?: Crash;
}

/** All the reports of a run together get this many budgets of steps. */
const BUDGETS_IN_A_RUN = 16;
const MOST_REPORTED = 8 * 1024 * 1024;
const STEPS_FOR_SETTING_UP = 1e8;

/** Opens sessions, each from a snapshot in which no student code has run. */
export class Sandbox {
  readonly #idle: Machine[] = [];
  /** The language and `provided/`, with the function that takes a guest. */
  #base: { snapshot: Snapshot; admit: Value; compiled: Ready["compiled"] } | undefined;
  readonly #guests = new Map<string, Ready & { snapshot: Snapshot }>();

  async open(options: SessionOptions): Promise<Session> {
    const machine = this.#idle.pop() ?? (await Machine.start());
    const ready = this.#guests.getOrInsertComputed(options.guest, () => this.#prepare(machine, options));
    machine.restore(ready.snapshot);
    const session = new Session(machine, ready, options, () => {
      machine.listener = undefined;
      // Memory that has grown cannot be given back.
      if (machine.grown === 0) this.#idle.push(machine);
    });
    machine.listener = session;
    return session;
  }

  /** Calls a driver once, in a session of its own. */
  async run({ program, driver, input, steps, answer }: RunRequest): Promise<Outcome> {
    const reports: string[] = [];
    const printed: string[] = [];
    let reported = 0;
    let stepsLeft = BUDGETS_IN_A_RUN * steps;
    using session = await this.open({
      program,
      guest: `(tools) => (${DRIVING})(tools, ${driver}, ${TAGGING})`,
      steps,
      answer(text): string | void {
        if (text[0] === "?") return answer?.(text.slice(1)) ?? "null";
        if ((reported += text.length) > MOST_REPORTED) session.stop("memory");
        reports.push(text);
        printed.push(session.takePrinted());
        stepsLeft -= session.stepsUsed;
        session.resetSteps(Math.min(steps, stepsLeft));
      },
    });
    try {
      session.call(input);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      printed.push(session.takePrinted());
    }
    return { reports, printed, loaded: session.loaded, loading: session.loading, crash: session.crash };
  }

  #prepare(machine: Machine, { guest, program }: SessionOptions): Ready & { snapshot: Snapshot } {
    // A guest may read the language's additions as it starts, and a session is what brings those in.
    machine.listener = new Session(
      machine,
      { guest: 0, compiled: new Map() },
      { program, guest, steps: STEPS_FOR_SETTING_UP },
      () => {},
    );
    const { snapshot, admit, compiled } = (this.#base ??= setUp(machine, program));
    machine.restore(snapshot);
    const ready = machine.call(admit, machine.evaluate(`"use strict"; (${guest})`, "grader"));
    return { guest: ready, compiled, snapshot: machine.snapshot() };
  }
}

const [DRIVING, TAGGING] = [String(driving), `(${tagger})(false), ${untag}`];

function setUp(machine: Machine, program: Program): { snapshot: Snapshot; admit: Value; compiled: Ready["compiled"] } {
  machine.boot();
  const source = `"use strict"; (${HOST_CALLS}) => {
    const host = { ${HOST_CALLS} };
    const admit = (${prelude})(host);
    (${SET_UP_LANGUAGE})(host);
    return admit;
  }`;
  const admit = machine.call(machine.evaluate(source, "grader"), ...HOST_CALLS.map((_, id) => machine.newFunction(id)));
  const compiled: Ready["compiled"] = new Map();
  for (const [file, module] of program) {
    const body = file.startsWith("provided/") && compile(machine, file, module);
    if (body && !machine.threw(body)) compiled.set(module, body);
  }
  return { admit, compiled, snapshot: machine.snapshot() };
}
