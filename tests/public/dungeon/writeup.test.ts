import { check } from "../../../grader/student/checks";
import { hasAuthor, writeupOf } from "../../../grader/units/dungeon/judge";

check("cp1/author", "the write-up names its author", { points: 1 }, (work) => {
  expect(writeupOf(work)).toKeep(hasAuthor);
});
