import type { Problem, Program } from "../compiler/program.ts";
import { withDeadline } from "../deadline.ts";
import { buildMachine, type Calls, type Machine, MOST_MEMORY, withoutClock } from "./machine.ts";

/** Why a run ended early. */
export type Crash =
  | { cause: "threw"; name: string; message: string; stack: string }
  | { cause: "endless" | "printing" | "recursion" | "memory" }
  | { cause: "syntax"; problem: Problem }
  | { cause: "no-file"; file: string }
  | { cause: "no-export"; file: string; name: string }
  | { cause: "import"; file: string; specifier: string };

export interface Job {
  program: Program;
  driver: string;
  input: string;
  /** Interpreter steps allowed between one report and the next. */
  steps: number;
  /** CPU time allowed for the whole run, in multiples of what one budget of steps may take. */
  laps: number;
  /** Makes the function that answers `tools.ask`. A run may be tried more than once. */
  answerer?: () => (question: string) => string;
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

const STEPS_IN_A_TICK = 10_000;
/** A step takes about a fortieth of a microsecond, unless it calls a slow built-in. */
const CPU_MS_A_STEP = 1 / 5000;
const MOST_REPORTED = 8 * 1024 * 1024;

const providedIn = (program: Program): [string, string][] =>
  [...program].filter(([file]) => file.startsWith("provided/")).map(([file, { code }]) => [file, code]);

/** Runs student code where it can reach nothing and cannot outstay its budget. */
export class Sandbox {
  readonly #machines = new Map<string, Machine>();

  async run(job: Job): Promise<Outcome> {
    // Some built-ins never count a step, so the clock backs the step budget up. Only CPU time convicts.
    const lapMs = Math.max(200, job.steps * CPU_MS_A_STEP);
    for (let deadline = 1.15 * lapMs; ;) {
      const machine = this.#machines.get(job.driver) ?? (await buildMachine(job.driver, providedIn(job.program)));
      this.#machines.delete(job.driver);
      const trial = new Trial(job);
      let ended;
      try {
        ended = withoutClock(() => withDeadline(deadline, () => machine.run(job.input, trial.calls)));
      } catch (error) {
        // Node's stack ran out under QuickJS's, or QuickJS itself ran out of room. Either way the machine is dropped.
        const { name } = error as Error;
        if (name !== "RangeError" && name !== "RuntimeError") throw error;
        return trial.outcome({ cause: name === "RangeError" ? "recursion" : "memory" });
      }
      if ("value" in ended) {
        if (machine.grown() === 0 && !trial.broken) this.#machines.set(job.driver, machine);
        return trial.outcome(trial.crash(ended.value, machine.grown()));
      }
      if (ended.cpuMs - trial.lapStartedMs >= lapMs || ended.cpuMs >= job.laps * lapMs) {
        return trial.outcome(trial.endless(machine.grown()));
      }
      // Longer again by as much as the machine held this try back.
      deadline *= Math.min(16, Math.max(2, (1.5 * lapMs) / ended.cpuMs));
    }
  }
}

/** One try at a job: answers the machine's calls, and keeps what they tell. */
class Trial {
  readonly calls: Calls;
  lapStartedMs = 0;
  /** An error passed through the machine's own frames, which leaves its stack out of step. */
  broken = false;
  readonly #outcome: Outcome = { reports: [], printed: [], loaded: [], loading: false };
  #thrown: Crash | undefined;
  #refused: Crash | undefined;
  #steps = 0;
  #outOfSteps = false;
  #flooded = false;

  constructor({ program, steps, laps, answerer }: Job) {
    const started = performance.now();
    const answer = answerer?.();
    const { reports, printed, loaded } = this.#outcome;
    let reported = 0;
    let allSteps = 0;
    const refuse = (crash: Crash): never => {
      this.#refused ??= crash;
      throw new Error("The grader cannot go on.");
    };
    this.calls = {
      tick: () => {
        this.#steps += STEPS_IN_A_TICK;
        allSteps += STEPS_IN_A_TICK;
        this.#outOfSteps ||= this.#steps > steps || allSteps > 4 * laps * steps;
        return this.#outOfSteps;
      },
      resolve: (file, specifier) => {
        return program.get(file)?.imports.get(specifier) ?? refuse({ cause: "import", file, specifier });
      },
      compile: (file) => {
        const { code, syntaxError } = program.get(file) ?? refuse({ cause: "no-file", file });
        if (syntaxError) refuse({ cause: "syntax", problem: syntaxError });
        loaded.push(file);
        this.#outcome.loading = true;
        return code;
      },
      loaded: () => void (this.#outcome.loading = false),
      missing: (file, name) => refuse({ cause: "no-export", file, name }),
      report: (value, output = "") => {
        reported += value.length;
        if (reported > MOST_REPORTED) refuse({ cause: "memory" });
        reports.push(value);
        printed.push(output.slice(0, 2500));
        this.#steps = 0;
        this.#flooded = false;
        this.lapStartedMs = performance.now() - started;
      },
      ask: (question) => answer?.(question),
      flooded: () => void (this.#flooded = true),
      threw: (name, message, stack, output) => {
        this.#thrown = { cause: "threw", name: name.slice(0, 60), message: message.slice(0, 300), stack };
        printed.push(output.slice(0, 2500));
      },
    };
  }

  endless(grown: number): Crash {
    return { cause: grown > MOST_MEMORY / 4 ? "memory" : this.#flooded ? "printing" : "endless" };
  }

  crash(described: boolean, grown: number): Crash | undefined {
    if (this.#outOfSteps) return this.endless(grown);
    const thrown = this.#thrown;
    if (described && !thrown) return undefined;
    if (this.#refused) return this.#refused;
    const message = thrown?.cause === "threw" ? thrown.message : "";
    if (/^(stack overflow|Maximum call stack size exceeded)$/.test(message)) {
      this.broken = true;
      return { cause: "recursion" };
    }
    if (/^(out of memory|string too long)$/.test(message) || grown > MOST_MEMORY / 2) return { cause: "memory" };
    return thrown ?? { cause: "threw", name: "", message: "something that cannot be shown", stack: "" };
  }

  outcome(crash: Crash | undefined): Outcome {
    return { ...this.#outcome, crash };
  }
}
