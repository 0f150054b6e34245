// Plays the other side of `findSecret`. The secret and the record of the game both stay outside the sandbox.
import { compareNumbers, type Score } from "../../../../starter/provided/bulls-and-cows/index.ts";
import type { Case, Driver, FunctionSubject } from "guesswork";
import { listText } from "../words.ts";
import { isNumbers } from "./position.ts";

export interface Game extends Case {
  candidates: number[];
  /** When it is not a candidate, the scores end in a contradiction. */
  secret: number;
  /** What `choose` picks in the first turns, whatever it is given. After those it picks candidates. */
  openings?: number[];
}

export type Event = { offered: unknown; picked?: number } | { guess: unknown; score: Score };

export interface Played {
  events: Event[];
  /** The referee ended the game, which was going nowhere. */
  stopped: boolean;
  result: unknown;
}

const playEach: Driver<number[][]> = (tools, games) => {
  const findSecret = tools.load<(...args: unknown[]) => unknown>("bulls-and-cows/solver.ts", "findSecret");
  for (let game = 0; game < games.length; game++) {
    let stopped = false;
    const relay = (kind: string) => (value: unknown) => {
      const answer = tools.ask({ game, kind, value });
      if (answer !== null && answer !== undefined) return answer;
      stopped = true;
      throw new Error("The referee has ended this game.");
    };
    let result;
    try {
      result = findSecret(games[game], relay("choose"), relay("ask"));
    } catch (error) {
      if (!stopped) throw error;
    }
    tools.report({ result, after: [games[game]] });
  }
};

/** Answers one call of `choose` or `ask`. No answer ends the game. */
function respond({ candidates, secret, openings = [] }: Game, events: Event[], kind: unknown, value: unknown): unknown {
  if (events.length > 4 * (candidates.length + openings.length + 2)) return undefined;
  if (kind === "ask") {
    const score = compareNumbers(secret, value as number);
    events.push({ guess: value, score });
    return score;
  }
  const turn = events.filter((event) => "guess" in event).length;
  const usable = isNumbers(value) && value.length > 0 && value.length <= 2 * candidates.length;
  // The pick moves on with every call, as a random chooser's would.
  const picked = usable ? (openings[turn] ?? value[(events.length - turn) % value.length]) : undefined;
  events.push({ offered: value, picked });
  return picked;
}

export const findSecret: FunctionSubject<Game> = {
  name: "findSecret",
  file: "bulls-and-cows/solver.ts",
  argumentsOf: ({ candidates }) => [candidates],
  describe: ({ candidates, secret }) => `Candidates: ${listText(candidates, Infinity)}. Secret: ${secret}.`,
  async run(work, games) {
    const records: Omit<Played, "result">[] = games.map(() => ({ events: [], stopped: false }));
    const answer = (question: unknown): unknown => {
      const { game, kind, value } = Object(question);
      const record = Number.isInteger(game) ? records[game] : undefined;
      if (!record || record.stopped) return undefined;
      const response = respond(games[game], record.events, kind, value);
      record.stopped = response === undefined;
      return response;
    };
    const lists = games.map(({ candidates }) => candidates);
    const run = await work.run("findSecret", playEach, lists, { answer });
    return { ...run, reports: run.reports.map((report, game) => ({ ...Object(report), ...records[game] })) };
  },
};
