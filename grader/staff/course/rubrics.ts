// Rubrics come from tests/hidden/<assignment>/rubric.yaml, which never ships to students, and from the course file.
import { assignmentsFor } from "../../engine/project.ts";
import { sum } from "../../engine/results.ts";
import { project } from "../../project.ts";
import type { Rubric } from "../records/mark.ts";
import { number, optional, pairs, readYaml, settings, text } from "./yaml-file.ts";

const WORD = /^[a-z][a-z0-9]*$/;
/** A marker gives each with one of the keys 1 to 9. */
const MOST_LEVELS = 9;

const levels = pairs(text)
  .refine((marks) => Object.keys(marks).every((mark) => number.safeParse(mark).success), 'must be lines like "2: both"')
  .transform((marks) => Object.entries(marks).map(([mark, text]) => ({ score: Number(mark), text })))
  .refine(({ length }) => length > 0 && length <= MOST_LEVELS, `must have from 1 to ${MOST_LEVELS} marks`);

const rows = pairs(settings({ title: text, asks: optional(text), answer: optional(text), marks: levels }))
  .refine((given) => Object.keys(given).length > 0, "needs a row")
  .refine((given) => Object.keys(given).every((id) => WORD.test(id)), "must name each row by one word in small letters")
  // In a marks file, "review/comment" and "review comment" are one heading.
  .refine((given) => !Object.hasOwn(given, "comment"), 'cannot have a row named "comment"; choose another name');

export const rubricsSchema = pairs(rows).transform((items): Record<string, Rubric> => {
  const rubrics = Object.entries(items).map(([item, given]) => {
    const rubric = Object.entries(given).map(([id, { marks, ...row }]) => {
      return { key: `${item}/${id}`, ...row, levels: marks.sort((a, b) => b.score - a.score) };
    });
    return [item, rubric];
  });
  return Object.fromEntries(rubrics);
});

/** An item's name heads a column of the grades and of the marks files. */
export function refuseBadItems(items: object, refuse: (item: string, problem: string) => never): void {
  const taken = [...project.checkpoints.map(({ id }) => id), "total", "id", "name", "section", "team", "comment"];
  for (const item of Object.keys(items)) {
    if (!WORD.test(item)) refuse(item, "must be one word, in small letters");
    if (taken.includes(item)) refuse(item, "is the name of another column; choose another");
  }
}

interface ByHand {
  checkpoints: string[];
  byHand: Record<string, number>;
  rubrics: Record<string, Rubric>;
}

/**
 * Adds the rubrics of the assignments that are set, where the course has none of its own. An item is worth what its
 * rubric adds up to, unless `listed`, the course file's `byHand`, says otherwise or leaves out a built-in one.
 */
export function withRubrics<Course extends ByHand>(course: Course, listed?: Record<string, number>): Course {
  const found = new Map<string, Rubric>();
  for (const { name, builtIn } of assignmentsFor(project, course.checkpoints)) {
    const file = project.folders.locate(`tests/hidden/${name}/rubric.yaml`);
    if (!file) continue;
    const { data, refuse } = readYaml(file, rubricsSchema);
    refuseBadItems(data, (item, problem) => refuse([item], problem));
    for (const [item, rubric] of Object.entries(data)) {
      if (found.has(item)) refuse([item], "is also the name of another assignment's rubric; choose another");
      if (!builtIn || !listed || Object.hasOwn(listed, item)) found.set(item, rubric);
    }
  }
  // Written answers are marked before any review.
  const isReview = ([, rubric]: [string, Rubric]): number => Number(!rubric[0].answer);
  const rubrics = { ...Object.fromEntries([...found].sort((a, b) => isReview(a) - isReview(b))), ...course.rubrics };
  const worth = Object.entries(rubrics).map(([item, rubric]) => [
    item,
    sum(rubric.map(({ levels }) => levels[0].score)),
  ]);
  return { ...course, rubrics, byHand: { ...listed, ...Object.fromEntries(worth), ...listed } };
}
