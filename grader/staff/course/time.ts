import { DateTime } from "luxon";

const TIME =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]+(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)? ?([ap]m)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;

/**
 * Reads a time that has the year first, since 01/02/2027 means two things. It gives the first or the last instant of
 * what is written: 23:59 ends at 23:59:59.999, and a date at midnight. A problem is the rest of a sentence.
 */
export function readTime(
  text: string,
  zone: string | undefined,
  edge: "startOf" | "endOf",
): string | { problem: string } {
  const match = TIME.exec(text.trim().replace(/\s+/g, " "));
  if (!match) return { problem: "is not a time like 2027-02-05 23:59, with the year first" };
  const [, year, month, day, hour, minute, seconds, half, offset] = match;
  if (!offset && !zone)
    return { problem: "needs a time zone: set timeZone in the course file, such as America/New_York" };
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour ?? 0);
  const two = (part: string | number): string => String(part).padStart(2, "0");
  const iso = `${year}-${two(month)}-${two(day)}T${two(hours)}:${minute ?? "00"}${seconds ?? ""}`;
  const time = DateTime.fromISO(iso + (offset ?? "").replace(/utc/i, "Z"), { zone: zone ?? "UTC" });
  if (!time.isValid) return { problem: "is not on the calendar" };
  return time[edge](seconds ? "second" : hour ? "minute" : "day").toISO();
}

/** A time as people are shown it, always with its zone. */
export function showTime(time: string, zone = "UTC"): string {
  return `${DateTime.fromISO(time, { zone }).toFormat("yyyy-MM-dd HH:mm", { locale: "en" })} ${zone}`;
}
