// The sums behind the page. They are done here, not in advance, so that they follow the chosen section.
import type { Grade, Row, Summary } from "../data.ts";

/** Rounded only to be rid of binary fractions: 99.9 is not full marks. */
export function percent(grade: Grade | null | undefined): number | undefined {
  if (!grade || grade.score === null || grade.maxScore === 0) return undefined;
  return Math.round((grade.score / grade.maxScore) * 1e8) / 1e6;
}

export const BANDS = [...Array.from({ length: 10 }, (_, n) => `${n * 10}–${n * 10 + 9}`), "100"];

/** Full marks have a band of their own, which extra credit shares. */
export const bandOf = (percent: number): number => Math.max(0, Math.min(10, Math.floor(percent / 10)));

/** Students with no grade are left out, never counted as zero. */
export function distribution(grades: (Grade | null)[]): {
  bands: number[];
  graded: number;
  mean: number;
  median: number;
} {
  const sorted = grades.flatMap((grade) => percent(grade) ?? []).sort((a, b) => a - b);
  const bands = BANDS.map((_, band) => sorted.filter((one) => bandOf(one) === band).length);
  const graded = sorted.length;
  const median = (sorted[Math.floor((graded - 1) / 2)] + sorted[Math.floor(graded / 2)]) / 2;
  return { bands, graded, mean: sorted.reduce((a, b) => a + b, 0) / graded, median };
}

export interface CheckCount {
  check: number;
  graded: number;
  failed: number;
  blocked: number;
  todo: number;
}

/** Only the checks at which a mistake was seen: one that waits for another, or was not begun, shows none. */
export function hardestChecks(students: Row[], checks: number[]): CheckCount[] {
  const counts = checks.map((check) => {
    const having = (letters: string): number =>
      students.filter(({ statuses }) => letters.includes(statuses[check])).length;
    return { check, graded: having("pfbt"), failed: having("f"), blocked: having("b"), todo: having("t") };
  });
  const others = ({ blocked, todo }: CheckCount): number => blocked + todo;
  return counts.filter((one) => one.failed > 0).sort((a, b) => b.failed - a.failed || others(b) - others(a));
}

export interface Misconception {
  label: string;
  /** Each student counts once, however many checks showed it. */
  students: number;
  /** Where it is seen most often. */
  example: Row["mistakes"][number];
}

export function misconceptions(students: Row[], checks: number[]): Misconception[] {
  const wanted = new Set(checks);
  const seen = students.flatMap((student) => {
    return student.mistakes.filter(({ check }) => wanted.has(check)).map((mistake) => ({ student, mistake }));
  });
  return [...Map.groupBy(seen, ({ mistake }) => mistake.label)]
    .map(([label, cases]) => {
      const [[, commonest]] = [...Map.groupBy(cases, ({ mistake }) => mistake.check)].sort(
        (a, b) => b[1].length - a[1].length,
      );
      return { label, students: new Set(cases.map(({ student }) => student)).size, example: commonest[0].mistake };
    })
    .sort((a, b) => b.students - a.students);
}

/** Lowest first. Figures that look the same share a rank. */
export function ranking(students: Row[], check: number): { rank: number; figure: number; students: Row[] }[] {
  const entries = students.flatMap((student) => {
    return student.figures.filter((one) => one.check === check).map(({ figure }) => ({ student, figure }));
  });
  let ahead = 0;
  return [...Map.groupBy(entries, ({ figure }) => Number(figure.toFixed(3)))]
    .sort(([a], [b]) => a - b)
    .map(([figure, tied]) => {
      const rank = ahead + 1;
      ahead += tied.length;
      return { rank, figure, students: tied.map(({ student }) => student) };
    });
}

/** The positions of the checks in a column, or in all. */
export function checksIn({ checks }: Summary, column?: string): number[] {
  return checks.flatMap(({ id }, position) => (!column || id.startsWith(`${column}/`) ? position : []));
}
