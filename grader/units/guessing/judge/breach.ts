import { type Failure, type Mistake, type Rule, show } from "guesswork";
import { replayCommand } from "../replaying.ts";
import { isNearMiss } from "./near.ts";
import { type Label, MISTAKES } from "./mistakes.ts";
import type { Game } from "./game.ts";
import { transcriptText } from "./transcript.ts";

/** How one game broke a rule. */
export interface Breach<Kind = Label> {
  label: Kind;
  /** The question that broke it. */
  at?: number;
  /** What to notice. */
  note?: string;
}

/** Judges one game. The others help to tell one misconception from another. */
export type Judge<Kind = Label> = (game: Game, all: Game[]) => Breach<Kind> | undefined;

const worksFromZero = (): string => "The same search works on small numbers.";

/** What is worth saying about a mistake, whichever rule it broke. */
const REMARKS: Partial<Record<string, (game: Game, at?: number) => string | undefined>> = {
  "overflow-32": worksFromZero,
  "lost-precision": worksFromZero,
  "keeps-state": () => "This game came after others. Played first, it goes well.",
  "bad-stride": ({ stride }) => `STRIDE is ${show(stride)}.`,
  "wrong-question": ({ questions }, at = -1) => {
    return questions[at] && `Q${at + 1} is ${questions[at].kind === "equal" ? "askIfEqual" : "askIfGreater"}.`;
  },
};

export function failureIn(
  game: Game,
  all: Game[],
  { label, at, note }: Breach<Label | Mistake>,
  what?: string,
): Failure {
  const { strategy, file, ending, value, where, printed } = game;
  const mistake = typeof label === "string" ? MISTAKES[label] : label;
  const last = ending === "returned" ? `\nreturned ${show(value)}` : ending === "threw" ? "\nthrew an error" : "";
  return {
    subject: strategy,
    file,
    mistake,
    what: what ?? `${strategy} ${mistake.summary}.`,
    evidence: transcriptText(game, at) + last,
    focus: 1 + (at ?? game.questions.length),
    note: [note, REMARKS[mistake.label]?.(game, at)].filter(Boolean).join("\n"),
    printed,
    replay: game.secret === undefined || game.fineAlone ? undefined : replayCommand(strategy, game),
    where,
    nearMiss: isNearMiss(all),
    byClock: game.crash?.byClock,
  };
}

/** The rule that no game may breach. Games are played smallest first, so the first breach is the easiest to follow. */
export function inEveryGame(judge: Judge<Label | Mistake>): Rule<Game[]> {
  return (games) => {
    // A range of one number shows little, so it is the example only when no other will do.
    const isTrivial = ({ min, max }: Game): boolean => max - min === 1;
    for (const game of [...games.filter((game) => !isTrivial(game)), ...games.filter(isTrivial)]) {
      const breach = judge(game, games);
      if (breach) return failureIn(game, games, breach);
    }
    return undefined;
  };
}

export const repeatsLast = ({ questions }: Game, at: number): boolean => {
  return at > 0 && questions[at].kind === questions[at - 1].kind && questions[at].n === questions[at - 1].n;
};

/** The judge of "only this kind of question", where the first that `isWrong` picks is the breach. */
export function firstQuestion(
  game: Game,
  label: Label,
  isWrong: (asked: Game["questions"][0]) => boolean,
): Breach | undefined {
  const at = game.questions.findIndex(isWrong);
  return at < 0 ? undefined : { label, at };
}
