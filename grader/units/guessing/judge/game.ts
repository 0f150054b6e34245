// The record of one game, whether it was played in the sandbox or in plain Node.
import { count, type Failure, show } from "guesswork";
import type { Possible, Question } from "./possible.ts";
import type { Setting, Transcript } from "./transcript.ts";

export interface Asked extends Question {
  before: Possible;
  /** Its answer was already known. */
  wasted: boolean;
  /** It was asked while jump's call of linear ran. */
  viaLinear: boolean;
}

export interface Game extends Transcript {
  strategy: string;
  /** The strategy's file, relative to the work folder. */
  file?: string;
  questions: Asked[];
  ending: "returned" | "bad-question" | "too-many" | "too-deep" | "threw" | "halted";
  /** What it returned, or the question that was not a number. */
  value?: unknown;
  /** What was possible at the end. */
  left: Possible;
  /** It returned the only number that the answers allow. */
  found: boolean;
  /** The run's error, on the game that caused it. */
  crash?: Failure;
  /** It went wrong here, but not when played on its own. */
  fineAlone?: boolean;
  /** The range on which it last called linear. */
  linearRange?: [min: number, max: number];
  /** What jump.ts exports as STRIDE. */
  stride?: unknown;
  where?: string;
  printed?: string;
}

export const calledLinear = ({ linearRange, questions }: Game): boolean =>
  linearRange !== undefined || questions.some(({ viaLinear }) => viaLinear);

/** A game so far. */
export type Progress = Pick<Game, "questions" | "left">;

/** Adds an answered question, with what it taught. */
export function record(game: Progress, kind: Question["kind"], n: number, yes: boolean, viaLinear = false): Asked {
  const asked = { kind, n, yes, before: game.left, wasted: false, viaLinear };
  game.left = game.left.after(asked);
  asked.wasted = game.left.size === asked.before.size;
  game.questions.push(asked);
  return asked;
}

/** Works out whether the secret was found or only guessed. */
export function gameOf(
  strategy: string,
  { min, max, secret, used }: Setting,
  { questions, left }: Progress,
  ending: Game["ending"],
  value?: unknown,
): Game {
  const found = ending === "returned" && left.size === 1 && value === left.lo;
  return { strategy, min, max, secret, used, questions, ending, value, left, found };
}

export const isUnfinished = ({ ending }: Game): boolean => ending === "too-many" || ending === "too-deep";

/** What happened in a game that was not found, and what to notice. */
export function story(game: Game): [what: string, note?: string] {
  const { strategy, ending, value, secret, left, questions, crash } = game;
  if (crash) return [crash.what, crash.note];
  if (ending === "bad-question") return [`${strategy} asked about ${show(value)}, which is not a number.`];
  if (isUnfinished(game)) {
    const endless = `It seems to be in an endless ${ending === "too-deep" ? "recursion" : "loop"}`;
    const note = questions.at(-1)?.wasted ? `${endless}: its questions rule nothing more out.` : undefined;
    return [`${strategy} had not finished after ${count(questions.length, "question")}.`, note];
  }
  const said = `${strategy} ${ending === "threw" ? "threw an error" : `returned ${show(value)}`}`;
  const unsure = left.size > 1 ? `${left.size} numbers were still possible when ${strategy} stopped.` : undefined;
  if (secret !== undefined && value !== secret) return [`${said}, but the secret was ${secret}.`, unsure];
  if (typeof value === "number" && left.has(value)) return [`${said}, but that was a guess.`, unsure];
  return [`${said}, but the answers leave only ${left}.`];
}
