// Decides which of a gradebook's columns get which grades.
import { UsageError } from "../../engine/usage-error.ts";
import { quoted } from "../../engine/text.ts";
import { heading, type Table } from "../intake/table.ts";
import { oneLine, some } from "../one-line.ts";
import type { ClassGrades } from "../records/class-grades.ts";
import { columnsOf } from "../records/write.ts";
import type { Assignment } from "./system.ts";
import { partsNamed } from "./titles.ts";

/** An assignment's column, and the checkpoints and items whose sum goes there. */
export interface Fill extends Assignment {
  parts: string[];
}

function refuse(problem: string): never {
  throw new UsageError(oneLine(problem));
}

const choices = (assignments: Assignment[]): string =>
  `the assignments are: ${some(assignments.map(({ title }) => title))}`;

/** Each of `asked` is like "cp3+writeup=Week 3". Where there is one assignment, its title may be left out. */
export function askedFills(asked: string[], assignments: Assignment[], table: Table, grades: ClassGrades): Fill[] {
  const { file, checkpoints, byHand } = grades.course;
  const all = [...checkpoints, ...Object.keys(byHand)];
  // With no course file, nothing says that what has not been graded is set at all.
  const total = file ? all : columnsOf(grades);
  const fills = asked.map((text) => {
    const [what, name] = text.split(/=(.*)/s);
    const named = what
      .toLowerCase()
      .split("+")
      .map((part) => part.trim());
    const parts = [...new Set(named.flatMap((part) => (part === "total" ? total : part)))];
    for (const part of parts)
      if (!all.includes(part)) refuse(`--fill: "${part}" is not one of ${all.join(", ")}, total`);
    const found = assignments.filter(({ column, title }) => {
      return name === undefined || [table.header.cells[column], title].map(heading).includes(heading(name));
    });
    if (found.length === 1) return { ...found[0], parts };
    if (name === undefined) refuse(`--fill takes the form "cp2=Assignment title", not "${text}"`);
    return refuse(`--fill: "${name}" is not the title of one assignment; ${choices(assignments)}`);
  });
  if (new Set(fills.map(({ column }) => column)).size === fills.length) return fills;
  return refuse("--fill names one assignment twice; join its parts with +");
}

/** Only where a title names our work and no other, and no second title does too. `offers` would fill the rest. */
export function fillsByTitle(
  assignments: Assignment[],
  table: Table,
  grades: ClassGrades,
): { fills: Fill[]; offers: string[] } {
  const graded = columnsOf(grades);
  const known = [...grades.course.checkpoints, ...Object.keys(grades.course.byHand)];
  const named = assignments
    .map((assignment) => ({ ...assignment, ...partsNamed(assignment.title, known) }))
    .filter(({ parts }) => parts.some((part) => graded.includes(part)));
  const sure = named.filter(({ only }) => only);
  const fills = sure.filter((fill) =>
    sure.every((other) => other === fill || !other.parts.some((part) => fill.parts.includes(part))),
  );
  const offers = named
    .filter((fill) => !fills.includes(fill))
    .map(({ parts, title, column }) => {
      const isShared = assignments.some((other) => other.title === title && other.column !== column);
      return `--fill ${quoted(`${parts.join("+")}=${isShared ? table.header.cells[column] : title}`)}`;
    });
  if (fills.length > 0) return { fills, offers };
  const how = offers.length > 0 ? offers.join(" or ") : `--fill "${graded[0]}=Title" or --fill "total=Title"`;
  return refuse(`the titles do not show what goes where; say it with ${how}; ${choices(assignments)}`);
}
