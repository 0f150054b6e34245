// Plays one game in plain Node, where a debugger works. The record and the verdict are the judge's.
import { keeperInDeck } from "../../../starter/provided/guessing/keeper.ts";
import type { Strategy } from "../../../starter/provided/guessing/index.ts";
import { attempt, CodeError, type Snapshot, Watch, withPrints, withSeed } from "guesswork/local";
import { count } from "guesswork";
import { UsageError } from "guesswork/commands";
import { type Game as Judged, gameOf, type Progress, record, story } from "./judge/game.ts";
import { Possible, type Question } from "./judge/possible.ts";
import { questionText, type Setting } from "./judge/transcript.ts";
import { listeningTo } from "./listening.ts";
import { questionLimit } from "./replaying.ts";

/** The judge's record, and what only plain Node can add to it. */
export interface Game extends Judged {
  /** What the strategy printed, by the number of questions that it had asked. */
  prints: string[][];
  /** If it was watched: its variables at each question, and last as it ended. */
  snapshots: (Snapshot | undefined)[];
  /** Why it did not return: something went wrong, or it waits for the answer to this question. */
  error?: CodeError;
  pending?: Question;
}

export interface GameOptions {
  seed?: number;
  /** Takes snapshots of the strategy's variables. */
  watch?: boolean;
  /** Stands in for the secret. When it gives no answer, the game waits there. */
  answer?(question: Question, asked: number, left: Possible): boolean | undefined;
}

const MOST_QUESTIONS = 5000;
// This many questions in a row that rule nothing out show that a game is getting nowhere.
const FRUITLESS = 20;
// A list of every number in a huge range would use up the memory before the time.
const MOST_LOOKS = 5_000_000;

export function checkSetting({ min, max, secret, used }: Setting): void {
  if (!(Number.isSafeInteger(min) && Number.isSafeInteger(max) && min < max))
    throw new UsageError(`[${min}, ${max}) is no range: it needs two whole numbers, the lower one first.`);
  const outside = [secret ?? min, ...used].find((n) => !Possible.of(min, max).has(n));
  if (outside !== undefined) throw new UsageError(`${outside} is not in the range [${min}, ${max}).`);
  if (secret !== undefined && used.includes(secret)) throw new UsageError(`the secret ${secret} cannot be used up.`);
  if (Possible.of(min, max, used).size === 0) throw new UsageError("every number in the range is used up.");
}

/** What was possible once this many questions had been answered. */
export const possibleAfter = (game: Judged, asked: number): Possible => game.questions[asked]?.before ?? game.left;

/** How many of the last questions ruled nothing out. */
const wastedAtEnd = ({ questions }: Judged): number =>
  questions.length - 1 - questions.findLastIndex(({ wasted }) => !wasted);

function unfinished(game: Judged): CodeError {
  const [what] = story(game);
  const wasted = wastedAtEnd(game);
  if (wasted < FRUITLESS) return new CodeError(what);
  const cycle = [...new Set(game.questions.slice(-FRUITLESS).map(questionText))];
  const repeats = cycle.length <= 4 ? ` It keeps asking: ${cycle.join(" ")}` : "";
  return new CodeError(`${what}\nThe last ${wasted} ruled nothing out.${repeats}`);
}

export function playGame(strategy: Strategy, setting: Setting, { seed = 1, watch, answer }: GameOptions = {}): Game {
  const { min, max, secret = min } = setting;
  const name = strategy.name || "The strategy";
  const soFar: Progress = { questions: [], left: Possible.of(min, max, setting.used) };
  const { questions } = soFar;
  const extras: Omit<Game, keyof Judged> = { prints: [], snapshots: [] };
  const used = new Set(setting.used);
  let [looks, fruitless] = [0, 0];
  let ending: "too-many" | "halted" | undefined;
  using watching = watch ? new Watch() : undefined;

  // The strategy may catch this and ask again, so the first reason is the one that counts.
  const stop = (how: typeof ending, why?: Pick<Game, "error" | "pending">): never => {
    if (!ending) Object.assign(extras, why);
    ending ??= how;
    throw new Error("The keeper has ended this game.");
  };
  const real = keeperInDeck(secret, (n) => {
    if (++looks <= MOST_LOOKS) return !used.has(n);
    const error = new CodeError(`${name} called isStillPossible ${MOST_LOOKS} times, so it was stopped.`);
    return stop("halted", { error });
  });
  const keeper = listeningTo(real, (question) => {
    const asked = questions.length;
    // A game that gets nowhere stops where a check would stop it. One that is only slow, or `random`, may go on.
    const isStuck = name !== "random" && asked >= questionLimit(max - min) && fruitless >= FRUITLESS;
    if (ending || isStuck || asked === MOST_QUESTIONS) stop("too-many");
    const yes = (answer ? answer(question, asked, soFar.left) : question.yes) ?? stop("halted", { pending: question });
    fruitless = record(soFar, question.kind, question.n, yes).wasted ? fruitless + 1 : 0;
    extras.snapshots.push(watching?.snapshot());
    return yes;
  });

  const keep = (text: string): unknown => (extras.prints[questions.length] ??= []).push(text);
  const result = withSeed(seed, () => attempt(name, () => withPrints(() => strategy(keeper, min, max), keep)));
  extras.snapshots.push(ending ? undefined : watching?.ending);
  if (!ending && !(result instanceof CodeError)) {
    return { ...gameOf(name, setting, soFar, "returned", result), ...extras };
  }
  const game = { ...gameOf(name, setting, soFar, ending ?? "threw"), ...extras };
  return ending === "halted" ? game : { ...game, error: ending ? unfinished(game) : (result as CodeError) };
}

/** How a finished game went, in a sentence or two. */
export function verdictText(game: Judged & { error?: CodeError }): string {
  const { strategy, value, questions, found, error } = game;
  if (found) return `${strategy} found ${value} after ${count(questions.length, "question")}.`;
  return error?.message ?? story(game).filter(Boolean).join("\n");
}

/** The questions worth showing, by index: all of a short game, and the start and the end of a long one. */
export function shownQuestions(game: Game, most: number): number[] {
  const all = [...game.questions.keys()];
  if (all.length <= most && wastedAtEnd(game) < FRUITLESS) return all;
  // A game that goes round in circles has shown all there is after a few rounds.
  const telling = all.slice(0, all.length - wastedAtEnd(game) + 6);
  const each = Math.min(12, Math.floor(most / 2));
  return telling.length <= most ? telling : [...telling.slice(0, each), ...telling.slice(-each)];
}
