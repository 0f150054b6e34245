import type { ChildProcess } from "node:child_process";
import { availableParallelism } from "node:os";
import path from "node:path";
import { codeFor, type Selection } from "../student/checks/job";
import { runJest } from "../student/checks/run-jest";
import { startChild } from "../student/child";
import { Compiler } from "../student/compiler/compiler";
import type { StudentFiles } from "../student/files";
import type { CheckInfo, Graded } from "../student/results";
import type { Batch, Compiled, LaneReply } from "./lane";

/** A lane holds the files of a whole batch. */
const LARGEST_BATCH = 150;
/** Fewer submissions than this do not repay starting another lane. */
const FEWEST_FOR_A_LANE = 40;
/** A compiler gets quicker the longer it runs, so lanes share one. It keeps up with this many. */
const LANES_FOR_A_COMPILER = 3;

export interface ClassJob<Item> {
  items: Item[];
  selection: Selection;
  /** Called shortly before an item is graded. `undefined` means that it cannot be read. */
  read(item: Item): Promise<StudentFiles | undefined>;
  /** Called once for each item, in no set order. */
  onGraded(item: Item, graded: Graded): void;
}

const startLane = (): ChildProcess => startChild(path.join(__dirname, "lane.ts"), [], "inherit");

/** One at a time, so that the lanes of a compiler take turns. */
async function feed(lane: ChildProcess, compiler: Compiler, { submissions, selection }: Batch): Promise<void> {
  const code = codeFor(selection);
  for (const files of submissions) {
    if (!files || !lane.connected) continue;
    const compiled: Compiled = await compiler.compile(files, code).then(
      (program) => ({ program }),
      (error: unknown) => ({ error }),
    );
    lane.send(compiled);
  }
}

/** Gives how many were graded, which is fewer than all when the lane dies. */
function runBatch(
  lane: ChildProcess,
  compiler: Compiler,
  batch: Batch,
  onGraded: (index: number, graded: Graded) => void,
): Promise<number> {
  return new Promise((resolve, reject) => {
    let done = 0;
    const end = (): void => {
      lane.removeAllListeners("message").off("close", end);
      resolve(done);
    };
    lane.on("close", end).on("message", (reply: LaneReply) => {
      if ("finished" in reply) return end();
      done++;
      try {
        onGraded(reply.index, reply.graded);
      } catch (error) {
        reject(error);
      }
    });
    if (!lane.connected) return end();
    lane.send(batch);
    feed(lane, compiler, batch).catch(reject);
  });
}

/** Grades every item, on all cores. Whatever happens to one, the others get their results. */
export async function gradeAll<Item>({ items, selection, read, onGraded }: ClassJob<Item>): Promise<void> {
  const lanes = Math.min(availableParallelism(), Math.ceil(items.length / FEWEST_FOR_A_LANE));
  const size = Math.ceil(items.length / (lanes * Math.ceil(items.length / (lanes * LARGEST_BATCH))));
  let next = 0;

  async function work(compiler: Compiler): Promise<void> {
    compiler.start();
    let lane = startLane();
    try {
      while (next < items.length) {
        const mine = items.slice(next, (next += size));
        const files = await Promise.all(mine.map(read));
        let queue = mine.map((item, index) => ({ item, files: files[index], deaths: 0 }));
        while (queue.length > 0) {
          // A submission under which two lanes died is given the list of checks without being run.
          const submissions = queue.map(({ files, deaths }) => (deaths < 2 ? files : undefined));
          const done = await runBatch(lane, compiler, { submissions, selection }, (index, graded) => {
            const { item, deaths } = queue[index];
            onGraded(item, deaths < 2 ? graded : { ...graded, status: "grader-error" });
          });
          queue = queue.slice(done);
          if (queue.length === 0) break;
          if (++queue[0].deaths > 2) throw new Error("The checks cannot be run; the error above says why.");
          lane.kill();
          lane = startLane();
        }
      }
    } finally {
      next = items.length;
      lane.kill();
    }
  }
  const compilers = Array.from({ length: Math.ceil(lanes / LANES_FOR_A_COMPILER) }, () => new Compiler());
  try {
    await Promise.all(Array.from({ length: lanes }, (_, lane) => work(compilers[lane % compilers.length])));
  } finally {
    for (const compiler of compilers) compiler.stop();
  }
}

/** The fixed list of checks for these checkpoints, hidden ones included. */
export async function listChecks(selection: Selection): Promise<CheckInfo[]> {
  let declared: CheckInfo[] = [];
  await runJest({
    ...selection,
    submissions: [undefined],
    folder: "starter",
    onGraded() {},
    onDeclared: (checks) => (declared = checks),
  });
  return declared;
}
