// The hidden ranges. The seed moves each range and picks its width, but every seed has the same kinds, so that a grade
// does not depend on it.
import { ADVERSARIES, ends, everySecret, numbers, type Range } from "guesswork/guessing";
import { type Chance, pickBetween, shuffled } from "../../../starter/provided/chance.ts";

export const TOP = Number.MAX_SAFE_INTEGER;

const isPrime = (n: number): boolean => numbers(2, Math.floor(Math.sqrt(n)) + 1).every((divisor) => n % divisor !== 0);

function primeFrom(n: number): number {
  return isPrime(n) ? n : primeFrom(n + 1);
}

/** Starts somewhere in [from, to), at `offset` past a multiple of 64: the last bits are the same for every seed. */
function startBetween(from: number, to: number, offset: number, chance: Chance): number {
  return 64 * pickBetween(Math.ceil(from / 64), Math.floor(to / 64), chance) + offset;
}

function range(where: string, min: number, width: number, chance: Chance, ...others: number[]): Range {
  const max = min + width;
  return { ...(width <= 3 ? everySecret(min, max) : ends(min, max, pickBetween(min, max, chance), ...others)), where };
}

function tiny(chance: Chance): Range[] {
  return [1, 2, 3].map((width) => {
    return range("a range of one to three numbers", startBetween(100, 10_000, width, chance), width, chance);
  });
}

/** Up to 300 numbers, for the strategies that look at each one. */
export function windows(chance: Chance): Range[] {
  const near = (offset: number): number => startBetween(0, 2000, offset, chance);
  return [
    ...tiny(chance),
    range("a range whose width is a power of two", near(0), 2 ** pickBetween(4, 6, chance), chance),
    range(
      "a range whose width is a prime, so that no stride divides it",
      near(7),
      primeFrom(pickBetween(31, 60, chance)),
      chance,
    ),
    range(
      "a range far from zero",
      startBetween(2 ** 29, 2 ** 30 - 2000, 21, chance),
      pickBetween(20, 40, chance),
      chance,
    ),
    range("a range of a few hundred numbers", near(1), pickBetween(290, 301, chance), chance),
  ];
}

/** Below 2^30, where every midpoint formula works. */
export function wide(chance: Chance): Range[] {
  const long = (where: string, min: number, width: number): Range => range(where, min, width, chance, ...ADVERSARIES);
  const power = 2 ** pickBetween(6, 10, chance);
  return [
    ...tiny(chance),
    long("a range whose width is a power of two", startBetween(0, 5000, 3, chance), power),
    long("a range whose width is next to a power of two", startBetween(0, 5000, 0, chance), power - 1),
    long("a range whose width is next to a power of two", startBetween(0, 5000, 1, chance), power + 1),
    long(
      "a range whose width is a prime",
      startBetween(0, 5000, 6, chance),
      primeFrom(pickBetween(2000, 4000, chance)),
    ),
    long("a narrow range far from zero", startBetween(2 ** 29, 2 ** 30 - 2000, 5, chance), pickBetween(20, 30, chance)),
    long("a range of hundreds of millions of numbers", startBetween(0, 2 ** 28, 2, chance), 2 ** 29),
  ];
}

/** Past 32 bits, past 2^52 where halves are lost, and near the top. */
export function farWindows(chance: Chance): Range[] {
  return [
    range("a narrow range beyond 32 bits", startBetween(2 ** 33, 2 ** 45, 1, chance), 14, chance),
    range("a narrow range above 2^52", startBetween(2 ** 52, 2 ** 52 + 2 ** 50, 2, chance), 16, chance),
    range("a narrow range near Number.MAX_SAFE_INTEGER", startBetween(TOP - 1e6, TOP - 2000, 3, chance), 37, chance),
  ];
}

export function farWide(chance: Chance): Range[] {
  const long = (where: string, min: number, max: number): Range => ({ min, max, secrets: ADVERSARIES, where });
  const start = startBetween(2 ** 52, 2 ** 52 + 2 ** 50, 1, chance);
  return [
    ...farWindows(chance),
    long("a wide range above 2^52", start, start + 2 ** 40),
    { min: 0, max: TOP, secrets: [pickBetween(2 ** 52, TOP, chance)], where: "the whole range of safe integers" },
  ];
}

/** The same range, with none, about half, and all but two of the other numbers used up. */
export function withHistories(base: Range, chance: Chance): Range[] {
  const { min, max, secrets } = base;
  const others = shuffled(numbers(min, max), chance).filter((n) => !secrets.includes(n));
  const where = `${base.where}, with earlier secrets used up`;
  const [first, last] = [min, max - 1];
  if (max - min <= 3) return [base];
  return [
    { ...base, secrets: [last] },
    { min, max, where, secrets: [first], used: [last, ...others.slice(others.length / 2)] },
    { min, max, where, secrets: others.slice(0, 2), used: [...secrets, ...others.slice(2)], deck: false },
  ];
}
