import { check } from "guesswork";
import { hasAuthor, writeupOf } from "../../../grader/units/dungeon/judge/index.ts";

check("cp1/author", "the write-up names its author", { points: 1 }, (work) => {
  expect(writeupOf(work)).toKeep(hasAuthor);
});
