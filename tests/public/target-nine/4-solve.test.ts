import { check } from "guesswork";
import {
  expectEach,
  isShortest,
  leavesItsInputAlone,
  solve,
  solvesIfItCan,
} from "../../../grader/units/target-nine/judge/index.ts";
import { IMPOSSIBLE, SOLVABLE } from "./boards.ts";

const SOLVES = "nine/solve/solves";
check(SOLVES, "solve finds presses that solve the board", { points: 0, bonus: true }, (work) =>
  expectEach(work, solve, SOLVABLE, solvesIfItCan, leavesItsInputAlone),
);

check("nine/solve/shortest", "solve finds a shortest solution", { points: 0, bonus: true, needs: SOLVES }, (work) =>
  expectEach(work, solve, SOLVABLE, isShortest),
);

check(
  "nine/solve/impossible",
  "solve says when there is no solution",
  { points: 0, bonus: true, needs: SOLVES },
  (work) => expectEach(work, solve, IMPOSSIBLE, solvesIfItCan),
);
