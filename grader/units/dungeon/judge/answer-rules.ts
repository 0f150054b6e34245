// No message here holds a right answer, or any part of one.
import { type Failure, mistake, notWritten, type Rule, show } from "guesswork";
import { CONSTANTS } from "../constants.ts";
import { normalAnswer, type Place, secretsOf } from "../secrets.ts";
import { type Sheet, textIn } from "./sheet.ts";

const PLACES = Object.keys(CONSTANTS) as Place[];

const HINTS: Record<Place, string> = {
  gatehouse: "the guard keeps it somewhere in his locker. Look inside everything, and copy both words.",
  crypt: "plain ls does not show everyone in the crypt. The answer is a first name and a surname.",
  library: "many readers share a first name or a surname. Search for the ghost's whole name, and copy only the title.",
  maze: "stand beside the minotaur and ask the shell where you are. Only the doors inside the maze count, in order.",
  chasm:
    "the troll names a bridge only once it leads to the right place. SandboxRun him again, and copy all three words.",
  ending: "the dragon names her hatchling once you have told her which egg is hers. Copy both words.",
};

const MISSING = mistake("missing-export", "is not exported", 'keep the name, and the words "export const" before it.');
const NOT_TEXT = mistake("not-a-string", "is not a string", "write it between quotes, and nothing else.");
const OTHER_KEY = mistake(
  "wrong-key",
  "does not fit the answers",
  "answers fit only the key that the dungeon was built with. If KEY has changed since, change it back; or run " +
    "npm run dungeon again and collect the new answers. A friend's answers come from a different dungeon.",
);
const MISPLACED = mistake("misplaced-answer", "answers another question", "read the comment above each constant.");
const MISSPELT = mistake("misspelt-answer", "is very close to the answer", "check its spelling against the dungeon.");
const PADDED = mistake("padded-answer", "holds more than the answer", "leave out everything that is around it.");

/** The constant that holds a place's answer. Of two that exist, it is the one that is filled in. */
function constantFor({ values }: Sheet, place: Place): string | undefined {
  const exported = CONSTANTS[place].filter((name) => values.has(name));
  return exported.find((name) => textIn(values.get(name))) ?? exported[0];
}

export const answerAt = (sheet: Sheet, place: Place): string =>
  textIn(sheet.values.get(constantFor(sheet, place) ?? ""));

export const fits = (answer: string, key: string, place: Place): boolean =>
  normalAnswer(answer) === normalAnswer(secretsOf(key)[place]);

/** They differ only within a stretch of two letters: one or two are wrong, missing, extra or swapped. */
function isMisspelling(given: string, right: string): boolean {
  const shorter = Math.min(given.length, right.length);
  let same = 0;
  while (same < shorter && given[same] === right[same]) same++;
  for (let back = 1; same < shorter && given.at(-back) === right.at(-back); back++) same++;
  return Math.max(given.length, right.length) - same <= 2;
}

/** Why a constant has no text to judge, if it has none. */
function unfilled({ path, values }: Sheet, name: string, invitation: string): Failure | undefined {
  const value = values.get(name);
  if (textIn(value)) return undefined;
  if (!values.has(name)) return { subject: name, mistake: MISSING, what: `${path} does not export ${name}.` };
  if (typeof value !== "string") return { subject: name, mistake: NOT_TEXT, what: `${name} is ${show(value)}.` };
  return notWritten(name, `${name} is not filled in yet, in ${path}. ${invitation}`);
}

export const hasKey: Rule<Sheet> = (sheet) =>
  unfilled(sheet, "KEY", "Set it to your course user name, and build your dungeon with npm run dungeon.");

export function answers(place: Place): Rule<Sheet> {
  return (sheet) => {
    const subject = constantFor(sheet, place) ?? CONSTANTS[place].join(" or ");
    const given = answerAt(sheet, place);
    if (!given) return unfilled(sheet, subject, `The ${place} has it.`);
    if (fits(given, sheet.key, place)) return undefined;

    const what = `${subject} is ${JSON.stringify(given)}`;
    if (PLACES.some((other) => fits(given, sheet.key, other))) {
      return { subject, mistake: MISPLACED, what: `${what}, which belongs in another constant.` };
    }
    if (normalAnswer(given).includes(normalAnswer(secretsOf(sheet.key)[place]))) {
      return { subject, mistake: PADDED, what: `${what}, which is more than was asked for.` };
    }
    if (isMisspelling(normalAnswer(given), normalAnswer(secretsOf(sheet.key)[place]))) {
      return { subject, mistake: MISSPELT, what: `${what}, which is not quite the answer.` };
    }
    const all = PLACES.map((other) => answerAt(sheet, other)).filter(Boolean);
    const key = JSON.stringify(sheet.key);
    if (all.length > 1 && !all.some((answer) => PLACES.some((other) => fits(answer, sheet.key, other)))) {
      return { subject: "KEY", mistake: OTHER_KEY, what: `None of your ${all.length} answers fits the key ${key}.` };
    }
    return {
      subject,
      mistake: mistake(`wrong-${place}-answer`, "is not the answer", HINTS[place]),
      what: `${what}, and that is not the answer in the dungeon for the key ${key}.`,
      note: "If you changed KEY after building the dungeon, run npm run dungeon again.",
    };
  };
}
