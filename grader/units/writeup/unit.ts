import type { Unit } from "guesswork/commands";

export const unit: Unit = {
  order: 4,
  phase: 2,
  checkpoints: [{ id: "cp3", title: "The write-up", files: ["writeup.md"] }],
  // Where the course sets the dungeon, this has already shipped with it.
  ships: ["starter/writeup.md"],
};
