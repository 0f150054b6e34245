// The merge is judged by what answers.ts holds, since a submission need not come with its history.
import { type Mistake, notWritten, type Remarks, type Rule } from "guesswork";
import { NEW_NAME, OLD_NAME } from "../constants.ts";
import { fits, hasAnyAnswer } from "./answer-rules.ts";
import { type Sheet, textIn } from "./sheet.ts";

const GOAL = `One line should be left, with the update's name and your answer: export const ${NEW_NAME} = "...";`;

const RENAME_LOST: Mistake = {
  label: "merge-lost-rename",
  summary: "does not have the update's new name",
  hint: "keeping only your side of a conflict throws the update's change away. If you have not merged yet, run npm run doctor.",
};
const ANSWER_LOST: Mistake = {
  label: "merge-lost-answer",
  summary: "has lost an answer",
  hint: "keeping only the update's side of a conflict throws your change away. git still has it: git log -p starter/dungeon/answers.ts",
};

export const hasNewName: Rule<Sheet> = ({ path: subject, values }) => {
  if (values.has(NEW_NAME)) return undefined;
  const what = `The update renames ${OLD_NAME} to ${NEW_NAME}, but ${subject} does not export ${NEW_NAME}.`;
  return { subject, mistake: RENAME_LOST, what, note: GOAL };
};

/** Whether the answer is right is checkpoint 1's business, and is not charged twice. */
export const keepsAnswer: Rule<Sheet> = (sheet) => {
  const { path: subject, values } = sheet;
  if (textIn(values.get(NEW_NAME))) return undefined;
  if (!hasAnyAnswer(sheet))
    return notWritten(NEW_NAME, `The merge has no answer to keep yet: ${NEW_NAME} in ${subject} is empty.`);
  return {
    subject,
    mistake: ANSWER_LOST,
    what: `${NEW_NAME} is empty, and should hold your answer from the maze.`,
    note: GOAL,
  };
};

export function mergeTips({ values, key }: Sheet): Remarks {
  if (values.has(OLD_NAME)) return { tip: `${OLD_NAME} is left over from before the merge. You can delete its line.` };
  if (fits(textIn(values.get(NEW_NAME)), key, "maze")) return {};
  return { tip: `${NEW_NAME} is not the maze's answer for your key. npm run check cp1 says more.` };
}
