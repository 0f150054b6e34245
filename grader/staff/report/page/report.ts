import type { Stored, Summary } from "../data.ts";

const elements = [...document.querySelectorAll('script[type="application/json"]')];
const batches: unknown[][] = [];
const batch = (position: number): unknown[] => (batches[position] ??= JSON.parse(elements[position].textContent ?? ""));

export const report = batch(elements.length - 1).at(-1) as Summary;

/** Every batch but the last is as long as the first. */
export function load<T>(stored: Stored<T>): T {
  const { length } = batch(0);
  return batch(Math.floor(stored / length))[stored % length] as T;
}
