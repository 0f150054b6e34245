import type { Unit } from "../../student/unit";
import { addCommands } from "./commands";

export const unit: Unit = {
  name: "bulls-and-cows",
  order: 5,
  phase: 2,
  checkpoints: [
    {
      id: "bulls",
      title: "Bulls and Cows",
      code: ["solver", "partition", "minimax", "entropy"].map((name) => `bulls-and-cows/${name}.ts`),
    },
  ],
  ships: [
    "starter/bulls-and-cows",
    "starter/provided/bulls-and-cows",
    "notebooks/5-bulls-and-cows.ipynb",
    "notebooks/bulls-and-cows.ts",
    "docs/bulls-and-cows.md",
  ],
  addCommands,
};
