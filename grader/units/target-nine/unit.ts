import type { Unit } from "guesswork/commands";
import { addCommands } from "./commands.ts";

export const unit: Unit = {
  order: 6,
  phase: 2,
  checkpoints: [{ id: "nine", title: "Target 9" }],
  addCommands,
};
