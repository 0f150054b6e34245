// An instructor's own assignment with 20 ordinary jest tests, and model-written answers to it.

/** For each export: ways to write it that are right, and then one that is wrong. The first is the solution's. */
export const ANSWERS: string[][] = [
  [
    `export function topK(list: number[], k: number): number[] {
  if (k < 0) throw new RangeError("k must not be negative");
  return list.toSorted((a, b) => b - a).slice(0, k);
}`,
    `export function topK(list: number[], k: number): number[] {
  if (k < 0) throw new RangeError("negative");
  const rest = [...list];
  const top: number[] = [];
  while (top.length < k && rest.length > 0) top.push(...rest.splice(rest.indexOf(Math.max(...rest)), 1));
  return top;
}`,
    `export function topK(list: number[], k: number): number[] {
  if (k < 0) throw new RangeError("negative");
  return list.sort().reverse().slice(0, k);
}`,
  ],
  [
    `export function merge(left: number[], right: number[]): number[] {
  const merged: number[] = [];
  let [i, j] = [0, 0];
  while (i < left.length && j < right.length) merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
  return [...merged, ...left.slice(i), ...right.slice(j)];
}`,
    `export function merge(left: number[], right: number[]): number[] {
  if (left.length === 0 || right.length === 0) return [...left, ...right];
  if (left[0] <= right[0]) return [left[0], ...merge(left.slice(1), right)];
  return [right[0], ...merge(left, right.slice(1))];
}`,
    `export function merge(left: number[], right: number[]): number[] {
  const merged: number[] = [];
  let [i, j] = [0, 0];
  while (i < left.length && j < right.length) merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
  return [...merged, ...left.slice(i)];
}`,
  ],
  [
    `export function sortInPlace<T>(list: T[], order: (a: T, b: T) => number): void {
  for (let end = 1; end < list.length; end++) {
    for (let at = end; at > 0 && order(list[at - 1], list[at]) > 0; at--) {
      [list[at - 1], list[at]] = [list[at], list[at - 1]];
    }
  }
}`,
    `export function sortInPlace<T>(list: T[], order: (a: T, b: T) => number): void {
  for (let pass = list.length; pass > 1; pass--) {
    for (let at = 1; at < pass; at++) {
      if (order(list[at - 1], list[at]) > 0) list.splice(at - 1, 2, list[at], list[at - 1]);
    }
  }
}`,
    `export function sortInPlace<T>(list: T[], order: (a: T, b: T) => number): void {
  for (let at = 1; at < list.length; at++) {
    if (order(list[at - 1], list[at]) > 0) list.splice(at - 1, 2, list[at], list[at - 1]);
  }
}`,
  ],
  [
    `export class MinQueue {
  readonly #items: number[] = [];
  get size(): number { return this.#items.length; }
  add(n: number): void { this.#items.push(n); this.#items.sort((a, b) => b - a); }
  take(): number | undefined { return this.#items.pop(); }
}`,
    `export class MinQueue {
  private items: number[] = [];
  get size(): number { return this.items.length; }
  add(n: number): void { this.items.push(n); }
  take(): number | undefined { return this.items.splice(this.items.indexOf(Math.min(...this.items)), 1)[0]; }
}`,
    `export class MinQueue {
  private items: number[] = [];
  get size(): number { return this.items.length; }
  add(n: number): void { this.items.push(n); }
  take(): number { return this.items.shift(); }
}`,
  ],
];

const IMPORTS = `import { merge, MinQueue, sortInPlace, topK } from "../../../starter/sorting/sorting.ts";
const up = (a: number, b: number): number => a - b;
`;

export const TESTS = {
  public: `${IMPORTS}
test("topK keeps the largest [2 points]", () => expect(topK([3, 9, 4], 2)).toEqual([9, 4]));
test("topK of nothing", () => expect(topK([], 2)).toEqual([]));
test("topK refuses a negative k", () => expect(() => topK([1], -1)).toThrow(RangeError));
test("topK leaves its list alone", () => {
  const list = [1, 3, 2];
  topK(list, 1);
  expect(list).toEqual([1, 3, 2]);
});
test.each([
  [[1, 4], [2, 3], [1, 2, 3, 4]],
  [[], [5], [5]],
  [[2, 2], [2], [2, 2, 2]],
])("merge %j and %j", (left, right, both) => expect(merge(left, right)).toEqual(both));
test("sortInPlace sorts", () => {
  const list = [5, 3, 4, 1];
  sortInPlace(list, up);
  expect(list).toEqual([1, 3, 4, 5]);
});
test("sortInPlace compares nothing in a list of one", () => {
  const order = jest.fn(up);
  sortInPlace([1], order);
  expect(order).not.toHaveBeenCalled();
});
describe("MinQueue", () => {
  let queue: MinQueue;
  beforeEach(() => { queue = new MinQueue(); });
  it("starts empty", () => expect([queue.size, queue.take()]).toEqual([0, undefined]));
  it("grows", () => { queue.add(4); expect(queue.size).toBe(1); });
  it("gives the least", () => { queue.add(4); queue.add(2); expect(queue.take()).toBe(2); });
});
`,
  hidden: `${IMPORTS}
const many = Array.from({ length: 40 }, (_, n) => (n * 37) % 101);
test.each([0, 1, 7, 50])("topK with k = %i", (k) => expect(topK([...many], k)).toEqual(many.toSorted(up).reverse().slice(0, k)));
test("merge of long lists", () => {
  expect(merge(many.slice(0, 15).sort(up), many.slice(15).sort(up))).toEqual(many.toSorted(up));
});
test("merge of negative numbers", () => expect(merge([-3, 0], [-2, 8])).toEqual([-3, -2, 0, 8]));
test("sortInPlace is stable", () => {
  const words = ["pear", "fig", "plum", "yam", "a"];
  sortInPlace(words, (a, b) => a.length - b.length);
  expect(words).toEqual(["a", "fig", "yam", "pear", "plum"]);
});
test("MinQueue empties in order", () => {
  const queue = new MinQueue();
  for (const n of [5, 1, 4, 2]) queue.add(n);
  expect([queue.take(), queue.take(), queue.take(), queue.take()]).toEqual([1, 2, 4, 5]);
});
`,
};
