import { hash } from "node:crypto";
import type { Stored } from "./data";

export const digest = (content: string | Uint8Array): string => hash("sha256", content, "base64");

/** A script element that holds data. With every "<" escaped, nothing in it can end the element. */
export function dataElement(id: string, json: string): string {
  return `<script type="application/json" id="${id}">${json.replaceAll("<", "\\u003c")}</script>\n`;
}

/** Writes each distinct value into the page once, as it comes, and remembers only its hash. */
export class Store {
  readonly #numbers = new Map<string, number>();

  constructor(private readonly write: (html: string) => void) {}

  put<T>(value: T): Stored<T> {
    const json = JSON.stringify(value);
    const key = digest(json);
    let number = this.#numbers.get(key);
    if (number === undefined) {
      this.#numbers.set(key, (number = this.#numbers.size));
      this.write(dataElement(`stored-${number}`, json));
    }
    return number;
  }
}
