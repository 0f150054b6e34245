import { isValidNumber } from "../../../../starter/provided/bulls-and-cows/index.ts";
import {
  type Failure,
  fault,
  type FunctionSubject,
  type Mistake,
  returned,
  type Rule,
  type StandIn,
  studentFunction,
  type Tried,
} from "guesswork";
import { CHOICE } from "./mistakes.ts";
import { KNOWN_BITS, KNOWN_GROUPS, type Option, type Position, sizesOf } from "./position.ts";

function chooser(
  name: string,
  file: string,
  standIns: StandIn<Position>[],
  ...blames: string[]
): FunctionSubject<Position> {
  return studentFunction<Position>({
    file: `bulls-and-cows/${file}`,
    name,
    argumentsOf: ({ candidates, options }) => [candidates, options.map(({ guess }) => guess)],
    standIns,
    blames: ["bulls/partition/groups", ...blames],
  });
}

export const minimax = chooser("minimax", "minimax.ts", [KNOWN_GROUPS]);
export const mostInformative = chooser(
  "mostInformative",
  "entropy.ts",
  [KNOWN_GROUPS, KNOWN_BITS],
  "bulls/entropy/bits",
);

/** What a chooser is after. */
interface Aim {
  beats(a: Option, b: Option): boolean;
  /** Whether every right program sees these two as a tie. */
  surelyTie(a: Option, b: Option): boolean;
  figure(option: Option): string;
  missed: Mistake;
}

const WORST_CASE: Aim = {
  beats: (a, b) => sizesOf(a)[0] < sizesOf(b)[0],
  surelyTie: (a, b) => sizesOf(a)[0] === sizesOf(b)[0],
  figure: (option) => `largest ${sizesOf(option)[0]}`,
  missed: CHOICE.notMinimax,
};

/** Entropies this close may be taken for a tie, as the stub says. */
const TIE = 1e-6;

const BITS: Aim = {
  beats: (a, b) => a.bits > b.bits + TIE,
  // Only a sum of equal terms comes out the same in every order.
  surelyTie: (a, b) => new Set([...sizesOf(a), ...sizesOf(b)]).size === 1,
  figure: ({ bits }) => `${bits.toFixed(6)} bits`,
  missed: CHOICE.notInformative,
};

const chosenIn = (tried: Tried<Position>): Option | undefined => {
  return tried.given.options.find(({ guess }) => guess === tried.result);
};

function wrong(tried: Tried<Position>, aim: Aim, mistake: Mistake, rest: string): Failure {
  const { candidates, options } = tried.given;
  const sizes = options.map((option) => sizesOf(option).join(", "));
  const width = Math.max(...sizes.map((text) => text.length));
  const rows = options.map((option, index) => {
    const remark = candidates.includes(option.guess) ? "   a candidate" : "";
    return `${option.guess}   groups of ${sizes[index].padEnd(width)}   ${aim.figure(option)}${remark}`;
  });
  const evidence = [tried.subject.describe(tried.given), "", ...rows].join("\n");
  return fault(tried, mistake, returned(tried, rest), { evidence, focus: 11 });
}

function diagnose({ all }: Tried<Position>, aim: Aim): Mistake {
  const always = (fits: (chosen: Option, position: Position) => boolean): boolean =>
    all.every((tried) => {
      const chosen = chosenIn(tried);
      return !chosen || fits(chosen, tried.given);
    });
  // A run that crashed early shows too little for a pattern.
  if (all.length < 4) return aim.missed;
  if (always((chosen, { options }) => chosen === options[0])) return CHOICE.alwaysFirst;
  if (always((chosen, { options }) => !options.some((other) => aim.beats(chosen, other)))) return CHOICE.backwards;
  const isNearlyBest = (chosen: Option, { options }: Position): boolean =>
    options.every(({ bits }) => bits < chosen.bits + 0.002);
  if (aim === BITS && always(isNearlyBest)) return CHOICE.nearTie;
  const bestOfCandidates = (chosen: Option, { candidates, options }: Position): boolean => {
    const offered = options.filter(({ guess }) => candidates.includes(guess));
    return offered.length === 0 || (offered.includes(chosen) && !offered.some((other) => aim.beats(other, chosen)));
  };
  return always(bestOfCandidates) ? CHOICE.onlyCandidates : aim.missed;
}

const isUnbeaten =
  (aim: Aim): Rule<Tried<Position>> =>
  (tried) => {
    const chosen = chosenIn(tried);
    if (!chosen) {
      const result = tried.result;
      const mistake = typeof result === "number" && isValidNumber(result) ? CHOICE.notOffered : CHOICE.notAGuess;
      return wrong(tried, aim, mistake, ", which is not one of the guesses.");
    }
    const better = tried.given.options.find((other) => aim.beats(other, chosen));
    if (!better) return undefined;
    const failure = wrong(tried, aim, diagnose(tried, aim), `, but ${better.guess} is better.`);
    // The other chooser often picks the same guess, but it is another strategy.
    const otherAim = aim === BITS ? WORST_CASE : BITS;
    const isOther = tried.all.every(
      (one) => !one.given.options.some((other) => otherAim.beats(other, chosenIn(one) ?? other)),
    );
    return isOther || failure.mistake === CHOICE.alwaysFirst ? { ...failure, nearMiss: false } : failure;
  };

const prefersCandidate =
  (aim: Aim): Rule<Tried<Position>> =>
  (tried) => {
    const { candidates, options } = tried.given;
    const chosen = chosenIn(tried);
    if (!chosen || candidates.includes(chosen.guess)) return undefined;
    const rival = options.find((other) => candidates.includes(other.guess) && aim.surelyTie(other, chosen));
    return rival && wrong(tried, aim, CHOICE.tie, `, but ${rival.guess} is just as good, and could be the secret.`);
  };

export const hasSmallestWorstCase = isUnbeaten(WORST_CASE);
export const settlesEqualWorstCases = prefersCandidate(WORST_CASE);
export const hasMostBits = isUnbeaten(BITS);
export const settlesEqualBits = prefersCandidate(BITS);
