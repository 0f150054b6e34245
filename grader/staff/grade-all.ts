import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { infoOf, type Selection } from "../engine/marking/check.ts";
import { loadSuite } from "../jest/suite.ts";
import { project } from "../project.ts";
import { requirePackages } from "../student/doctor/require-packages.ts";
import type { StudentFiles } from "../engine/files.ts";
import type { CheckInfo, Graded } from "../engine/results.ts";
import { Lane } from "./lane.ts";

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
  const lanes = Array.from({ length }, () => new Lane(selection));
  const free = [...lanes];
  const [inHand, inLane] = [pLimit(length + READ_AHEAD), pLimit(length)];

  async function grade(files: StudentFiles | undefined): Promise<Graded> {
    const lane = free.pop() as Lane;
    return lane.grade(files).finally(() => free.push(lane));
  }
  try {
    // A fault in a check file is reported from here, once and in plain words, while the lanes start.
    await listChecks({ ...selection, seed: undefined });
    await Promise.all(items.map((item) => inHand(async () => onGraded(item, await inLane(grade, await read(item))))));
  } finally {
    inHand.clearQueue();
    for (const lane of lanes) lane.stop();
  }
}

/** The fixed list of checks for these checkpoints, hidden ones included. */
export async function listChecks(selection: Selection): Promise<CheckInfo[]> {
  return (await loadSuite(project, selection)).listed.map(infoOf);
}
