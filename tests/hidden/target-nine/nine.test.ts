import { check } from "guesswork";
import {
  brokenLooks,
  expectEach,
  followsTheRules,
  game,
  laterGame,
  greedyHint,
  isShortest,
  lastInFirstOut,
  leavesMostNines,
  solve,
  solvesIfItCan,
  stack,
  without,
} from "../../../grader/units/target-nine/judge/index.ts";
import { GAME_SCRIPTS, HINT_SCRIPTS, KNOWN_PUZZLES, PUZZLES, STACK_SCRIPTS } from "./inputs.ts";

check("nine/stack/hidden", "Stack follows long scripts", { points: 1.5, needs: "nine/stack/empty" }, async (work) =>
  expectEach(work, stack, without(await brokenLooks(work), STACK_SCRIPTS), lastInFirstOut),
);

check(
  "nine/greedy/hidden",
  "greedyHint picks well on other boards",
  { points: 1.5, needs: "nine/greedy/best" },
  (work) => expectEach(work, greedyHint, PUZZLES, leavesMostNines),
);

check(
  "nine/game/hidden-history",
  "Game keeps long histories",
  { points: 1.5, needs: ["nine/game/branch", "nine/game/count"] },
  (work) => expectEach(work, game, GAME_SCRIPTS, followsTheRules),
);

check(
  "nine/game/hidden-hints",
  "hints change nothing in a long game",
  { points: 0.5, needs: ["nine/game/hint", "nine/game/hidden-history"] },
  (work) => expectEach(work, laterGame, HINT_SCRIPTS, followsTheRules),
);

check(
  "nine/solve/hidden",
  "solve is right on other boards",
  { points: 0, bonus: true, needs: ["nine/solve/shortest", "nine/solve/impossible"] },
  (work) => expectEach(work, solve, KNOWN_PUZZLES, solvesIfItCan, isShortest),
);
