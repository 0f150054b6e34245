// What a check and its replay must agree on.
import type { Transcript } from "./judge/transcript.ts";

/** The command that shows one game again. */
export function replayCommand(strategy: string, { min, max, secret, used }: Omit<Transcript, "questions">): string {
  const history = used.length > 0 ? ` --used ${[...used].sort((a, b) => a - b).join(",")}` : "";
  return `npm run play -- guessing --strategy ${strategy} --min ${min} --max ${max} --secret ${secret}${history}`;
}

/** Room for any method on a narrow range, and for several times what halving needs on a wide one. */
export const questionLimit = (size: number): number => (size <= 300 ? Math.max(50, 3 * size) : 300);
