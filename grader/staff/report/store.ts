import { hash } from "node:crypto";
import type { Stored, Summary } from "./data.ts";

/** Values to an element. A browser is slow to open a page with an element for each. */
const BATCH = 64;

export const digest = (content: string | Uint8Array): string => hash("sha256", content, "base64");

/** Writes each distinct value into the page once, as it comes, and remembers only its hash. */
export class Store {
  readonly #numbers = new Map<string, number>();
  #waiting: string[] = [];
  private readonly write: (html: string) => void;

  constructor(write: (html: string) => void) {
    this.write = write;
  }

  put<T>(value: T): Stored<T> {
    const json = JSON.stringify(value);
    // With every "<" escaped, nothing in the data can end its element.
    return this.#keep(digest(json), () => json.replaceAll("<", "\\u003c"));
  }

  /** As base64, which needs no escaping. `hash` is their `digest`. */
  putBytes(bytes: Uint8Array, hash: string): Stored<string> {
    return this.#keep(`bytes ${hash}`, () => `"${Buffer.from(bytes).toString("base64")}"`);
  }

  /** The page starts from the last value. */
  finish(summary: Summary): void {
    this.put(summary);
    if (this.#waiting.length > 0) this.#flush();
  }

  #keep(key: string, json: () => string): number {
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    this.#numbers.set(key, this.#numbers.size);
    if (this.#waiting.push(json()) === BATCH) this.#flush();
    return this.#numbers.size - 1;
  }

  #flush(): void {
    this.write(`<script type="application/json">[${this.#waiting.join()}]</script>\n`);
    this.#waiting = [];
  }
}
