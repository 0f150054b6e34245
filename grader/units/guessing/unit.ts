import type { Unit } from "../../student/unit";
import { addCommands } from "./commands";

const inGuessing = (...names: string[]): string[] => names.map((name) => `guessing/${name}.ts`);
const STRATEGIES = inGuessing("linear", "binary", "jump", "lucky");

export const unit: Unit = {
  name: "guessing",
  order: 2,
  phase: 2,
  checkpoints: [
    { id: "cp2", title: "Four strategies", code: STRATEGIES },
    {
      id: "cp3",
      title: "Measuring and improving",
      code: [...STRATEGIES, ...inGuessing("possible", "clever", "measure", "optimal")],
    },
  ],
  ships: [
    "starter/guessing",
    "starter/provided/guessing",
    "notebooks/guessing.ts",
    ...["1-playing", "2-measuring", "3-growth", "4-information"].map((name) => `notebooks/${name}.ipynb`),
  ],
  addCommands,
};
