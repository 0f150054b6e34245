import { check } from "guesswork";
import {
  expectEach,
  greedyHint,
  leavesItsInputAlone,
  leavesMostNines,
} from "../../../grader/units/target-nine/judge/index.ts";
import { SOLVED, UNSOLVED } from "./boards.ts";

const BEST = "nine/greedy/best";
check(BEST, "greedyHint picks a move that leaves the most nines", { points: 3 }, (work) =>
  expectEach(work, greedyHint, UNSOLVED, leavesMostNines),
);

check("nine/greedy/solved", "greedyHint has no move for a solved board", { points: 0.5, needs: BEST }, (work) =>
  expectEach(work, greedyHint, SOLVED, leavesMostNines),
);

check("nine/greedy/input", "greedyHint leaves the board alone", { points: 1, needs: BEST }, (work) =>
  expectEach(work, greedyHint, UNSOLVED, leavesItsInputAlone),
);
