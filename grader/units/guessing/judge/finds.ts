import { count, type Rule, show } from "../../../student/checks";
import { failureIn } from "./breach";
import { diagnose, isLost, isUnfinished } from "./diagnose";
import type { Game } from "./play";

/** What happened, and what to notice. */
function story(game: Game): [what: string, note?: string] {
  const { strategy, ending, value, secret, left, questions, crash } = game;
  if (crash && !game.found) return [crash.what, crash.note];
  if (ending === "threw") return [`${strategy} threw an error.`];
  if (ending === "bad-question") return [`${strategy} asked about ${show(value)}, which is not a number.`];
  if (isUnfinished(game)) {
    const endless = ending === "too-deep" ? "It is in an endless recursion" : "It is in an endless loop";
    const note = questions.at(-1)?.wasted ? `${endless}: its questions no longer rule anything out.` : undefined;
    return [`${strategy} had not finished after ${count(questions.length, "question")}.`, note];
  }
  const unsure = left.size > 1 ? `${left.size} numbers were still possible when ${strategy} stopped.` : undefined;
  if (value === secret) return [`${strategy} returned ${secret}, which was right, but only by luck.`, unsure];
  return [`${strategy} returned ${show(value)}, but the secret was ${secret}.`, unsure];
}

/** The strategy returns the secret, and its questions had left no other possibility. */
export const findsTheSecret: Rule<Game[]> = (games) => {
  const first = games.find((game) => !game.found);
  if (!first) return games.find((game) => game.crash)?.crash;
  // A wrong answer shows more than a lucky one, and an error needs the game that has its details.
  const lost = first.fineAlone ? first : (games.find(isLost) ?? first);
  const game = lost.ending === "threw" ? (games.find((one) => one.crash) ?? lost) : lost;
  const label = diagnose(game, games);
  const [what, note] = story(game);
  const fallback = isUnfinished(game) ? "never-finishes" : "wrong-answer";
  // In an endless game, the first question that taught nothing is where it went wrong.
  const stall = isUnfinished(game) ? game.questions.findIndex(({ wasted }) => wasted) : -1;
  const failure = failureIn(game, { label: label ?? fallback, note, at: stall < 0 ? undefined : stall }, what);
  // An error that the student's own `throw` raises after a search that missed is best explained by the miss.
  const isMiss = label && game.ending === "threw" && (game.questions.length > 0 || games.some(({ found }) => found));
  return game.crash && !(isMiss && /threw Error:/.test(what)) ? { ...failure, mistake: game.crash.mistake } : failure;
};
