/** The mutants of the solutions that pass every check, and why each is a right program. */
export const survivors: Record<string, string> = {
  "greedy.ts, greedyHint: ninesLeft.indexOf -> ninesLeft.lastIndexOf": "If several cells tie, any will do.",
  "solve.ts, lineTotals: ways.push -> ways.unshift": "Any shortest solution will do.",
  "solve.ts, solve: length < fewest -> length <= fewest": "Any shortest solution will do.",
  "solve.ts, solve: length < fewest -> length < fewest + 1": "Any shortest solution will do.",
  "solve.ts, solve: length < fewest -> length < fewest - 1":
    "The lengths of a board's solutions differ by even numbers.",
};
