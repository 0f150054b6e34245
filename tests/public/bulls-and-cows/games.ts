import type { Game } from "../../../grader/units/bulls-and-cows/judge/index.ts";

const SIX = [1234, 1243, 1324, 1356, 2134, 5678];

/** Games that can be won. `openings` are what `choose` picks in the first turns. */
export const GAMES: Game[] = [
  { candidates: [1234, 1243, 5678], secret: 1243 },
  { candidates: [1234], secret: 1234 },
  { candidates: [1234, 5678], secret: 1234 },
  // Three bulls, four cows, and nothing at all: none of them ends the game.
  { candidates: [1234, 1235, 1236], secret: 1236 },
  { candidates: [1234, 2143, 4321, 5678], secret: 4321 },
  { candidates: [1234, 5678, 5679, 9870], secret: 5679 },
  // The chooser picks numbers that cannot be the secret.
  { candidates: [1234, 1243], secret: 1243, openings: [5678] },
  { candidates: SIX, secret: 2134, openings: [5670, 7890, 1890] },
  ...SIX.map((secret) => ({ candidates: SIX, secret })),
];

/** Here the secret is not a candidate, so sooner or later no candidate fits the scores. */
export const CONTRADICTIONS: Game[] = [
  { candidates: [1234, 1243], secret: 5678 },
  { candidates: [1234], secret: 1235 },
  { candidates: [1234, 1243], secret: 2134 },
  { candidates: [], secret: 1234 },
];

/** Here `choose` picks a number that has been guessed already: at once, and after another. */
export const REPEATS: Game[] = [
  { candidates: [1234, 1243], secret: 1243, openings: [5678, 5678] },
  { candidates: SIX, secret: 2134, openings: [1356, 7890, 1356] },
];
