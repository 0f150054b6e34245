import type { ChildProcess } from "node:child_process";
import { availableParallelism } from "node:os";
import type { Selection } from "../student/checks/job";
import { runJest } from "../student/checks/run-jest";
import type { StudentFiles } from "../student/files";
import type { CheckInfo, Graded } from "../student/results";
import type { Batch, LaneReply } from "./lane";
import { startLane } from "./start-lane";

/** A lane holds the files of a whole batch. */
const LARGEST_BATCH = 150;
/** Fewer submissions than this do not repay starting another lane. */
const FEWEST_FOR_A_LANE = 40;

export interface ClassJob<Item> {
  items: Item[];
  selection: Selection;
  /** Called shortly before an item is graded. `undefined` means that it cannot be read. */
  read(item: Item): Promise<StudentFiles | undefined>;
  /** Called once for each item, in no set order. */
  onGraded(item: Item, graded: Graded): void;
}

/** Gives how many were graded, which is fewer than all when the lane dies. */
function runBatch(
  lane: ChildProcess,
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
  });
}

/** Grades every item, on all cores. Whatever happens to one, the others get their results. */
export async function gradeAll<Item>({ items, selection, read, onGraded }: ClassJob<Item>): Promise<void> {
  const lanes = Math.min(availableParallelism(), Math.ceil(items.length / FEWEST_FOR_A_LANE));
  const size = Math.ceil(items.length / (lanes * Math.ceil(items.length / (lanes * LARGEST_BATCH))));
  let next = 0;

  async function work(): Promise<void> {
    let lane = startLane();
    try {
      while (next < items.length) {
        const mine = items.slice(next, (next += size));
        const files = await Promise.all(mine.map(read));
        let queue = mine.map((item, index) => ({ item, files: files[index], deaths: 0 }));
        while (queue.length > 0) {
          // A submission under which two lanes died is given the list of checks without being run.
          const submissions = queue.map(({ files, deaths }) => (deaths < 2 ? files : undefined));
          const done = await runBatch(lane, { submissions, selection }, (index, graded) => {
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
  await Promise.all(Array.from({ length: lanes }, work));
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
