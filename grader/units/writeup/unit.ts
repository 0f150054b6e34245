import type { Unit } from "../../student/unit";

export const unit: Unit = {
  name: "writeup",
  order: 4,
  phase: 2,
  checkpoints: [{ id: "cp3", title: "The write-up", code: [] }],
  // starter/writeup.md has already shipped, with the dungeon.
  ships: [],
};
