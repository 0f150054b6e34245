import { check } from "guesswork";
import { sheetOf } from "../../../grader/units/dungeon/judge/index.ts";
import { hasNewName, keepsAnswers, mergeTips } from "../../../grader/units/dungeon/judge/merge.ts";

check("cp2/merge", "the merge kept the update's new name and your answer", { points: 3 }, async (work) => {
  const sheet = await sheetOf(work);
  expect(sheet).toKeep(hasNewName, keepsAnswers);
  return mergeTips(sheet);
});
