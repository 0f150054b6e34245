// What people mark, and what they gave.

/** One thing that a marker judges. */
export interface RubricRow {
  /** Its heading in a marks file: "writeup/q1". */
  key: string;
  title: string;
  /** What the student was asked. */
  asks?: string;
  /** The Markdown file in which the student answers, under a heading that is the row's title. */
  answer?: string;
  /** The marks that one key gives, highest first. */
  levels: { score: number; text: string }[];
}

export type Rubric = RubricRow[];

/** One filled cell of a marks file, with its comment. */
export interface Entry {
  /** A checkpoint, an item or a rubric's row. It is "" for a comment on the work as a whole. */
  key: string;
  score?: number;
  comment?: string;
  /** The marker saw another's different mark, and chose to replace it. */
  overrules?: boolean;
  file: string;
  line: number;
}

/** A finished mark, which counts toward the total. */
export interface Mark {
  /** An item that is marked by hand, or a checkpoint whose grade this overrides. */
  item: string;
  override: boolean;
  score: number;
  maxScore: number;
  /** For the student. */
  comment?: string;
  /** The name of the marks file, or of each. */
  file: string;
  /** What it was added up from, if it was marked by a rubric. */
  rows?: { title: string; score: number; maxScore: number; comment?: string }[];
}

/** For the student, with no finished mark to stand under. */
export interface Comment {
  /** An item, a rubric's row or a checkpoint. Absent when it is about the work as a whole. */
  about?: string;
  text: string;
}

export interface Marked {
  marks: Mark[];
  comments?: Comment[];
}

/** The marks that stand among one heading's entries, one for each score. More than one is a clash. */
export function standing(entries: Entry[] = []): Entry[] {
  const scored = entries.filter(({ score }) => score !== undefined);
  if (scored.length < 2) return scored;
  const strongest = scored.some(({ overrules }) => overrules) ? scored.filter(({ overrules }) => overrules) : scored;
  return [...Map.groupBy(strongest, ({ score }) => score).values()].map(([first]) => first);
}

const under = (head: string, text?: string): string => (text ? `${head}\n${text.replace(/^(?=.)/gm, "  ")}` : head);

/** The paragraphs of a student's feedback that people wrote. */
export function marksText({ marks, comments = [] }: Marked): string[] {
  return [
    ...marks.map(({ item, score, maxScore, comment, rows = [] }) => {
      const parts = rows.map((row) => under(`${row.title}  ${row.score}/${row.maxScore}`, row.comment));
      return under(`${item}, marked by hand  ${score}/${maxScore}`, [comment ?? [], ...parts].flat().join("\n"));
    }),
    ...comments.map(({ about, text }) => under(about ? `A comment on ${about}` : "From the course staff", text)),
  ];
}
