import type { Unit } from "../../student/unit";
import { addCommands } from "./commands";

export const unit: Unit = {
  name: "target-nine",
  order: 6,
  phase: 2,
  checkpoints: [
    {
      id: "nine",
      title: "Target 9",
      code: ["stack", "greedy", "game", "solve"].map((name) => `target-nine/${name}.ts`),
    },
  ],
  ships: [
    "starter/target-nine",
    "starter/provided/target-nine",
    "notebooks/6-target-nine.ipynb",
    "notebooks/target-nine.ts",
    "docs/target-nine.md",
  ],
  addCommands,
};
