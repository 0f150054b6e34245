import { checkTypes } from "../../../grader/student/checks";
import { unit } from "../../../grader/units/target-nine/unit";

checkTypes("nine", {
  points: 1,
  files: unit.checkpoints[0].code,
  onceWritten: ["nine/stack/order", "nine/greedy/best", "nine/game/move"],
});
