import { inspect, types } from "node:util";

const MOST_SHOWN = 8;
const MOST_ITEMS = 20;
const LONGEST = 200;
/** So many calls of a test are written down as they are made, before their arguments can be changed in place. */
const MOST_EXACT = 40;

function inspected(value: unknown): string {
  try {
    return inspect(value, { breakLength: Infinity, compact: true, maxArrayLength: MOST_ITEMS, customInspect: false });
  } catch {
    // It holds an error whose class is the student's, and that has thrown.
    return "(your value)";
  }
}

/** The last calls that a test made, as a failure shows them. */
export class Calls {
  /** The name of the last function that was called. */
  last: string | undefined;
  count = 0;
  readonly #names = new WeakMap<object, string>();
  readonly #isTheirs: (value: unknown) => boolean;
  #lines: (string | (() => string))[] = [];

  constructor(isTheirs: (value: unknown) => boolean) {
    this.#isTheirs = isTheirs;
  }

  /** One of the student's things goes by the first name that it is given. */
  name(value: unknown, name: string): void {
    if (this.#isTheirs(value)) this.#names.getOrInsert(value as object, name);
  }

  /** Writes a call down, and makes it. */
  make(isNew: boolean, [callee, self, ...args]: unknown[], call: () => unknown): unknown {
    const name = (this.last = this.show(callee));
    const start = isNew ? "new " : this.#isTheirs(self) ? `${this.show(self)}.` : "";
    const line = (): string => `${start}${name}(${this.#list(args)})`;
    if (this.#lines.push(++this.count <= MOST_EXACT ? line() : line) > MOST_SHOWN) this.#lines.shift();
    const result = call();
    this.name(result, isNew ? name.replace(/^./, (first) => first.toLowerCase()) : `${name}(…)`);
    return result;
  }

  clear(): void {
    [this.#lines, this.count, this.last] = [[], 0, undefined];
  }

  toString(): string {
    const lines = this.#lines.map((line) => (typeof line === "string" ? line : line()));
    return [...(this.count > MOST_SHOWN ? [`(after ${this.count - MOST_SHOWN} other calls)`] : []), ...lines].join(
      "\n",
    );
  }

  /** A value as it would be written in a call. */
  show(value: unknown, depth = 0): string {
    if (this.#isTheirs(value)) return this.#names.get(value as object) ?? "(your value)";
    let text;
    if (typeof value === "string") text = JSON.stringify(value.slice(0, LONGEST));
    else if (typeof value === "function")
      text = "mock" in value ? "jest.fn()" : value.name || String(value).replace(/\s+/g, " ");
    else if (Array.isArray(value) && !types.isProxy(value) && depth < 2) text = `[${this.#list(value, depth + 1)}]`;
    else text = inspected(value);
    return text.length > LONGEST ? `${text.slice(0, LONGEST)}...` : text;
  }

  #list(values: unknown[], depth = 0): string {
    const shown = values.slice(0, MOST_ITEMS).map((value) => this.show(value, depth));
    return shown.join(", ") + (values.length > MOST_ITEMS ? `, ... ${values.length - MOST_ITEMS} more` : "");
  }
}
