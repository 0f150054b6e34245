// Which students the table lists, and in what order. The panel steps through the same list.
import type { Row } from "../data.ts";
import { bandOf, checksIn, percent } from "./figures.ts";
import { collator, gradeOf, inSection, nameOf } from "./parts.ts";
import { place } from "./place.ts";
import { report } from "./report.ts";

export const withLeads = new Set(report.leads.flatMap(({ students }) => students.map((one) => report.students[one])));

export const failedCount = ({ statuses }: Row): number => statuses.split("f").length - 1;

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];
const { compare } = new Intl.Collator("en", { sensitivity: "base" });
/** The letters that are no form of a plain one, with what people type for them. */
const plain = new Map(Object.entries({ ı: "i", ð: "d", þ: "th" }));

function plainLetter(letter: string): string {
  if (!plain.has(letter)) plain.set(letter, LETTERS.find((one) => compare(one, letter) === 0) ?? letter);
  return plain.get(letter) as string;
}

/** "lukasz" finds Łukasz, and "obrien" or "o'brien" finds O’Brien. */
const loose = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}'’‘ʼʻ`´,]/gu, "")
    .replace(/[^ -~]/gu, plainLetter);

/** A test of whether each word that was typed is in a student's names, or in `more`. */
export function searchFor(typed: string): (student: Row, more?: string[]) => boolean {
  const words = loose(typed).split(/\s+/);
  return ({ id, name, aliases }, more) => {
    const text = loose([id, name, aliases, more].join(" "));
    return words.every((word) => text.includes(word));
  };
}

/** Grades sort by percentage, since a total is out of more for those who have been marked. */
const SORTS = new Map<string, (student: Row) => string | number | null | undefined>([
  ["name", nameOf],
  ["section", ({ section }) => section],
  ["total", ({ total }) => percent(total)],
  ["failed", failedCount],
  ["notes", (student) => student.warnings.length * 2 + Number(withLeads.has(student))],
  ...report.columns.map(({ id }) => [`grade:${id}`, (student: Row) => percent(gradeOf(student, id))] as const),
]);

export function sorting(): { key: string; descending: boolean } {
  const { sort = "name" } = place();
  return { key: sort.replace(/^-/, ""), descending: sort.startsWith("-") };
}

function sorted(students: Row[]): Row[] {
  const { key, descending } = sorting();
  const valueOf = SORTS.get(key) ?? nameOf;
  const entries = students.map((student) => ({ student, value: valueOf(student) ?? undefined }));
  entries.sort(({ value: a }, { value: b }) => {
    // An empty cell is neither high nor low.
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return (typeof a === "string" ? collator.compare(a, String(b)) : a - Number(b)) * (descending ? -1 : 1);
  });
  return entries.map(({ student }) => student);
}

export function listed(): Row[] {
  const { search = "", check, status = "failed", label, band, only, column } = place();
  const isSought = searchFor(search);
  const position = report.checks.findIndex(({ id }) => id === check);
  const inColumn = new Set(checksIn(report, column));
  const matches = (student: Row): boolean => {
    const { statuses, mistakes, warnings } = student;
    if (check && statuses[position] !== status[0]) return false;
    if (label && !mistakes.some((mistake) => mistake.label === label && inColumn.has(mistake.check))) return false;
    if (band && bandOf(percent(gradeOf(student, column)) ?? NaN) !== Number(band)) return false;
    if (only && warnings.length === 0) return false;
    return isSought(student, warnings);
  };
  // Whoever looks for a name seldom knows its section.
  return sorted((search.trim() ? report.students : inSection()).filter(matches));
}
