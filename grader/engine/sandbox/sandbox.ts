import type { Program } from "../compiler/program.ts";
import { SET_UP_LANGUAGE } from "../language/language.ts";
import { tagger, untag } from "./decode.ts";
import { driving, HOST_CALLS, prelude } from "./inside.ts";
import { Machine, SIGNAL, type Snapshot } from "./machine.ts";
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
  onSignal?: SessionOptions["onSignal"];
}

export interface Outcome {
  reports: (string | number)[];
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
/**
 * Past either of these, a submission's further runs get a tenth of their budgets, so that one that stalls everywhere
 * cannot hold up a class. The slowest right sample program needs a fortieth.
 */
const ALLOWANCE = { stepsInCrashes: 15_000_000, steps: 300_000_000 };
const MOST_REPORTED = 8 * 1024 * 1024;
const STEPS_FOR_SETTING_UP = 1e8;

type Start = Ready & { snapshot: Snapshot };

/** Opens sessions, each from a snapshot in which no student code has run. */
export class Sandbox {
  readonly #idle: Machine[] = [];
  readonly #spent = new WeakMap<Program, typeof ALLOWANCE>();
  /** The language and `provided/`. Its `guest` is the function that takes a guest. */
  #base: Start | undefined;
  /** By guest. */
  readonly #starts = new Map<string, Start>();
  /** By guest: its start with the files of one program compiled, and the files that its last session ran. */
  #latest: { program?: Program; starts: Map<string, Start & { ran: string[] }> } = { starts: new Map() };

  async open(options: SessionOptions): Promise<Session> {
    const machine = this.#idle.pop() ?? (await Machine.start());
    const start = this.#startFor(machine, options);
    machine.restore(start.snapshot);
    const session = new Session(machine, start, options, () => {
      machine.listener = undefined;
      if (!session.crash) start.ran = session.loaded;
      // Memory that has grown cannot be given back.
      if (machine.grown === 0) this.#idle.push(machine);
    });
    machine.listener = session;
    return session;
  }

  /** Calls a driver once, in a session of its own. */
  async run({ program, driver, input, steps: fullBudget, answer, onSignal }: RunRequest): Promise<Outcome> {
    const spent = this.#spent.getOrInsert(program, { stepsInCrashes: 0, steps: 0 });
    const isSpent = spent.stepsInCrashes >= ALLOWANCE.stepsInCrashes || spent.steps >= ALLOWANCE.steps;
    const steps = isSpent ? fullBudget / 10 : fullBudget;
    const reports: Outcome["reports"] = [];
    const printed: string[] = [];
    let reported = 0;
    let stepsLeft = BUDGETS_IN_A_RUN * steps;
    const take = (report: string | number): void => {
      if ((reported += typeof report === "string" ? report.length : 16) > MOST_REPORTED) session.stop("memory");
      reports.push(report);
      printed.push(session.takePrinted());
      stepsLeft -= session.stepsUsed;
      session.resetSteps(Math.min(steps, stepsLeft));
    };
    using session: Session = await this.open({
      program,
      guest: `(tools) => (${DRIVING})(tools, ${driver}, ${TAGGING})`,
      steps,
      answer: (text) => (text[0] === "?" ? (answer?.(text.slice(1)) ?? "null") : take(text)),
      // Adding 0 makes -0 into 0, as JSON does.
      onSignal: (kind, n) => (kind < 0 ? take(n + 0) : onSignal?.(kind, n + 0)),
    });
    try {
      session.call(input);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      printed.push(session.takePrinted());
    }
    const used = BUDGETS_IN_A_RUN * steps - stepsLeft + session.stepsUsed;
    spent.steps += used;
    if (session.crash) spent.stepsInCrashes += used;
    return { reports, printed, loaded: session.loaded, loading: session.loading, crash: session.crash };
  }

  #startFor(machine: Machine, { guest, program }: SessionOptions): Start & { ran: string[] } {
    const building = (from: Start | undefined, build: () => Ready): Start => {
      if (from) machine.restore(from.snapshot);
      // What is built may read the language's additions, and a session is what brings those in.
      machine.listener = new Session(
        machine,
        { guest: 0, compiled: new Map() },
        { program, guest, steps: STEPS_FOR_SETTING_UP },
        () => {},
      );
      return { ...build(), snapshot: machine.snapshot() };
    };
    const base = (this.#base ??= building(undefined, () => setUp(machine, program)));
    const first = this.#starts.getOrInsertComputed(guest, () =>
      building(base, () => ({
        ...base,
        guest: machine.call(base.guest, machine.evaluate(`"use strict"; (${guest})`, "grader")),
      })),
    );
    if (this.#latest.program !== program) this.#latest = { program, starts: new Map() };
    let start = this.#latest.starts.get(guest) ?? { ...first, ran: [] };
    // Later runs mostly need the same files, so those are compiled into the snapshot.
    const uncompiled = start.ran.filter((file) => !start.compiled.has(program.get(file)!));
    if (uncompiled.length > 0)
      start = { ...building(start, () => withCompiled(machine, start, program, uncompiled)), ran: [] };
    this.#latest.starts.set(guest, start);
    return start;
  }
}

function withCompiled(machine: Machine, ready: Ready, program: Program, files: string[]): Ready {
  const compiled = new Map(ready.compiled);
  for (const file of files) {
    const body = compile(machine, file, program.get(file)!);
    if (!machine.threw(body)) compiled.set(program.get(file)!, body);
  }
  return { guest: ready.guest, compiled };
}

const [DRIVING, TAGGING] = [String(driving), `(${tagger})(false), ${untag}`];

function setUp(machine: Machine, program: Program): Ready {
  machine.boot();
  const source = `"use strict"; (signal, ${HOST_CALLS}) => {
    const host = { ${HOST_CALLS} };
    const admit = (${prelude})(host, signal);
    (${SET_UP_LANGUAGE})(host);
    return admit;
  }`;
  const ways = [SIGNAL, ...HOST_CALLS.keys()].map((id) => machine.newFunction(id));
  const admit = machine.call(machine.evaluate(source, "grader"), ...ways);
  const provided = [...program.keys()].filter((file) => file.startsWith("provided/"));
  return withCompiled(machine, { guest: admit, compiled: new Map() }, program, provided);
}
