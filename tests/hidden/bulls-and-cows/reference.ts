import type { Option, Position } from "../../../grader/units/bulls-and-cows/judge/position.ts";

/** Worked out on strings, so that it shares nothing with the engine or with the solutions. */
function optionFor(candidates: number[], guess: number): Option {
  const byScore = new Map<string, number[]>();
  for (const candidate of candidates) {
    const marks = [...String(guess)].map((digit, place) => {
      const found = String(candidate).indexOf(digit);
      return found === place ? "B" : found >= 0 ? "C" : "";
    });
    const score = marks.sort().join("");
    byScore.set(score, [...(byScore.get(score) ?? []), candidate]);
  }
  const groups = [...byScore.values()];
  const n = candidates.length;
  return { guess, groups, bits: groups.reduce((sum, { length }) => sum + (length / n) * Math.log2(n / length), 0) };
}

export function position(candidates: number[], guesses: number[], where?: string): Position {
  return { candidates, options: guesses.map((guess) => optionFor(candidates, guess)), where };
}
