import { seededChance } from "../../../starter/provided/chance";

/** Runs a job with `Math.random` seeded, so that shuffles and lucky guesses are the same every time. */
export function withSeed<T>(seed: number, job: () => T): T {
  const original = Math.random;
  Math.random = seededChance(seed);
  try {
    return job();
  } finally {
    Math.random = original;
  }
}
