import type { Unit } from "../../student/unit";

export const unit: Unit = {
  name: "writeup",
  order: 4,
  phase: 2,
  checkpoints: [{ id: "cp3", title: "The write-up", code: [] }],
  // Where the course sets the dungeon, this has already shipped with it.
  ships: ["starter/writeup.md"],
};
