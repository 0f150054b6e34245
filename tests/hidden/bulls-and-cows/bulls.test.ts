import { check } from "guesswork";
import {
  countsBits,
  countsItsTurns,
  entropy,
  expectEach,
  findSecret,
  groupsByScore,
  hasMostBits,
  hasSmallestWorstCase,
  minimax,
  mostInformative,
  narrowsAndChooses,
  noticesContradiction,
  partition,
  settlesEqualBits,
  settlesEqualWorstCases,
  splitsOf,
  wins,
} from "../../../grader/units/bulls-and-cows/judge/index.ts";
import { FOR_BITS, HIDDEN_CONTRADICTIONS, HIDDEN_GAMES, HIDDEN_POSITIONS, SPLIT_POSITIONS } from "./inputs.ts";

const SPLITS = splitsOf(SPLIT_POSITIONS);

check(
  "bulls/solver/hidden-games",
  "findSecret plays other games",
  { points: 1.5, needs: ["bulls/solver/narrows", "bulls/solver/turns"] },
  (work) => expectEach(work, findSecret, HIDDEN_GAMES, wins, narrowsAndChooses, countsItsTurns),
);

check(
  "bulls/solver/hidden-contradictions",
  "findSecret notices other contradictions",
  { points: 1, needs: "bulls/solver/contradiction" },
  (work) => expectEach(work, findSecret, HIDDEN_CONTRADICTIONS, noticesContradiction),
);

check(
  "bulls/partition/hidden",
  "partition groups other candidates",
  { points: 2, needs: "bulls/partition/groups" },
  (work) => expectEach(work, partition, SPLITS, groupsByScore),
);

check(
  "bulls/minimax/hidden",
  "minimax picks well in other positions",
  { points: 2, needs: "bulls/minimax/best" },
  (work) => expectEach(work, minimax, HIDDEN_POSITIONS, hasSmallestWorstCase),
);

check(
  "bulls/minimax/hidden-ties",
  "minimax settles other ties",
  { points: 0.5, needs: ["bulls/minimax/ties", "bulls/minimax/hidden"] },
  (work) => expectEach(work, minimax, HIDDEN_POSITIONS, settlesEqualWorstCases),
);

check(
  "bulls/entropy/hidden",
  "entropy counts the bits of other guesses",
  { points: 1.5, needs: "bulls/entropy/bits" },
  (work) => expectEach(work, entropy, SPLITS, countsBits),
);

check(
  "bulls/informative/hidden",
  "mostInformative picks well in other positions",
  { points: 1, needs: "bulls/informative/best" },
  (work) => expectEach(work, mostInformative, FOR_BITS, hasMostBits),
);

check(
  "bulls/informative/hidden-ties",
  "mostInformative settles other ties",
  { points: 0.5, needs: ["bulls/informative/ties", "bulls/informative/hidden"] },
  (work) => expectEach(work, mostInformative, FOR_BITS, settlesEqualBits),
);
