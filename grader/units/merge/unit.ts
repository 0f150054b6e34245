import type { Unit } from "../../student/unit";

export const unit: Unit = {
  name: "merge",
  order: 3,
  phase: 2,
  checkpoints: [{ id: "cp2", title: "The merge", code: ["dungeon/answers.ts"] }],
  ships: [],
};
