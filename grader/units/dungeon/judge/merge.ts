// The merge is judged by what answers.ts holds, since a submission need not come with its history.
import { type Mistake, notWritten, type Remarks, type Rule } from "guesswork";
import { CONSTANTS, NEW_NAME, OLD_NAME } from "../constants.ts";
import { answerAt, fits } from "./answer-rules.ts";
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
const OTHERS_LOST: Mistake = {
  label: "merge-lost-answers",
  summary: "has lost the key or other answers",
  hint: "the conflict is in one line, and every other line should stay as it was. git still has them: git log -p starter/dungeon/answers.ts",
};

export const hasNewName: Rule<Sheet> = ({ path: subject, values }) => {
  if (values.has(NEW_NAME)) return undefined;
  const what = `The update renames ${OLD_NAME} to ${NEW_NAME}, but ${subject} does not export ${NEW_NAME}.`;
  return { subject, mistake: RENAME_LOST, what, note: GOAL };
};

/** The other places that are worth points. */
const OTHERS = ["gatehouse", "crypt", "library", "chasm"] as const;

/** Whether an answer is right, or was ever found, is checkpoint 1's business, and is not charged twice. */
export const keepsAnswers: Rule<Sheet> = (sheet) => {
  const { path: subject, values, key } = sheet;
  const hasMaze = answerAt(sheet, "maze") !== "";
  const hasOthers = OTHERS.some((place) => answerAt(sheet, place));
  if (!hasMaze && !hasOthers) {
    const what = `The merge has no answer to keep yet: ${NEW_NAME} in ${subject} is empty.`;
    return notWritten(
      NEW_NAME,
      `${what}\nIf you had answers before the merge, git still has them: git log -p ${subject}`,
    );
  }
  const gone = OTHERS.flatMap((place) => CONSTANTS[place]).filter((name) => !values.has(name));
  const lost = [...(key ? [] : ["KEY"]), ...(hasOthers ? gone : ["answer but the maze's"])];
  if (lost.length > 0) return { subject, mistake: OTHERS_LOST, what: `${subject} has no ${lost.join(", and no ")}.` };
  // The chasm comes after the maze, so whoever has its answer has been through the maze.
  const wasFound = hasMaze || fits(answerAt(sheet, "chasm"), key, "chasm");
  if (!wasFound || textIn(values.get(NEW_NAME))) return undefined;
  const what = `${NEW_NAME} is empty, and should hold your answer from the maze.`;
  return { subject, mistake: ANSWER_LOST, what, note: GOAL };
};

export function mergeTips({ values, key }: Sheet): Remarks {
  if (values.has(OLD_NAME)) return { tip: `${OLD_NAME} is left over from before the merge. You can delete its line.` };
  if (fits(textIn(values.get(NEW_NAME)), key, "maze")) return {};
  return { tip: `${NEW_NAME} is not the maze's answer for your key. npm run check cp1 says more.` };
}
