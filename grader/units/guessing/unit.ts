import type { Unit } from "guesswork/commands";
import { addCommands } from "./commands.ts";

const inGuessing = (...names: string[]): string[] => names.map((name) => `guessing/${name}.ts`);
const STRATEGIES = inGuessing("linear", "binary", "jump", "lucky");

export const unit: Unit = {
  order: 2,
  phase: 2,
  checkpoints: [
    { id: "cp2", title: "Four strategies", files: [...STRATEGIES, "dungeon/answers.ts"] },
    {
      id: "cp3",
      title: "Measuring and improving",
      files: [...STRATEGIES, ...inGuessing("possible", "clever", "measure", "optimal"), "plot.png"],
    },
  ],
  ships: [
    "docs/notebooks.md",
    ...["1-playing", "2-measuring", "3-growth", "4-information"].map((name) => `notebooks/${name}.ipynb`),
  ],
  addCommands,
};
