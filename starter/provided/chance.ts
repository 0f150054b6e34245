/** A source of numbers in [0, 1), like `Math.random`. */
export type Chance = () => number;

/** The same seed always gives the same numbers. Good for games and experiments, not for passwords. */
export function seededChance(seed: number): Chance {
  let state = (seed ^ Math.imul(seed / 2 ** 32, 0x2c1b3c6d)) | 0;
  const next32 = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  // All 53 bits, so that every number of a huge range can come up.
  return () => ((next32() >>> 11) * 2 ** 32 + next32()) / 2 ** 53;
}

/** A whole number in [min, max). */
export function pickBetween(min: number, max: number, chance: Chance = Math.random): number {
  return min + Math.floor(chance() * (max - min));
}

/** A new array with the same items, in random order. */
export function shuffled<T>(items: readonly T[], chance: Chance = Math.random): T[] {
  const rest = [...items];
  return items.map(() => rest.splice(pickBetween(0, rest.length, chance), 1)[0]);
}
