export interface Question {
  kind: "equal" | "greater";
  n: number;
  yes: boolean;
}

/** The numbers that can still be the secret: `lo` to `hi`, both included and both possible, except for `gaps`. */
export class Possible {
  readonly lo: number;
  readonly hi: number;
  readonly gaps: readonly number[];
  /** 0 once answers have contradicted each other. */
  readonly size: number;

  /** `gaps` is in ascending order. */
  private constructor(lo: number, hi: number, gaps: readonly number[]) {
    let first = 0;
    let end = gaps.length;
    for (; first < end && gaps[first] <= lo; first++) if (gaps[first] === lo) lo++;
    for (; first < end && gaps[end - 1] >= hi; end--) if (gaps[end - 1] === hi) hi--;
    this.lo = lo;
    this.hi = hi;
    this.gaps = end - first === gaps.length ? gaps : gaps.slice(first, end);
    this.size = lo > hi ? 0 : hi - lo + 1 - (end - first);
  }

  /** Before the first question, on [min, max). */
  static of(min: number, max: number, used: readonly number[] = []): Possible {
    const isInOrder = used.every((n, at) => at === 0 || used[at - 1] < n);
    return new Possible(min, max - 1, isInOrder ? used : [...new Set(used)].sort((a, b) => a - b));
  }

  has(n: number): boolean {
    return n % 1 === 0 && this.lo <= n && n <= this.hi && !this.gaps.includes(n);
  }

  after({ kind, n, yes }: Question): Possible {
    const { lo, hi, gaps } = this;
    if (kind === "greater") {
      if (yes) return n < lo ? this : new Possible(Math.floor(n) + 1, hi, gaps);
      return n >= hi ? this : new Possible(lo, Math.floor(n), gaps);
    }
    if (yes) return this.has(n) ? new Possible(n, n, []) : new Possible(1, 0, []);
    if (!this.has(n)) return this;
    if (n === lo) return new Possible(lo + 1, hi, gaps);
    return new Possible(lo, hi, gaps.toSpliced(gaps.findLastIndex((gap) => gap < n) + 1, 0, n));
  }

  /** Unbroken stretches, as [first, last]. */
  stretches(): [number, number][] {
    const edges = [this.lo - 1, ...this.gaps, this.hi + 1];
    const all = edges.slice(1).map((edge, i): [number, number] => [edges[i] + 1, edge - 1]);
    return all.filter(([first, last]) => first <= last);
  }

  toString(): string {
    const parts = this.stretches().map(([first, last]) => {
      return first === last ? `${first}` : `${first}${last - first === 1 ? ", " : " to "}${last}`;
    });
    if (parts.length > 5) return `${this.size} numbers from ${this.lo} to ${this.hi}`;
    return parts.join(", ") || "nothing";
  }
}

/** ceil(log2 n), in whole numbers: Math.log2 is off near 2^53. */
export const halvingsFor = (size: number): number => (size <= 1 ? 0 : (size - 1).toString(2).length);
