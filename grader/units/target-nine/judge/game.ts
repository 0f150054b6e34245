import { type Chance, pickBetween } from "../../../../starter/provided/chance.ts";
import { CELLS } from "../../../../starter/provided/target-nine/index.ts";
import { type Failure, fault, type Mistake, show, type Tried, type Work } from "guesswork";
import { after, type Board, boardText } from "../board.ts";
import { type GameScript, opening, stepText } from "./game-driver.ts";
import { isGreedy } from "./greedy.ts";
import { GAME } from "./mistakes.ts";
import { resultsOf, type Step, stepsOf, story } from "./script.ts";

/** A script that looks at the board at the start, and after every step that might change it. */
export function watched(start: Board, text: string, where?: string): GameScript {
  const look = (other: boolean): Step => ({ other, call: "board", argument: "" });
  const steps = stepsOf(text).flatMap((step) =>
    /^(moves|lookBack)$/.test(step.call) ? [step] : [step, look(step.other)],
  );
  return { start, steps: [look(false), ...steps], where };
}

/** The methods of a Game that its first checks have found wrong. The later checks are tried without them. */
export async function brokenMethods(work: Work): Promise<string[]> {
  const fails = async (id: string): Promise<boolean> => (await work.failureOf(`nine/game/${id}`)) !== undefined;
  if (await fails("undo")) return ["undo", "redo"];
  return (await fails("redo")) || (await fails("branch")) ? ["redo"] : [];
}

/**
 * Random steps on boards of high digits, where most moves change the hint. A hint that is kept too long may need any
 * order of steps to show, with or without a look at the board between them. With few `cells`, the same move comes again.
 */
export function hintsAtRandom(length: number, cells: number, chance: Chance, where?: string): GameScript {
  const start = CELLS.map(() => pickBetween(5, 10, chance));
  const [hints, looks] = [0.3 + 0.7 * chance(), 0.4 * chance()];
  const move = (): string => `move ${(4 * pickBetween(0, cells, chance)) % 9}`;
  const steps = Array.from({ length }, () => [
    [move(), "undo", "redo", "undo", move(), "redo", "undo"][pickBetween(0, 7, chance)],
    ...(chance() < hints ? ["hint"] : []),
    ...(chance() < looks ? ["board", "moves"] : []),
  ]);
  return { start, steps: stepsOf(["board", "hint", ...steps.flat(), "board"].join(", ")), where };
}

/** A step, with the state that it should leave. */
interface Moment {
  step: Step;
  board: Board;
  moves: number;
  /** Whether an undo or a redo had anything to do. */
  possible: boolean;
}

const known = new WeakMap<GameScript, Moment[]>();

function momentsOf(given: GameScript): Moment[] {
  if (known.has(given)) return known.get(given) as Moment[];
  const lines = [0, 1].map(() => ({ boards: [given.start], at: 0 }));
  const moments = given.steps.map((step) => {
    const line = lines[Number(step.other)];
    if (step.call === "move")
      line.boards.splice(line.at + 1, Infinity, after(line.boards[line.at], [Number(step.argument)]));
    const next = line.at + ({ move: 1, redo: 1, undo: -1 }[step.call] ?? 0);
    const possible = next in line.boards;
    if (possible) line.at = next;
    return { step, board: line.boards[line.at], moves: line.at, possible };
  });
  known.set(given, moments);
  return moments;
}

/** What a step should have given, if it gave something else. */
function missed({ step, board, moves, possible }: Moment, result: unknown): string | undefined {
  if (step.call === "board") return result === board.join() ? undefined : boardText(board);
  if (step.call === "hint") return isGreedy(board, result) ? undefined : "the greedy hint";
  const expected = { moves, undo: possible, redo: possible }[step.call];
  return expected === undefined || result === expected ? undefined : String(expected);
}

