import { UsageError } from "../../engine/usage-error.ts";
import { heading, type Table } from "../intake/table.ts";
import { oneLine, some } from "../one-line.ts";
import type { Book } from "../records/book.ts";
import { columnsOf } from "../records/write.ts";

/** An assignment's column, and the checkpoints and items whose sum goes there. */
export interface Fill {
  column: number;
  title: string;
  parts: string[];
}

/** "cp2" is in "CP 2" and "Checkpoint 2", and "writeup" in "Write-up". */
function mentions(title: string, part: string): boolean {
  const words = title
    .toLowerCase()
    .replace(/checkpoint/g, "cp")
    .replace(/cp\W*(?=\d)|write\W*(?=up)/g, heading);
  return words.split(/[^\p{L}\d]+/u).includes(part);
}

/** Each of `asked` is like "cp3+writeup=Week 3". Without any, titles say what goes where. */
export function fillsFor(table: Table, book: Book, asked: string[] = []): Fill[] {
  const identity = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"].map((name) => table.column(name));
  const assignments = table.header.cells
    .map((whole, column) => ({ column, whole, title: whole.replace(/\s\(\d+\)$/, "") }))
    .filter(
      ({ column, whole }) =>
        !identity.includes(column) && whole && !/(Current|Final) (Score|Points|Grade)$/i.test(whole),
    );
  const choices = `the assignments are: ${some(assignments.map(({ whole }) => whole))}`;
  const refuse = (problem: string): never => {
    throw new UsageError(oneLine(problem));
  };
  const all = [...book.course.checkpoints, ...Object.keys(book.course.byHand)];

  if (asked.length > 0) {
    const fills = asked.map((text) => {
      const [, what, name] =
        /^([^=]+)=(.+)$/s.exec(text) ?? refuse(`--fill takes the form "cp2=Assignment title", not "${text}"`);
      const parts = [
        ...new Set(
          what
            .toLowerCase()
            .split("+")
            .flatMap((part) => (part.trim() === "total" ? totalOf(book) : part.trim())),
        ),
      ];
      for (const part of parts)
        if (!all.includes(part)) refuse(`--fill: "${part}" is not one of ${all.join(", ")}, total`);
      const found = assignments.filter(({ whole, title }) => [whole, title].map(heading).includes(heading(name)));
      return found.length === 1
        ? { ...found[0], parts }
        : refuse(`--fill: "${name}" is not the title of one assignment; ${choices}`);
    });
    return new Set(fills.map(({ column }) => column)).size === fills.length
      ? fills
      : refuse("--fill names one assignment twice; join its parts with +");
  }
  const fills = assignments
    .map((assignment) => ({ ...assignment, parts: columnsOf(book).filter((part) => mentions(assignment.title, part)) }))
    .filter(({ parts }) => parts.length > 0);
  const parts = fills.flatMap((fill) => fill.parts);
  if (fills.length > 0 && new Set(parts).size === parts.length) return fills;
  return refuse(
    `the titles do not show what goes where; say it with --fill "cp2=Title" or --fill "total=Title"; ${choices}`,
  );
}

/** With no course file, nothing says that what has not been graded is set at all. */
function totalOf(book: Book): string[] {
  const { file, checkpoints, byHand } = book.course;
  return file ? [...checkpoints, ...Object.keys(byHand)] : columnsOf(book);
}
