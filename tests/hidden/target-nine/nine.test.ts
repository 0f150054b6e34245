import { check } from "guesswork";
import {
  expectEach,
  followsTheRules,
  game,
  gameWithHints,
  greedyHint,
  isShortest,
  lastInFirstOut,
  leavesMostNines,
  solve,
  solvesIfItCan,
  stack,
} from "../../../grader/units/target-nine/judge/index.ts";
import { GAME_SCRIPTS, HINT_SCRIPTS, KNOWN_PUZZLES, PUZZLES, STACK_SCRIPTS } from "./inputs.ts";

check("nine/stack/hidden", "Stack follows long scripts", { points: 1.5, needs: "nine/stack/empty" }, (work) =>
  expectEach(work, stack, STACK_SCRIPTS, lastInFirstOut),
);

check(
  "nine/greedy/hidden",
  "greedyHint picks well on other boards",
  { points: 1.5, needs: "nine/greedy/best" },
  (work) => expectEach(work, greedyHint, PUZZLES, leavesMostNines),
);

check("nine/game/hidden-history", "Game keeps long histories", { points: 1.5, needs: "nine/game/count" }, (work) =>
  expectEach(work, game, GAME_SCRIPTS, followsTheRules),
);

check(
  "nine/game/hidden-hints",
  "hints change nothing in a long game",
  { points: 0.5, needs: ["nine/game/hint", "nine/game/hidden-history", "nine/greedy/hidden"] },
  (work) => expectEach(work, gameWithHints, HINT_SCRIPTS, followsTheRules),
);

check(
  "nine/solve/hidden",
  "solve is right on other boards",
  { points: 0, bonus: true, needs: ["nine/solve/shortest", "nine/solve/impossible"] },
  (work) => expectEach(work, solve, KNOWN_PUZZLES, solvesIfItCan, isShortest),
);
