// Canvas names each upload <name>[_LATE]_<user id>_<attachment id>_<file name>.
import { groupBy } from "../course/students.ts";

export interface Upload {
  /** The whole name, as Canvas gave it. */
  file: string;
  /** The student's name, last name first, in small letters and without spaces. "anon" under anonymous grading. */
  name: string;
  userId: string;
  late: boolean;
  /** Grows with each upload. 0 for a link or a text that was handed in instead of a file. */
  attachment: number;
  /** The name that the student gave the file. */
  given: string;
}

const NAMED =
  /^(?<name>[^\p{Lu}\s.-]*?)_(?:(?<late>LATE|late)_)?(?<userId>[1-9]\d*)_(?:(?<attachment>[1-9]\d*)_(?<given>.+)|(?:link|text)\.html)$/su;
const ANONYMOUS =
  /^(?:(?<late>LATE|late)_)?(?<name>anon)_(?<userId>[\da-zA-Z]{5})_(?:(?<attachment>\d+)_(?<given>.+)|(?:link|text)\.html)$/su;

export function parseUpload(file: string): Upload | undefined {
  const parts = (ANONYMOUS.exec(file) ?? NAMED.exec(file))?.groups;
  if (!parts) return undefined;
  const { name, userId, late, attachment = 0, given = file } = parts;
  return { file, name, userId, late: late !== undefined, attachment: Number(attachment), given };
}

/** The uploads among these file names, a list for each student. Names such as ada_2027_10_15.zip only look like one. */
export function uploadsIn(files: string[]): Upload[][] {
  const isDate = ({ userId, attachment }: Upload): boolean =>
    /^20\d\d$/.test(userId) && attachment >= 1 && attachment <= 12;
  const uploads = files.flatMap((file) => parseUpload(file) ?? []).filter((upload) => !isDate(upload));
  const students = [...groupBy(uploads, ({ userId }) => [userId]).values()];
  const fits = (own: Upload[]): boolean =>
    own.every(({ name }) => name === own[0].name) &&
    new Set(own.map(({ attachment }) => attachment)).size === own.length;
  return students.every(fits) ? students : [];
}

/** Canvas calls a resubmitted project.zip project-1.zip. Only the newest of each such series counts. */
export function newest(uploads: Upload[]): Upload[] {
  const series = groupBy(uploads, ({ given }) => [given.toLowerCase().replace(/(-\d+| ?\(\d+\))*(\.\w+)$/, "$2")]);
  return [...series.values()].map((list) => list.reduce((a, b) => (b.attachment > a.attachment ? b : a)));
}

/** The forms that a roster's name could take in an upload's. */
export function sortableNames(name: string): string[] {
  const words = name.normalize("NFC").toLowerCase().split(/\s+/);
  const orders = name.includes(",") ? [words] : words.map((_, cut) => [...words.slice(cut), ...words.slice(0, cut)]);
  return orders.map((order) => order.join("").replace(/[^\p{L}\p{M}\d_]/gu, ""));
}
