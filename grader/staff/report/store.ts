import { hash } from "node:crypto";
import type { Stored, Summary } from "./data.ts";

/** Values to an element. A browser is slow to open a page with an element for each. */
const BATCH = 64;

export const digest = (content: string | Uint8Array, form: "base64" | "hex" = "base64"): string =>
  hash("sha256", content, form);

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
    return this.#numbers.getOrInsertComputed(digest(json), () => {
      // With every "<" escaped, nothing in the data can end its element.
      if (this.#waiting.push(json.replaceAll("<", "\\u003c")) === BATCH) this.#flush();
      return this.#numbers.size;
    });
  }

  /** The page starts from the last value. */
  finish(summary: Summary): void {
    this.put(summary);
    if (this.#waiting.length > 0) this.#flush();
  }

  #flush(): void {
    this.write(`<script type="application/json">[${this.#waiting.join()}]</script>\n`);
    this.#waiting = [];
  }
}
