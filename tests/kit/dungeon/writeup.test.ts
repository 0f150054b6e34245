import { readFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { KIT } from "../../../grader/here.ts";
import { authorIn, linesOf } from "../../../grader/units/dungeon/judge/author.ts";
import { PLACEHOLDER, QUESTIONS } from "../../../grader/units/writeup/questions.ts";
import { readWriteup } from "../../../grader/units/writeup/read.ts";

const [STUB, MODEL] = ["starter", "solutions"].map((folder) =>
  readFileSync(path.join(KIT, folder, "writeup.md"), "utf8"),
);
const answersIn = (text) => readWriteup(linesOf(text)).map(({ answer }) => answer);
const MODEL_ANSWERS = MODEL.split(/^## .*\n\n> .*\n/m)
  .slice(1)
  .map((answer) => answer.trim());
const NONE = QUESTIONS.map(() => "");
const SEEDED = { seed: 5, numRuns: 300 };

const REWORDED = [
  "Which is best",
  "Linear",
  "Binary search",
  "Jump and its stride",
  "Lucky",
  "A single question",
  "Parity",
  "Clever",
  "A bug I had",
  "Merging: the conflict",
  "AI statement",
];

const HEADINGS = {
  "as in the stub": (n, title) => `## ${n}. ${title}`,
  "at another level": (n, title) => `#### ${n}) ${title.toUpperCase()} ####`,
  "without a space": (n, title) => `##${n}. ${title}`,
  "without numbers": (_, title) => `## ${title}`,
  "numbered from 0": (n, title) => `## ${n - 1}. ${title}`,
  "all numbered 1": (_, title) => `## 1. ${title}`,
  "as numbers alone": (n) => `### Question ${n}`,
  "in bold": (n, title) => `**Q${n}: ${title}**`,
  "as plain text": (n, title) => `${n}. ${title}`,
  underlined: (n, title) => `${n}. ${title}\n---`,
  reworded: (n) => `## ${n}. ${REWORDED[n - 1]}`,
  "reworded, without numbers": (n) => `## ${REWORDED[n - 1]}`,
  "replaced by the question": (n) => `## ${n}. ${QUESTIONS[n - 1].prompt}`,
};
const PROMPTS = {
  kept: (prompt) => `> ${prompt}`,
  deleted: () => "",
  unquoted: (prompt) => prompt.replaceAll("`", ""),
  rewrapped: (prompt) => `> ${prompt.replace(/(.{30,}?) /g, "$1\n> ")}`,
  "in italics": (prompt) => `_${prompt}_`,
};

const write = (heading, prompt, answers, order = [...QUESTIONS.keys()]) =>
  STUB.split("## ")[0] +
  order
    .map((i) => `${heading(i + 1, QUESTIONS[i].title)}\n\n${prompt(QUESTIONS[i].prompt)}\n\n${answers[i]}\n\n`)
    .join("");

test("the stub holds exactly the listed questions, and no answer", () => {
  expect(`${STUB}\n`).toBe(
    write(
      HEADINGS["as in the stub"],
      PROMPTS.kept,
      QUESTIONS.map(() => `${PLACEHOLDER}.`),
    ),
  );
  expect(answersIn(STUB)).toEqual(NONE);
});

test.each(Object.keys(HEADINGS))("headings %s", (style) => {
  for (const prompt of Object.values(PROMPTS)) {
    expect(answersIn(write(HEADINGS[style], prompt, MODEL_ANSWERS))).toEqual(MODEL_ANSWERS);
    expect(
      answersIn(
        write(
          HEADINGS[style],
          prompt,
          QUESTIONS.map(() => "*Your answer here*"),
        ),
      ),
    ).toEqual(NONE);
  }
});

test("headings both reworded and renumbered, or deleted, are known by the question under them", () => {
  for (const heading of [(n) => `## ${n + 3}. Next`, () => ""]) {
    expect(answersIn(write(heading, PROMPTS.kept, MODEL_ANSWERS))).toEqual(MODEL_ANSWERS);
  }
});

test("a plain numbered list will do", () => {
  const answers = QUESTIONS.map((_, i) => `It takes ${i} steps.`);
  expect(answersIn(answers.map((answer, i) => `${i + 1}. ${answer}`).join("\n"))).toEqual(answers);
});

const second = (section) => answersIn(STUB.replace(/## 2\.[^#]*/, () => `${section}\n\n`));
const HEADING = "## 2. What linear costs";
const ASKED = `${HEADING}\n\n> ${QUESTIONS[1].prompt}`;

test.each([
  [`${HEADING}: n`, "n"],
  [`${HEADING} - about n\n\n${PLACEHOLDER}.`, "about n"],
  [`${HEADING} O(n)`, "O(n)"],
  ["## 2. Linear: it needs n questions at worst", "it needs n questions at worst"],
  ["**2. What linear costs** Up to n.", "Up to n."],
  [`${HEADING}\n> n questions`, "> n questions"],
  [`${ASKED} Up to n.`, "Up to n."],
  [`${ASKED}\n\n${PLACEHOLDER}. n`, "n"],
  [`${ASKED}\nMaybe n?`, "Maybe n?"],
  [`${ASKED}\n线性增长`, "线性增长"],
  ...[
    "```sh\n# 3. a comment\n## 4. The shape of jump\n```",
    "```\nnever closed",
    "### 3. Thirdly\nIt is n.",
    "1. ask\n2. ask again\n3. binary is better",
    "**n**\n\n---",
    "The best strategy needs fewer.",
    "A function of n: how many questions does it need? n.",
  ].map((answer) => [`${ASKED}\n\n${answer}`, answer]),
  ...[
    "",
    "TODO",
    "...",
    "**Answer:**",
    "### Answer",
    "```ts\n```",
    "<<<<<<< HEAD\n=======\n>>>>>>> upstream/update",
  ].map((nothing) => [`${ASKED}\n\n${nothing}`, ""]),
  [`${HEADING} in the worst case`, ""],
  [`${HEADING}\n\x1b[32m${PLACEHOLDER}\x1b[0m`, ""],
  [ASKED.replace("many", "mny"), ""],
  [ASKED.replace(", as a function of n?", ""), ""],
])("%j", (section, answer) => expect(second(section)).toEqual(NONE.with(1, answer)));

test("a deleted section is missing, and takes nothing from its neighbours", () => {
  const read = readWriteup(linesOf(MODEL.replace(/## 3\.[^#]*/, "").replace("At worst", "3. binary\n\nAt worst")));
  expect(read.filter(({ answer }) => !answer)).toEqual([
    { question: "3. The steps in binary's curve", answer: "", hasHeading: false },
  ]);
});

test("any mix of styles, order and line ends gives back exactly what was written", async () => {
  const answer = fc.oneof(
    fc.constantFrom("", "None", ...MODEL_ANSWERS),
    fc.lorem({ mode: "sentences" }).map((text) => `So: ${text}`),
  );
  const property = fc.property(
    fc.constantFrom(...Object.values(HEADINGS)),
    fc.constantFrom(...Object.values(PROMPTS)),
    fc.array(answer, { minLength: 11, maxLength: 11 }),
    fc.shuffledSubarray([...QUESTIONS.keys()], { minLength: 11 }),
    fc.constantFrom("\n", "\r\n", "\r"),
    (heading, prompt, answers, order, end) => {
      expect(answersIn(write(heading, prompt, answers, order).replaceAll("\n", end))).toEqual(answers);
    },
  );
  await fc.assert(property, SEEDED);
});

test("deleting any lines of the stub never makes an answer or an author", async () => {
  const property = fc.property(fc.subarray(STUB.split("\n")), (lines) => {
    expect(answersIn(lines.join("\n"))).toEqual(NONE);
    expect(authorIn(lines) ?? "").toBe("");
  });
  await fc.assert(property, SEEDED);
});

test("no junk throws", async () => {
  const piece = fc.oneof(
    fc.constantFrom(..."\n\n#*`>-?:1 ", "Author", ...STUB.split("\n")),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 100, size: "max" }), (pieces) => {
    expect(answersIn(pieces.join(""))).toHaveLength(11);
    expect(authorIn(linesOf(pieces.join(""))) ?? "").not.toContain("\n");
  });
  await fc.assert(property, SEEDED);
});

test.each([
  ["Author: Ada Lovelace", "Ada Lovelace"],
  ["**Author:** Ada", "Ada"],
  ["- author - 李明", "李明"],
  ["Author(s): Ada and Grace", "Ada and Grace"],
  ["Name: Ada", "Ada"],
  ["Author: YOUR NAME HERE Ada", "Ada"],
  ["## Author\n\nAda", "Ada"],
  ["Author: YOUR NAME HERE\nAda", "Ada"],
  ["Author: YOUR NAME HERE", ""],
  ["Author: <your name>", ""],
  ["Author: TODO", ""],
  ["Author: ___", ""],
  ["Ada", undefined],
])("the author in %j", (line, author) => {
  expect(authorIn(linesOf(STUB.replace("Author: YOUR NAME HERE", line)))).toBe(author);
});
