import type { Rule } from "guesswork";
import { failureIn } from "./breach.ts";
import { diagnose } from "./diagnose.ts";
import { type Game, isUnfinished, story } from "./game.ts";
import type { Label } from "./mistakes.ts";

/** Whether the search's own mistake tells more than the crash that it led to. */
function explainsCrash(label: Label, { ending, crash, left, questions, where }: Game): boolean {
  if (crash?.mistake.label !== "throws") return ending === "halted";
  // A plain Error is the student's own `throw`, after a search that missed. A hidden check would not show it.
  const hasSearched = questions.length > 0 ? left.size <= 2 || label !== "stops-early" : left.size === 1;
  return hasSearched && where === undefined && / threw Error:/.test(crash.what);
}

/** The strategy returns the secret, and its questions had left no other possibility. */
export const findsTheSecret: Rule<Game[]> = (games) => {
  const first = games.find((game) => !game.found);
  if (!first) return games.find((game) => game.crash)?.crash;
  // Only one error's details are kept.
  const game = first.ending === "threw" ? (games.find((one) => one.crash) ?? first) : first;
  const label = diagnose(game, games);
  const [what, remark] = story(game);
  const call = game.linearRange && `It called linear with min ${game.linearRange.join(" and max ")}.`;
  const note = [call, remark].filter(Boolean).join("\n");
  // In an endless game, the first question that taught nothing is where it went wrong.
  const stall = isUnfinished(game) ? game.questions.findIndex(({ wasted }) => wasted) : -1;
  const fallback = isUnfinished(game) ? "never-finishes" : "wrong-answer";
  const failure = failureIn(game, games, { label: label ?? fallback, note, at: stall < 0 ? undefined : stall }, what);
  return game.crash && !(label && explainsCrash(label, game)) ? { ...failure, mistake: game.crash.mistake } : failure;
};
