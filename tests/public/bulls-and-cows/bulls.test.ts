import { check, checkTypes } from "guesswork";
import {
  countsBits,
  countsItsTurns,
  entropy,
  expectEach,
  findSecret,
  groupsByScore,
  hasMostBits,
  hasSmallestWorstCase,
  leavesItsInputAlone,
  minimax,
  mostInformative,
  narrowsAndChooses,
  noticesContradiction,
  partition,
  settlesEqualBits,
  settlesEqualWorstCases,
  splitsOf,
  takesRepeats,
  wins,
} from "../../../grader/units/bulls-and-cows/judge/index.ts";
import { CONTRADICTIONS, GAMES, REPEATS } from "./games.ts";
import { EVERY_SCORE, NEAR_TIE, POSITIONS } from "./positions.ts";

const WINS = "bulls/solver/wins";
check(WINS, "findSecret plays until it scores 4 bulls", { points: 2 }, (work) =>
  expectEach(work, findSecret, GAMES, wins),
);

check(
  "bulls/solver/narrows",
  "findSecret lets choose pick from what is still possible",
  { points: 2, needs: WINS },
  (work) => expectEach(work, findSecret, GAMES, narrowsAndChooses),
);

check(
  "bulls/solver/turns",
  "findSecret asks once for each guess, and returns them all",
  { points: 1, needs: WINS },
  async (work) => {
    await expectEach(work, findSecret, GAMES, countsItsTurns);
    // A solver that cannot win, or that overrules choose, has paid for that elsewhere.
    if (await work.failureOf(WINS)) return;
    if (!(await work.failureOf("bulls/solver/narrows"))) await expectEach(work, findSecret, REPEATS, takesRepeats);
  },
);

check(
  "bulls/solver/contradiction",
  "findSecret stops when no candidate is left",
  { points: 1, needs: "bulls/solver/narrows" },
  (work) => expectEach(work, findSecret, CONTRADICTIONS, noticesContradiction),
);

check("bulls/solver/input", "findSecret leaves its array alone", { points: 0.5, needs: WINS }, (work) =>
  expectEach(work, findSecret, GAMES, leavesItsInputAlone),
);

const SPLITS = splitsOf([...POSITIONS.slice(0, 7), EVERY_SCORE]);
const WITH_NONE = [...SPLITS, { candidates: [], guess: 1234, groups: [], bits: 0 }];

const GROUPS = "bulls/partition/groups";
check(GROUPS, "partition groups the candidates by score", { points: 2.5 }, (work) =>
  expectEach(work, partition, WITH_NONE, groupsByScore),
);

check("bulls/partition/input", "partition leaves its array alone", { points: 0.5, needs: GROUPS }, (work) =>
  expectEach(work, partition, WITH_NONE, leavesItsInputAlone),
);

const SAFEST = "bulls/minimax/best";
check(SAFEST, "minimax picks a guess with the smallest worst case", { points: 2 }, (work) =>
  expectEach(work, minimax, POSITIONS, hasSmallestWorstCase),
);

check("bulls/minimax/ties", "minimax prefers a candidate on a tie", { points: 1, needs: SAFEST }, (work) =>
  expectEach(work, minimax, POSITIONS, settlesEqualWorstCases),
);

check("bulls/minimax/input", "minimax leaves its arrays alone", { points: 0.5, needs: SAFEST }, (work) =>
  expectEach(work, minimax, POSITIONS, leavesItsInputAlone),
);

const BITS = "bulls/entropy/bits";
check(BITS, "entropy counts the bits that a guess is worth", { points: 2 }, (work) =>
  expectEach(work, entropy, SPLITS, countsBits),
);

check("bulls/entropy/input", "entropy leaves its array alone", { points: 0.5, needs: BITS }, (work) =>
  expectEach(work, entropy, SPLITS, leavesItsInputAlone),
);

const FOR_BITS = [...POSITIONS, NEAR_TIE];

const RICHEST = "bulls/informative/best";
check(RICHEST, "mostInformative picks a guess with the highest entropy", { points: 2 }, (work) =>
  expectEach(work, mostInformative, FOR_BITS, hasMostBits),
);

check("bulls/informative/ties", "mostInformative prefers a candidate on a tie", { points: 1, needs: RICHEST }, (work) =>
  expectEach(work, mostInformative, FOR_BITS, settlesEqualBits),
);

check("bulls/informative/input", "mostInformative leaves its arrays alone", { points: 0.5, needs: RICHEST }, (work) =>
  expectEach(work, mostInformative, FOR_BITS, leavesItsInputAlone),
);

checkTypes("bulls");
