// The rules of Bulls and Cows. This file is also a library of its own, so it imports nothing.

/** A bull is a right digit in the right place. A cow is a right digit in another place. */
export interface Score {
  bulls: number;
  cows: number;
}

/** A guess, and the score that it got. */
export interface Turn {
  guess: number | string;
  score: Score;
}

// A solver compares millions of pairs, so each number is turned into bits once, when it is first seen.
// The low 16 bits hold its digits, four bits each. Above them is one bit for each of 0 to 9, set if it has that digit.
const INVALID = -1;
const codes = new Int32Array(10_000);

function encode(n: number): number {
  let digits = 0;
  let present = 0;
  for (let rest = n; rest > 0; rest = (rest / 10) | 0) {
    const digit = rest % 10;
    if (present & (1 << digit)) return INVALID;
    present |= 1 << digit;
    digits = (digits << 4) | digit;
  }
  return (present << 16) | digits;
}

function codeOf(x: unknown): number {
  if (typeof x === "number") return x >= 1000 && x <= 9999 && (x | 0) === x ? (codes[x] ||= encode(x)) : INVALID;
  return typeof x === "string" && /^\d{4}$/.test(x) ? codeOf(Number(x)) : INVALID;
}

function countBulls(a: number, b: number): number {
  const differ = a ^ b;
  return +!(differ & 0xf) + +!(differ & 0xf0) + +!(differ & 0xf00) + +!(differ & 0xf000);
}

/** Bulls and cows together: for each of b's four digits, whether a has it. */
function countShared(a: number, b: number): number {
  const has = a >> 16;
  return (
    ((has >> (b & 15)) & 1) +
    ((has >> ((b >> 4) & 15)) & 1) +
    ((has >> ((b >> 8) & 15)) & 1) +
    ((has >> ((b >> 12) & 15)) & 1)
  );
}

/** True for a number with four different digits and no leading zero, or for the string of one. */
export function isValidNumber(x: unknown): boolean {
  return codeOf(x) !== INVALID;
}

/** A new array of all 4,536 valid numbers, from 1023 up to 9876. */
export function getDefaultSet(): number[] {
  const all: number[] = [];
  for (let n = 1023; n <= 9876; n++) if (isValidNumber(n)) all.push(n);
  return all;
}

/** A random member of an array, by default of all the valid numbers. An empty array gives `undefined`. */
export function pickRandom(): number;
export function pickRandom<T>(set: readonly T[]): T;
export function pickRandom(set: readonly unknown[] = getDefaultSet()): unknown {
  return set[Math.floor(Math.random() * set.length)];
}

/** The score of a guess against a secret, in either order. Both figures are 0 if either number is invalid. */
export function compareNumbers(a: number | string, b: number | string): Score {
  const first = codeOf(a);
  const second = codeOf(b);
  const valid = first !== INVALID && second !== INVALID;
  const bulls = valid ? countBulls(first, second) : 0;
  return { bulls, cows: valid ? countShared(first, second) - bulls : 0 };
}

/** A new array of the members of `set` that, as the secret, would give `guess` this score. */
export function filterSet<T extends number | string = number>(
  set: readonly T[] = [],
  guess: number | string,
  { bulls, cows }: Score,
): T[] {
  const guessed = codeOf(guess);
  const invalidFits = bulls === 0 && cows === 0;
  if (guessed === INVALID) return invalidFits ? [...set] : [];
  const shared = bulls + cows;
  const kept: T[] = [];
  for (let i = 0; i < set.length; i++) {
    const member = set[i];
    const code = (typeof member === "number" && codes[member]) || codeOf(member);
    if (code === INVALID) {
      if (invalidFits) kept.push(member);
    } else if (countBulls(code, guessed) === bulls && countShared(code, guessed) === shared) kept.push(member);
  }
  return kept;
}

/** A new array of the members of `set` that fit every turn. This resumes a game from its record. */
export function filterTurns<T extends number | string>(set: readonly T[], turns: readonly Turn[]): T[] {
  return turns.reduce((left, { guess, score }) => filterSet(left, guess, score), [...set]);
}
