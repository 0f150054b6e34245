import { readFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { CONSTANTS } from "../../../grader/units/dungeon/constants.ts";
import { type Place, secretsOf } from "../../../grader/units/dungeon/secrets.ts";
import type { Changes, SampleProgram, WrongProgram } from "../program.ts";

const kitFile = (file: string): string => readFileSync(path.join(KIT, file), "utf8");

/** Types a key and answers between the quotes of answers.ts, in either phase's form. */
export function fillIn(stub: string, key: string, answers: Partial<Record<Place, string>>): string {
  const values = new Map([["KEY", key]]);
  for (const [place, answer] of Object.entries(answers)) {
    for (const name of CONSTANTS[place as Place]) values.set(name, answer);
  }
  return stub.replace(
    /const (\w+) = ""/g,
    (_, name: string) => `const ${name} = ${JSON.stringify(values.get(name) ?? "")}`,
  );
}

export interface DungeonOptions {
  /** False gives answers.ts as it is before the update: full marks in cp1, and none for cp2/merge. */
  merged?: boolean;
  /** Whether the bonus answer is filled in. */
  ending?: boolean;
  /** When given, the model write-up comes along, under this name. */
  author?: string;
}

/** A finished cp1 under any key. The transcript is the solutions'. */
export function finishedDungeon(key: string, { merged = true, ending = true, author }: DungeonOptions = {}): Changes {
  const stub = kitFile(`${merged ? "" : "grader/units/dungeon/phase1/"}starter/dungeon/answers.ts`);
  return {
    "dungeon/answers.ts": fillIn(stub, key, { ...secretsOf(key), ...(!ending && { ending: "" }) }),
    "dungeon/transcript.txt": kitFile("solutions/dungeon/transcript.txt"),
    ...(author && { "writeup.md": kitFile("solutions/writeup.md").replace(/^Author: .*/m, () => `Author: ${author}`) }),
  };
}

const sheet = (key: string, answers: Partial<Record<Place, string>>): Changes => ({
  "dungeon/answers.ts": fillIn(kitFile("starter/dungeon/answers.ts"), key, answers),
});

export const right: SampleProgram[] = [
  { name: "dungeonBeforeTheUpdate", files: finishedDungeon("ada", { merged: false }) },
  {
    name: "dungeonAnswersInCapitals",
    files: sheet("ADA", { ...secretsOf("ada"), crypt: secretsOf("ada").crypt.toUpperCase() }),
  },
];

export const wrong: WrongProgram[] = [
  { name: "dungeonFriendsAnswers", files: sheet("ada", secretsOf("grace")), labels: ["wrong-key"] },
  {
    name: "dungeonWholePath",
    files: sheet("ada", { ...secretsOf("ada"), maze: `/dungeon/maze/${secretsOf("ada").maze.replaceAll(" ", "/")}` }),
    labels: ["padded-answer"],
  },
  {
    name: "transcriptIsShellHistory",
    files: { "dungeon/transcript.txt": "  1  ls\n  2  cd dungeon\n  3  cat letter\n" },
    labels: ["transcript-without-prompts"],
  },
  {
    name: "transcriptWithoutLn",
    files: { "dungeon/transcript.txt": "$ cd dungeon\n$ ls\n$ cat letter\n".repeat(5) },
    labels: ["too-few-ln"],
  },
];
