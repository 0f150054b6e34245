// Times are stored as ISO 8601 text with an offset.

const TIME =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]+(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)? ?([ap]m)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;

export const inZone = (time: string, zone = "UTC"): Temporal.ZonedDateTime =>
  Temporal.Instant.from(time).toZonedDateTimeISO(zone);

export const isoOf = (time: Temporal.ZonedDateTime): string =>
  time.toString({ timeZoneName: "never", smallestUnit: "millisecond" });

/** False when either is unknown. */
export const isAfter = (time: string | undefined, other: string | undefined): boolean =>
  Date.parse(time ?? "") > Date.parse(other ?? "");

export const latest = (...times: (string | undefined)[]): string | undefined =>
  times.reduce((a, b) => (a === undefined || isAfter(b, a) ? b : a), undefined);

/** A name like EST is refused: it has no summer time, so for half the year deadlines would be an hour out. */
export function isZone(name: string): boolean {
  try {
    return /^([a-z]+\/[\w/+-]+|UTC)$/i.test(name) && Boolean(Temporal.Now.zonedDateTimeISO(name));
  } catch {
    return false;
  }
}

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
  const [, year, month, day, hour, minute = "00", seconds, half, offset] = match;
  if (!offset && !zone)
    return { problem: "needs a time zone: set timeZone in the course file, such as America/New_York" };
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour ?? 0);
  const two = (part: string | number): string => String(part).padStart(2, "0");
  try {
    // 24:00 is the midnight that ends that day.
    const days = hours === 24 && minute === "00" ? 1 : 0;
    const clock = `${two(hours - 24 * days)}:${minute}${seconds?.slice(0, 3) ?? ""}`;
    const written = Temporal.PlainDateTime.from(`${year}-${two(month)}-${two(day)}T${clock}`).add({ days });
    const start = offset
      ? inZone(`${written}${offset.replace(/utc/i, "Z")}`, zone)
      : written.toZonedDateTime(zone ?? "UTC");
    const length = seconds ? { seconds: 1 } : hour ? { minutes: 1 } : { days: 1 };
    return isoOf(edge === "startOf" ? start : start.add(length).subtract({ milliseconds: 1 }));
  } catch {
    return { problem: "is not on the calendar" };
  }
}

/** A time as people are shown it, always with its zone. */
export function showTime(time: string, zone = "UTC"): string {
  return `${inZone(time, zone).toString().slice(0, 16).replace("T", " ")} ${zone}`;
}
