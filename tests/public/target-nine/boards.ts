import { boardOf, type KnownPuzzle, type Puzzle } from "../../../grader/units/target-nine/judge/index.ts";

export const UNSOLVED: Puzzle[] = [
  // One press from the goal, for each of the nine cells.
  ...["888 989 989", "888 899 899", "888 998 998"],
  ...["899 888 899", "989 888 989", "998 888 998"],
  ...["899 899 888", "989 989 888", "998 998 888"],
  "444 444 444", // No move leaves any nines.
  "441 232 943", // The best move leaves a single nine.
  "993 339 999", // Every move loses nines.
  "999 999 998", // One cell is wrong.
  "598 558 899", // Making the most new nines spoils too many old ones.
  "398 333 389", // Spoiling the fewest nines is not enough.
  "855 918 819", // The highest total is not the most nines.
  "983 999 898", // The best cell is itself a nine.
  "778 779 888", // The pressed cell goes up once, not twice.
  "888 888 888", // All the cells are equal, and it is not solved.
].map((digits) => ({ board: boardOf(digits) }));

export const SOLVED: Puzzle[] = [{ board: boardOf("999 999 999") }];

/** Each with the fewest moves that solve it. */
export const SOLVABLE: KnownPuzzle[] = Object.entries({
  "999 999 999": 0,
  "888 989 989": 1,
  "878 788 889": 2,
  "666 996 996": 3,
  "776 756 666": 5,
  "990 990 000": 9,
  "444 444 444": 9,
  "041 443 113": 12,
  "553 151 353": 16,
  "500 362 357": 20,
  "335 476 878": 24,
  "943 606 189": 29,
}).map(([digits, shortest]) => ({ board: boardOf(digits), shortest }));

export const IMPOSSIBLE: KnownPuzzle[] = [
  "999 999 998",
  "898 989 898",
  "799 999 999",
  "999 949 999",
  "809 999 999",
  "899 099 999",
].map((digits) => ({ board: boardOf(digits) }));
