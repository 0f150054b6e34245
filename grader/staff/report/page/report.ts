import type { Stored, Summary } from "../data";

const parse = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? "");

export const report = parse("summary") as Summary;

export const load = <T>(stored: Stored<T>): T => parse(`stored-${stored}`) as T;
