import type { Unit } from "../../student/unit";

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
  ships: ["starter/bulls-and-cows", "starter/provided/bulls-and-cows"],
};
