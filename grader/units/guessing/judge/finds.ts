import { count, type Rule, show } from "guesswork";
import { failureIn } from "./breach.ts";
import { diagnose, isUnfinished } from "./diagnose.ts";
import type { Game } from "./game.ts";

/** What happened, and what to notice. */
function story(game: Game): [what: string, note?: string] {
  const { strategy, ending, value, secret, left, questions, crash } = game;
  if (crash) return [crash.what, crash.note];
  if (ending === "bad-question") return [`${strategy} asked about ${show(value)}, which is not a number.`];
  if (isUnfinished(game)) {
    const endless = `It seems to be in an endless ${ending === "too-deep" ? "recursion" : "loop"}`;
    const note = questions.at(-1)?.wasted ? `${endless}: its questions rule nothing more out.` : undefined;
    return [`${strategy} had not finished after ${count(questions.length, "question")}.`, note];
  }
  const unsure = left.size > 1 ? `${left.size} numbers were still possible when ${strategy} stopped.` : undefined;
  return [`${strategy} returned ${show(value)}, but the secret was ${secret}.`, unsure];
}

/** The strategy returns the secret, and its questions had left no other possibility. */
export const findsTheSecret: Rule<Game[]> = (games) => {
  const first = games.find((game) => !game.found);
  if (!first) return games.find((game) => game.crash)?.crash;
  // Only one error's details are kept.
  const game = first.ending === "threw" ? (games.find((one) => one.crash) ?? first) : first;
  const label = diagnose(game, games);
  const [what, remark] = story(game);
  const call = game.linearRange && `It called linear with min ${game.linearRange.replace(",", " and max ")}.`;
  const note = [call, remark].filter(Boolean).join("\n");
  // In an endless game, the first question that taught nothing is where it went wrong.
  const stall = isUnfinished(game) ? game.questions.findIndex(({ wasted }) => wasted) : -1;
  const fallback = isUnfinished(game) ? "never-finishes" : "wrong-answer";
  const failure = failureIn(game, { label: label ?? fallback, note, at: stall < 0 ? undefined : stall }, what);
  // A plain Error is the student's own `throw`, after a search that missed, so the miss explains it best.
  const isExplained =
    label &&
    (game.ending === "halted" || (/ threw Error:/.test(what) && games.some(({ questions }) => questions.length > 0)));
  return game.crash && !isExplained ? { ...failure, mistake: game.crash.mistake } : failure;
};
