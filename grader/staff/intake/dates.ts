// Times as spreadsheets and course systems write them. Each is put in the year-first form that the course file has.
import { readTime } from "../course/time.ts";

type Day = [year: number, month: number, day: number];
type Problem = { problem: string };

const CLOCK =
  /(?:t|\b)(\d\d?)[:h](\d\d)(:\d\d)?(?:[.,]\d+)? ?(?:o'clock|uhr|uur)? ?(?:([ap])\.? ?m\b\.?)? ?(?:(?:gmt|utc)? ?([+-]\d\d?(?::?\d\d)?)|([a-z/_]+))?/;
const LANGUAGES = "en de fr es it nl pt sv da nb fi pl cs tr ru".split(" ");
/** Hours from UTC. Where a name has several meanings, the course's zone chooses, and else the first counts. */
// prettier-ignore
const ZONES = new Map(Object.entries({
  z: [0], utc: [0], gmt: [0], wet: [0], west: [1], bst: [1], ist: [5.5, 1, 2], cet: [1], mez: [1], cest: [2], mesz: [2],
  eet: [2], eest: [3], ast: [-4, 3], adt: [-3], est: [-5], edt: [-4], cst: [-6, 8], cdt: [-5], mst: [-7], mdt: [-6],
  pst: [-8], pdt: [-7], akst: [-9], akdt: [-8], hst: [-10], sgt: [8], hkt: [8], jst: [9], aest: [10], aedt: [11],
  nzst: [12], nzdt: [13],
}));

const months = new Map<string, string[]>();

function monthsIn(language: string): string[] {
  const format = new Intl.DateTimeFormat(language, { day: "numeric", month: "long", timeZone: "UTC" });
  const nameOf = (month: number): string | undefined =>
    format.formatToParts(Date.UTC(2000, month)).find(({ type }) => type === "month")?.value;
  return Array.from({ length: 12 }, (_, month) => nameOf(month)?.toLowerCase() ?? "");
}

/** From 1, or 0 when no word is a month's name or the start of one. A weekday comes first, so the last word counts. */
function monthIn(text: string): number {
  for (const word of text.match(/\p{L}{3,}/gu)?.toReversed() ?? []) {
    for (const language of LANGUAGES) {
      const month = months.getOrInsertComputed(language, monthsIn).findIndex((name) => name.startsWith(word));
      if (month >= 0) return month + 1;
    }
  }
  return 0;
}

/** What a date means with the month first, and with the day first. Most forms mean the same either way. */
function readingsOf(date: string): Day[] {
  const numbers = date.replace(/^(\d{4})(\d\d)(\d\d)\b/, "$1 $2 $3").match(/\d+/g) ?? [];
  const [a, b, c] = numbers.map(Number);
  const year = (number: number): number => (number < 100 ? 2000 + number : number);
  const both = (day: Day): Day[] => [day, day];
  if (numbers.length === 2 && monthIn(date)) return both(a > 31 ? [a, monthIn(date), b] : [year(b), monthIn(date), a]);
  if (numbers.length !== 3) return [];
  if (a > 999) return both([a, b, c]);
  if (!/^(\d\d){1,2}$/.test(numbers[2])) return [];
  if (/\d\. ?\d+\./.test(date)) return both([year(c), b, a]);
  // In 27-02-05 the year could be at either end.
  if (c < 100 && !date.includes("/")) return [];
  return [
    [year(c), a, b],
    [year(c), b, a],
  ];
}

/** A spreadsheet's count of days, as it shows when a cell has lost its format. */
function fromSerial(text: string): string {
  const seconds = Math.round((Number(text.replace(",", ".")) - 25_569) * 86_400);
  return /^[4-6]\d{4}([.,]\d+)?$/.test(text) ? new Date(seconds * 1000).toISOString().slice(0, 19) : text;
}

function split(written: string): { days: Day[]; clock?: RegExpExecArray } {
  const text = fromSerial(written.normalize("NFKC").replace(/\s+/g, " ").trim()).toLowerCase();
  const withColon = text.replace(/(?<=\d{4},? \d\d?)\.(?=\d\d$)/, ":");
  return { days: readingsOf(withColon.replace(CLOCK, " ")), clock: CLOCK.exec(withColon) ?? undefined };
}

export const looksLikeTime = (text: string): boolean => text.length < 80 && split(text).days.length > 0;

function offsetOf(name: string, [year, month, day]: Day, zone = "UTC"): string | undefined {
  const own = Temporal.ZonedDateTime.from({ year, month, day, hour: 12, timeZone: zone }).offsetNanoseconds / 3.6e12;
  const hours = ZONES.get(name)?.find((one) => one === own) ?? ZONES.get(name)?.[0];
  if (hours === undefined) return undefined;
  return `${hours < 0 ? "-" : "+"}${Math.trunc(Math.abs(hours))}:${hours % 1 ? "30" : "00"}`;
}

/** The orders, 0 for the month first and 1 for the day first, that a whole column's dates allow. */
function ordersOf(column: Day[][]): number[] {
  const possible = [0, 1].filter((order) => column.every((days) => days[order][1] <= 12));
  // 1/2, 2/2 and 3/2 are far more likely three days of one fortnight than the same day of three months.
  const bunched = possible.filter((order) => {
    const times = [...new Set(column.map((days) => Date.UTC(days[order][0], days[order][1] - 1, days[order][2])))];
    return times.length >= 3 && Math.max(...times) - Math.min(...times) <= 14 * 86_400_000;
  });
  return [bunched, possible, [0, 1]].find((orders) => orders.length > 0) as number[];
}

/** Gives a reader for the times in `column`, since 13/02 in one row tells what 01/02 means in another. */
export function timeReader(column: string[], zone: string | undefined): (text: string) => string | Problem {
  const orders = ordersOf(column.map((text) => split(text).days).filter((days) => days.length > 0));
  return (text) => {
    const { days, clock } = split(text);
    if (days.length === 0) return { problem: "is not a time like 2027-02-05 23:59" };
    const [day, other = day] = orders.map((order) => days[order]);
    if (day.join() !== other.join()) {
      return { problem: "could have the day or the month first; write it with the year first, or save as .xlsx" };
    }
    if (!clock) return readTime(day.join("-"), zone, "startOf");
    const [, hour, minute, seconds = "", half, hours, name] = clock;
    const offset = name && day[1] * day[2] > 0 ? offsetOf(name, day, zone) : (hours ?? "");
    if (offset === undefined) return { problem: `has the unknown zone ${name.toUpperCase()}; write one like +01:00` };
    const time = `${hour}:${minute}${seconds}${half ? ` ${half}m` : ""} ${offset.replace(/^([+-])(\d(:|$))/, "$10$2")}`;
    return readTime(`${day.join("-")} ${time}`, zone, "startOf");
  };
}
