import { keeperOf, type SecretKeeper, type Strategy } from "../../../starter/provided/guessing/index.ts";
import { attempt, CodeError, withPrints, withSeed } from "guesswork/local";
import { count, show } from "guesswork";
import { UsageError } from "guesswork/commands";
import { Possible, type Question } from "./judge/possible.ts";
import { questionText, type Transcript } from "./judge/transcript.ts";
import { questionLimit } from "./replaying.ts";

export type Setting = Omit<Transcript, "questions">;
export type Asking = Omit<Question, "yes">;

/** One game in plain Node, question by question. */
export interface Game extends Transcript {
  name: string;
  questions: Question[];
  /** What was possible at the start, and after each question. */
  possible: Possible[];
  /** What the strategy printed, by the number of questions that it had asked. */
  printed: string[][];
  returned?: unknown;
  /** Why it did not return: something went wrong, or it waits for the answer to this question. */
  error?: CodeError;
  pending?: Asking;
}

const MOST_QUESTIONS = 5000;
// This many questions in a row that rule nothing out show that a game is getting nowhere.
const FRUITLESS = 20;
// A list of every number in a huge range would use up the memory before the time.
const MOST_LOOKS = 5_000_000;

export function checkSetting({ min, max, secret, used }: Setting): void {
  const outside = [secret ?? min, ...used].find((n) => !Possible.of(min, max).has(n));
  if (outside !== undefined) throw new UsageError(`${outside} is not in the range [${min}, ${max}).`);
  if (secret !== undefined && used.includes(secret)) throw new UsageError(`the secret ${secret} cannot be used up.`);
  if (Possible.of(min, max, used).size === 0) throw new UsageError("every number in the range is used up.");
}

/** How many of the last questions ruled nothing out. */
function wastedAtEnd({ possible }: Game): number {
  return possible.length - 1 - possible.findIndex(({ size }) => size === possible.at(-1)!.size);
}

/** A game that gets nowhere stops where a check would stop it. One that is only slow, or `random`, may go on. */
function hasGoneOnTooLong({ name, min, max, questions, possible }: Game): boolean {
  if (questions.length === MOST_QUESTIONS) return true;
  if (name === "random" || questions.length < questionLimit(max - min)) return false;
  return possible.at(-1 - FRUITLESS)!.size === possible.at(-1)!.size;
}

function unfinished(game: Game): CodeError {
  const wasted = wastedAtEnd(game);
  const last = game.questions.slice(-FRUITLESS).map(questionText);
  const stopped = `${game.name} had not finished after ${game.questions.length} questions, so it was stopped.`;
  if (wasted < FRUITLESS) return new CodeError(stopped);
  const cycle = [...new Set(last)];
  const repeats = cycle.length <= 4 ? ` It keeps asking: ${cycle.join(" ")}` : "";
  return new CodeError(`${stopped}\nThe last ${wasted} ruled nothing out.${repeats}`);
}

/** Plays one game. `answer` stands in for the secret; when it gives no answer, the game waits there. */
export function playGame(
  strategy: Strategy,
  setting: Setting,
  { seed = 1, answer }: { seed?: number; answer?(asking: Asking, game: Game): boolean | undefined } = {},
): Game {
  const { min, max, secret = min } = setting;
  const name = strategy.name || "The strategy";
  const game: Game = { ...setting, name, questions: [], possible: [Possible.of(min, max, setting.used)], printed: [] };
  const real = keeperOf(secret);
  const used = new Set(setting.used);
  let looks = 0;
  const stop = (why: Pick<Game, "error" | "pending">): never => {
    if (!game.error && !game.pending) Object.assign(game, why);
    throw new Error("The keeper has ended this game.");
  };
  const record = (asking: Asking, truth: boolean): boolean => {
    if (game.error || game.pending) stop({});
    if (hasGoneOnTooLong(game)) stop({ error: unfinished(game) });
    const yes = (answer ? answer(asking, game) : truth) ?? stop({ pending: asking });
    game.possible.push(game.possible.at(-1)!.after({ ...asking, yes }));
    game.questions.push({ ...asking, yes });
    return yes;
  };
  const keeper: SecretKeeper = {
    askIfEqual: (n) => record({ kind: "equal", n }, real.askIfEqual(n)),
    askIfGreater: (n) => record({ kind: "greater", n }, real.askIfGreater(n)),
    isStillPossible(n) {
      if (++looks <= MOST_LOOKS) return !used.has(n);
      return stop({ error: new CodeError(`${name} called isStillPossible ${MOST_LOOKS} times, so it was stopped.`) });
    },
    get questionsAsked() {
      return real.questionsAsked;
    },
  };
  const keep = (text: string): unknown => (game.printed[game.questions.length] ??= []).push(text);
  const result = withSeed(seed, () => attempt(name, () => withPrints(() => strategy(keeper, min, max), keep)));
  if (game.error || game.pending) return game;
  return result instanceof CodeError ? { ...game, error: result } : { ...game, returned: result };
}

/** How a finished game went, in a sentence or two. */
export function verdictOf(game: Game): { won: boolean; text: string } {
  const { name, returned, secret, error } = game;
  if (error) return { won: false, text: error.message };
  const left = game.possible.at(-1)!;
  const said = `${name} returned ${show(returned)}`;
  const after = `after ${count(game.questions.length, "question")}`;
  if (secret !== undefined && returned !== secret)
    return { won: false, text: `${said}, but the secret was ${secret}.` };
  if (typeof returned !== "number" || !left.has(returned)) {
    return { won: false, text: `${said}, but the answers leave only ${left}.` };
  }
  if (left.size === 1) return { won: true, text: `${name} found ${returned} ${after}.` };
  return { won: false, text: `${said} ${after}, but that was a guess: ${left.size} numbers were still possible.` };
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
