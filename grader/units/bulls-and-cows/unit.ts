import type { Unit } from "guesswork/commands";
import { addCommands } from "./commands.ts";

export const unit: Unit = {
  order: 5,
  phase: 2,
  checkpoints: [{ id: "bulls", title: "Bulls and Cows" }],
  addCommands,
};
