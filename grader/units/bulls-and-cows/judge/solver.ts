import { filterSet, filterTurns, type Turn } from "../../../../starter/provided/bulls-and-cows/index.ts";
import { type Failure, fault, type Mistake, show, type Tried } from "guesswork";
import { listText, scoreText } from "../words.ts";
import { SOLVER } from "./mistakes.ts";
import { isNumbers, sameMembers } from "./position.ts";
import { type Event, type Game, type Played, findSecret } from "./referee.ts";

/** An event, with what was known just before it. */
interface Moment {
  event: Event;
  turns: Turn[];
  possible: number[];
  won: boolean;
}

const playedIn = (tried: Tried<Game>): Played => tried.seen as Played;

const turnsOf = (tried: Tried<Game>): Turn[] => playedIn(tried).events.filter((event) => "guess" in event) as Turn[];

function momentsOf(tried: Tried<Game>): Moment[] {
  const turns: Turn[] = [];
  return playedIn(tried).events.map((event) => {
    const won = turns.some(({ score }) => score.bulls === 4);
    const moment = { event, turns: [...turns], possible: filterTurns(tried.given.candidates, turns), won };
    if ("guess" in event) turns.push(event as Turn);
    return moment;
  });
}

function line({ event, possible }: Moment): string {
  if ("offered" in event) {
    const list = isNumbers(event.offered)
      ? `[${listText(event.offered, Infinity).replace("none", "")}]`
      : show(event.offered);
    return `choose(${list})${event.picked ? ` picks ${event.picked}` : ""}`;
  }
  const left = listText(filterSet(possible, event.guess as number, event.score), Infinity);
  return `ask(${show(event.guess)}) scores ${scoreText(event.score)}    still possible: ${left}`;
}

/** Tells the game as far as `last`, or to its end. */
function wrong(tried: Tried<Game>, mistake: Mistake, last?: number, note?: string): Failure {
  const { stopped, result } = playedIn(tried);
  const lines = momentsOf(tried).map(line);
  const told = last === undefined ? [...lines, stopped ? "..." : `returned ${show(result)}`] : lines.slice(0, last + 1);
  const evidence = [findSecret.describe(tried.given), ...told].join("\n");
  return fault(tried, mistake, `findSecret ${mistake.summary}.`, { evidence, focus: told.length, note });
}

function offerMistake({ candidates }: Game, { turns, possible }: Moment, offered: unknown): [Mistake, string?] {
  if (!isNumbers(offered) || new Set(offered).size < offered.length) return [SOLVER.notAList];
  if (offered.some((n) => !candidates.includes(n))) return [SOLVER.foreign];
  const extra = offered.filter((n) => !possible.includes(n));
  if (extra.length === 0) return [SOLVER.drops, `${possible.find((n) => !offered.includes(n))} was still possible.`];
  const fitsLatest = filterTurns(extra, turns.slice(-1)).length === extra.length;
  return [fitsLatest ? SOLVER.forgets : SOLVER.notNarrowed, `${extra[0]} was no longer possible.`];
}

/** Every guess comes from `choose`, which is given exactly what is still possible. */
export function narrowsAndChooses(tried: Tried<Game>): Failure | undefined {
  const picked = new Set<unknown>();
  for (const [at, moment] of momentsOf(tried).entries()) {
    const { event, turns, possible, won } = moment;
    if (won) break;
    if ("guess" in event && turns.at(-1)?.guess === event.guess && picked.size === 0) continue;
    if ("offered" in event && !sameMembers(event.offered, possible)) {
      const [mistake, note] = offerMistake(tried.given, moment, event.offered);
      return wrong(tried, mistake, at, note);
    }
    if (possible.length === 0) return wrong(tried, SOLVER.choosesFromNone, at);
    if ("offered" in event) picked.add(event.picked);
    else if (picked.has(event.guess) || sameMembers([event.guess], possible)) picked.clear();
    else return wrong(tried, SOLVER.ignoresChoose, at);
  }
  return undefined;
}

function wastedTurn(tried: Tried<Game>): Failure | undefined {
  let picked: unknown[] = [];
  for (const [at, { event, turns, won }] of momentsOf(tried).entries()) {
    if ("offered" in event) {
      picked.push(event.picked);
      continue;
    }
    if (won) return wrong(tried, SOLVER.playsOn, at);
    const isRepeat = turns.some(({ guess }) => guess === event.guess);
    if (isRepeat && !picked.includes(event.guess)) return wrong(tried, SOLVER.asksTwice, at);
    picked = [];
  }
  return undefined;
}

/** No turn is wasted, and the result is the list of them. */
export function countsItsTurns(tried: Tried<Game>): Failure | undefined {
  const { events, result } = playedIn(tried);
  const asked = events.flatMap((event) => ("guess" in event ? [event.guess] : []));
  const right = isNumbers(result) && result.length === asked.length && result.every((n, turn) => n === asked[turn]);
  return wastedTurn(tried) ?? (right ? undefined : wrong(tried, SOLVER.wrongRecord));
}

/** For a game in which `choose` repeats itself, once the other games go well. */
export function takesRepeats(tried: Tried<Game>): Failure | undefined {
  return (wins(tried) ?? countsItsTurns(tried)) && wrong(tried, SOLVER.skipsRepeat);
}

export function wins(tried: Tried<Game>): Failure | undefined {
  const { events, stopped } = playedIn(tried);
  const won = events.some((event) => "score" in event && event.score.bulls === 4);
  if (won && !stopped) return undefined;
  // An earlier slip explains a lost game better than its ending does.
  const failure =
    narrowsAndChooses(tried) ?? wastedTurn(tried) ?? wrong(tried, stopped ? SOLVER.playsOn : SOLVER.stopsEarly);
  const turns = turnsOf(tried);
  const knewIt = turns.length > 0 && filterTurns(tried.given.candidates, turns).length === 1;
  return knewIt || tried.given.candidates.length === 1 ? { ...failure, nearMiss: true } : failure;
}

export function noticesContradiction(tried: Tried<Game>): Failure | undefined {
  const { stopped, result } = playedIn(tried);
  const slip = narrowsAndChooses(tried);
  if (slip) return slip;
  if (filterTurns(tried.given.candidates, turnsOf(tried)).length > 0) return wrong(tried, SOLVER.stopsEarly);
  return stopped || result !== undefined ? wrong(tried, SOLVER.noContradiction) : undefined;
}
