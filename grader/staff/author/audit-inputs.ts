// Inputs near those of the tests. They keep to what every test kept to, which is likely to be a rule of the assignment.
import { type Chance, pickBetween, shuffled } from "../../../starter/provided/chance.ts";

const LONGEST = 50;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]" && Object.getPrototypeOf(value) === Object.prototype;
const inOrder = (a: unknown, b: unknown): number => (a! < b! ? -1 : a! > b! ? 1 : 0);
const isSorted = (list: unknown[]): boolean =>
  list.every((item, at) => typeof item !== "object" && (at === 0 || inOrder(list[at - 1], item) <= 0));

export class Inputs {
  /** What the tests gave, by place: a function's name and an argument's number, then `[]` or a key for each part. */
  readonly #seen = new Map<string, unknown[]>();
  readonly #constants: number[];
  readonly #isTheirs: (value: unknown) => boolean;

  /** `constants` are the solution's numbers, near which its boundaries lie. */
  constructor(constants: number[], isTheirs: (value: unknown) => boolean) {
    this.#constants = constants;
    this.#isTheirs = isTheirs;
  }

  learn(place: string, value: unknown, depth = 0): void {
    if (this.#isTheirs(value) || depth > 3) return;
    const seen = this.#seen.getOrInsert(place, []);
    if (seen.length < 200) seen.push(Array.isArray(value) ? value.slice(0, LONGEST) : value);
    if (Array.isArray(value)) for (const item of value.slice(0, LONGEST)) this.learn(`${place}[]`, item, depth + 1);
    else if (isRecord(value)) for (const key in value) this.learn(`${place}.${key}`, value[key], depth + 1);
  }

  /** A value of the same type. It leaves `value` as it is. */
  near(place: string, value: unknown, chance: Chance): unknown {
    if (this.#isTheirs(value)) return value;
    const pick = <T>(items: T[]): T => items[pickBetween(0, items.length, chance)];
    const seen = this.#seen.get(place) ?? [];
    if (typeof value === "boolean") return !value;
    if (typeof value === "number") {
      const numbers = seen.filter((one) => typeof one === "number");
      const next = pick([value, value, pick([value, ...numbers]), pick([0, ...this.#constants])]) + pick([-1, 0, 1]);
      const isAllowed =
        (next >= 0 || numbers.some((n) => n < 0)) && (Number.isInteger(next) || !numbers.every(Number.isInteger));
      return isAllowed ? next : value;
    }
    if (typeof value === "string") {
      const letters = [
        ...seen
          .filter((one) => typeof one === "string")
          .join("")
          .slice(0, 500),
      ];
      return changed([...value], () => pick(letters) ?? "a", chance).join("");
    }
    if (Array.isArray(value) && value.length <= LONGEST) {
      const items = this.#seen.get(`${place}[]`) ?? [];
      const another = (like = pick(items)): unknown => this.near(`${place}[]`, like, chance);
      const lists = seen.filter((one) => Array.isArray(one));
      // Lists that all have one length are likely to be pairs, or rows of a grid.
      const isFixed = lists.length > 2 && lists.every(({ length }) => length === value.length);
      const next =
        isFixed || items.length === 0
          ? value.map((item) => (chance() < 0.5 ? item : another(item)))
          : changed(value, another, chance);
      if (!lists.every(isSorted)) return next;
      const hasRepeats = lists.some((list) => new Set(list).size < list.length);
      return (hasRepeats ? next : [...new Set(next)]).sort(inOrder);
    }
    const key = isRecord(value) && pick(Object.keys(value));
    return key ? { ...value, [key]: this.near(`${place}.${key}`, value[key], chance) } : value;
  }
}

function changed<T>(list: T[], another: (like?: T) => T, chance: Chance): T[] {
  const at = pickBetween(0, Math.max(1, list.length), chance);
  const ways = [
    () => list.toSpliced(at, 1),
    () => list.slice(0, at),
    () => list.toSpliced(at, 0, ...list.slice(at, at + 1)),
    () => list.toSpliced(at, 1, another(list[at])),
    () => [...list, another(), another()],
    () => shuffled([...list, another()], chance),
  ];
  return ways[pickBetween(0, ways.length, chance)]();
}
