import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Selection } from "../student/checks/job";
import { runJest } from "../student/checks/run-jest";
import { requirePackages } from "../student/doctor/require-packages";
import type { StudentFiles } from "../student/files";
import type { CheckInfo, Graded } from "../student/results";
import { Lane } from "./lane";

/** Fewer submissions than this do not repay starting another lane. */
const FEWEST_FOR_A_LANE = 10;
/** Enough to keep the lanes busy while repos are cloned, and few enough to hold in memory. */
const READ_AHEAD = 32;

export interface ClassJob<Item> {
  items: Item[];
  selection: Selection;
  /** Called shortly before an item is graded. `undefined` means that it cannot be read. */
  read(item: Item): Promise<StudentFiles | undefined>;
  /** Called once for each item, in no set order. */
  onGraded(item: Item, graded: Graded): void;
}

/** Grades every item, on all cores. Whatever happens to one, the others get their results. */
export async function gradeAll<Item>({ items, selection, read, onGraded }: ClassJob<Item>): Promise<void> {
  if (items.length === 0) return;
  requirePackages();
  const length = Math.min(availableParallelism(), Math.ceil(items.length / FEWEST_FOR_A_LANE));
  const lanes = Array.from({ length }, () => new Lane({ ...selection, size: items.length }));
  const free = [...lanes];
  const [inHand, inLane] = [pLimit(length + READ_AHEAD), pLimit(length)];

  async function grade(files: StudentFiles | undefined): Promise<Graded> {
    const lane = free.pop() as Lane;
    return lane.grade(files).finally(() => free.push(lane));
  }
  try {
    await Promise.all(items.map((item) => inHand(async () => onGraded(item, await inLane(grade, await read(item))))));
  } finally {
    inHand.clearQueue();
    for (const lane of lanes) lane.stop();
  }
}

/** The fixed list of checks for these checkpoints, hidden ones included. */
export async function listChecks(selection: Selection): Promise<CheckInfo[]> {
  let declared: CheckInfo[] = [];
  await runJest({
    ...selection,
    size: 1,
    next: async () => undefined,
    folder: "starter",
    onGraded() {},
    onDeclared: (checks) => (declared = checks),
  });
  return declared;
}
