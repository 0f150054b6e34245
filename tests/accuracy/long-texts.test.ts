// A reader that took quadratic time would not finish these.
import { authorIn, linesOf } from "../../grader/units/dungeon/judge/author.ts";
import { readTranscript } from "../../grader/units/dungeon/judge/transcript.ts";
import { readWriteup } from "../../grader/units/writeup/read.ts";

/** Texts of about `size` characters that would make a careless reader take quadratic time, or worse. */
function hostileTexts(size: number): [string, string][] {
  const units = [
    ...[" ", "\n", "a", "#", ">", "`", "*", "?", "-", "$ ", " \r", "a\b", "➜ a ", "\x1b", "\x1b[", "\x1b]", "\x1b[1;"],
    ...[
      "\x1b[999Cx\n",
      "\x1b[999@x\b",
      "\n\x1b[99A",
      '$ echo "',
      "$ pwd '\n",
      "Author ",
      "1.\n",
      "## 1. best\n",
      "```\n",
    ],
    ...["What did you try that did not ", "## The best strategy\n", "why or why "],
  ];
  return units.map((unit) => [JSON.stringify(unit), unit.repeat(size / unit.length)]);
}

// The largest write-up that is read.
test.each(hostileTexts(256 * 1024))("a write-up with a quarter of a megabyte of %s is read to the end", (_, text) => {
  const lines = linesOf(`Author: Ada\n## 2. ${text}\n${text}\n\n## 11. Use of AI\nNone`);
  expect([authorIn(lines), readWriteup(lines)[10].answer]).toEqual(["Ada", "None"]);
});

test.each(hostileTexts(512 * 1024))("a transcript with half a megabyte of %s is read to the end", (_, text) => {
  expect(readTranscript(`${text}\n\n\x1b[J$ ln -s a b\n`).typed).toEqual({ ls: 0, cd: 0, cat: 0, ln: 1 });
});