function resultText({ call }: Step, result: unknown): string {
  if (/^(move|scribble.*|lookBack)$/.test(call)) return "";
  if (call !== "board") return `gave ${show(result)}`;
  if (typeof result !== "string") return `gave ${show(Array.isArray(result) ? result[0] : result)}`;
  return /^\d(,\d){8}$/.test(result)
    ? `gave ${boardText(result.split(",").map(Number))}`
    : `gave [${result.slice(0, 60)}]`;
}

/** Names the mistake from the step that acted, which is `at` or, for a look at the board, the one before it. */
function diagnose(moments: Moment[], results: unknown[], wrongAt: number): Mistake {
  const calls = moments.slice(0, wrongAt + 1).map(({ step }) => step.call);
  // A script with any of these is tried only once the same steps have worked without them.
  if (moments.slice(0, wrongAt + 1).some(({ step }) => step.other)) return GAME.shared;
  if (calls.includes("scribbleStart")) return GAME.sharesStart;
  if (calls.includes("scribble")) return GAME.sharesBoard;
  if (calls[wrongAt] === "hint") {
    const last = calls.lastIndexOf("hint", wrongAt - 1);
    return last >= 0 && results[last] === results[wrongAt] ? GAME.staleHint : GAME.wrongHint;
  }
  if (calls.includes("hint")) return GAME.hintDisturbs;

  if (calls[wrongAt] === "moves") return GAME.wrongCount;
  if (wrongAt === 0) return GAME.wrongStart;
  const at = calls[wrongAt] === "board" ? wrongAt - 1 : wrongAt;
  const { step, possible } = moments[at];
  if (step.call === "move") return GAME.wrongMove;
  const isUndo = step.call === "undo";
  const looked = moments[at + 1]?.step.call === "board";
  if (looked && !missed(moments[at + 1], results[at + 1])) return GAME.wrongAnswer;
  if (!possible)
    return isUndo
      ? GAME.undoPastStart
      : calls.lastIndexOf("move") > calls.lastIndexOf("undo") && calls.includes("undo")
        ? GAME.redoStale
        : GAME.redoNothing;
  if (results[at] === false) return isUndo ? GAME.undoRefused : GAME.redoRefused;
  if (!isUndo) return GAME.redoWrong;
  return results[at + 1] === moments[at - 1].board.join() ? GAME.undoIdle : GAME.undoWrong;
}

function wrong(tried: Tried<GameScript>, mistake: Mistake, last: number, remark: string, note?: string): Failure {
  const results = resultsOf(tried);
  const rows = tried.given.steps.slice(0, last + 1).map((step, at): [string, string] => {
    return [stepText(step), resultText(step, results[at]) + (at === last ? remark : "")];
  });
  return fault(tried, mistake, `Game ${mistake.summary}.`, { ...story(opening(tried.given), rows), note });
}

export function followsTheRules(tried: Tried<GameScript>): Failure | undefined {
  const moments = momentsOf(tried.given);
  const results = resultsOf(tried);
  const at = moments.findIndex((moment, index) => missed(moment, results[index]));
  if (at < 0) return undefined;
  return wrong(tried, diagnose(moments, results, at), at, `   <- should be ${missed(moments[at], results[at])}`);
}

/** For a script that ends with "lookBack": the starting array and each array from `board()` are still as they were. */
export function leavesCallersArrays(tried: Tried<GameScript>): Failure | undefined {
  const { start, steps } = tried.given;
  const results = resultsOf(tried);
  const before = [start.join(), ...results.filter((_, at) => steps[at]?.call === "board")];
  const changed = before.findIndex((text, index) => Object(results.at(-1))[index] !== text);
  if (changed < 0) return undefined;
  const which = changed === 0 ? "start" : `the array from call ${changed} of board()`;
  return wrong(
    tried,
    changed === 0 ? GAME.sharesStart : GAME.sharesBoard,
    steps.length - 2,
    "",
    `By now, ${which} had changed.`,
  );
}
