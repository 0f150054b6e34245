import { readFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { totals } from "../../../grader/engine/results.ts";
import { normalAnswer, secretsOf } from "../../../grader/units/dungeon/secrets.ts";
import { fillIn, finishedDungeon } from "../../programs/dungeon/index.ts";
import { gradeVariants, lost } from "../support/grade.ts";

const kitFile = (file) => readFileSync(path.join(KIT, file), "utf8");
const STUB = kitFile("starter/dungeon/answers.ts");
const MODEL = kitFile("solutions/writeup.md");
const ADA = secretsOf("ada");
const DONE = fillIn(STUB, "ada", ADA);
const LINE = `export const INCANTATION = "${ADA.maze}";`;
const OLD_LINE = LINE.replace("INCANTATION", "SPELL");
const EMPTY_LINE = 'export const INCANTATION = "";';

const file = (text) => ({ "dungeon/answers.ts": text });
const sheet = (answers, key = "ada") => file(fillIn(STUB, key, { ...ADA, ...answers }));
const transcript = (text) => ({ "dungeon/transcript.txt": text });
const STUBS = Object.fromEntries(
  ["dungeon/answers.ts", "dungeon/transcript.txt", "writeup.md"].map((name) => [name, kitFile(`starter/${name}`)]),
);
const CONFLICT = file(DONE.replace(LINE, `<<<<<<< HEAD\n${OLD_LINE}\n=======\n${EMPTY_LINE}\n>>>>>>> upstream/update`));

/** Grades the cases as one class. Each gives its changes, its score, and the labels of its failed checks. */
function suite(selection, cases) {
  const names = Object.keys(cases);
  const results = {};
  beforeAll(async () => {
    const graded = await gradeVariants(
      names.map((name) => cases[name][0]),
      selection,
    );
    names.forEach((name, index) => (results[name] = graded[index]));
  });
  test.each(names)("%s", (name) => {
    const [, score, ...labels] = cases[name];
    const { status, checks } = results[name];
    expect([status, totals(checks).score, ...checks.flatMap(({ label }) => label ?? [])]).toEqual([
      "graded",
      score,
      ...labels,
    ]);
  });
  return results;
}

test("the first phase's answers.ts differs from the stub in one name", () => {
  expect(STUB.match(/INCANTATION/g)).toHaveLength(1);
  expect(kitFile("grader/units/dungeon/phase1/starter/dungeon/answers.ts")).toBe(STUB.replace("INCANTATION", "SPELL"));
});

describe("cp1", () => {
  const results = suite(
    { checkpoints: ["cp1"] },
    {
      solutions: [{}, 20],
      stubs: [STUBS, 0],
      "another key": [finishedDungeon(" Grace H ", { author: "Grace" }), 20],
      "before the update": [finishedDungeon("ada", { merged: false, ending: false }), 20],
      "both names": [file(DONE.replace(LINE, `${OLD_LINE}\n${EMPTY_LINE}`)), 20],
      "loosely typed": [
        sheet(
          {
            gatehouse: ` The ${ADA.gatehouse.toUpperCase()}. `,
            crypt: `${ADA.crypt.replace(" ", "")}!`,
            maze: ADA.maze.replaceAll(" ", "/"),
          },
          "ADA",
        ),
        20,
      ],
      "saved on Windows": [
        { ...file(`\uFEFF${DONE.replaceAll("\n", "\r\n")}`), "writeup.md": "\uFEFFAuthor: Ada\r\n" },
        20,
      ],
      "a key that is a number": [file(fillIn(STUB, "12", secretsOf("12")).replace('"12"', "12")), 20],
      "no key": [sheet({}, ""), 9],
      "a friend's answers": [sheet(secretsOf("grace")), 10, "wrong-key"],
      "one wrong": [sheet({ library: "Knitting" }), 18, "wrong-library-answer"],
      "a letter missing": [sheet({ crypt: ADA.crypt.slice(0, 2) + ADA.crypt.slice(3) }), 18, "misspelt-answer"],
      "two letters swapped": [sheet({ maze: ADA.maze.replace(/(.)(.)$/, "$2$1") }), 18, "misspelt-answer"],
      "a word missing": [sheet({ crypt: ADA.crypt.split(" ")[0] }), 18, "wrong-crypt-answer"],
      "only punctuation": [sheet({ crypt: "?" }), 18, "wrong-crypt-answer"],
      swapped: [sheet({ crypt: ADA.library, library: ADA.crypt }), 16, "misplaced-answer", "misplaced-answer"],
      "a renamed constant": [file(DONE.replace("GHOST", "Ghost")), 18, "missing-export"],
      "an array": [file(DONE.replace(`"${ADA.maze}"`, "[1]")), 18, "not-a-string"],
      "no quotes": [file(DONE.replace('"ada"', "ada")), 9, "throws"],
      "curly quotes": [file(DONE.replace('"ada"', "“ada”")), 9, "syntax-error"],
      "conflict markers": [CONFLICT, 9, "conflict-markers"],
      "an endless loop": [file(`${DONE}for (;;);`), 9, "endless-loop"],
      "no answers.ts": [file(null), 9, "missing-file"],
      "four of each": [
        transcript("$ ls; cd; cat\n".repeat(4)),
        12,
        "too-few-ls",
        "too-few-cd",
        "too-few-cat",
        "too-few-ln",
      ],
      "just enough": [transcript(`${"$ ls; cd; cat\n".repeat(5)}$ ln`), 20],
      PowerShell: [transcript("PS C:\\Users\\ada> ls; cd x; cat y\r\n".repeat(5)), 18, "too-few-ln"],
      "rich text": [transcript("{\\rtf1 $ cd x\\\n$ ls\\\n}"), 12, "rich-text"],
      "no author line": [{ "writeup.md": "# Write-up" }, 19, "no-author-line"],
    },
  );
  const messages = (name) => results[name].checks.map(({ message }) => message).join("\n");

  test("the solutions earn the bonus too, and the stubs are all still to do", () => {
    expect(lost(results.solutions)).toEqual([]);
    expect(totals(results.solutions.checks).maxScore).toBe(20);
    expect(new Set(results.stubs.checks.map(({ status }) => status))).toEqual(new Set(["todo"]));
  });
  test("staff get the key, once it is set", () => {
    expect(results["another key"].notes).toEqual({ personal: { "dungeon key": "grace h" } });
    expect(results["no key"].notes).toEqual({});
  });
  test("messages teach", () => {
    expect(messages("curly quotes")).toContain("between straight quotes");
    expect(messages("conflict markers")).toContain("the update's name and your answer");
    expect(messages("PowerShell")).toContain("Git Bash");
  });
  test.each(["a friend's answers", "one wrong", "only punctuation", "a letter missing"])(
    "no answer is given away for %s",
    (name) => {
      for (const answer of Object.values(ADA)) expect(normalAnswer(messages(name))).not.toContain(normalAnswer(answer));
    },
  );
});

describe("cp2/merge", () => {
  const results = suite(
    { checkpoints: ["cp2"], filter: "cp2/merge" },
    {
      solutions: [{}, 3],
      stubs: [STUBS, 0],
      unresolved: [CONFLICT, 0, "conflict-markers"],
      "one marker left": [file(DONE.replace(LINE, `${LINE}\n=======`)), 0, "conflict-markers"],
      "only our side": [finishedDungeon("ada", { merged: false }), 0, "merge-lost-rename"],
      "the name only in a comment": [file(DONE.replace(LINE, `// ${LINE}\n${OLD_LINE}`)), 0, "merge-lost-rename"],
      "only their side": [sheet({ maze: "" }), 0, "merge-lost-answer"],
      "both sides": [file(DONE.replace(LINE, `${OLD_LINE}\n${EMPTY_LINE}`)), 0, "merge-lost-answer"],
      "the old line left over": [file(DONE.replace(LINE, `${OLD_LINE}\n${LINE}`)), 3],
      "nothing but the new name": [file('export const INCANTATION = "x";'), 0, "merge-lost-answers"],
      "the update's whole file, with the one answer": [
        file(fillIn(STUB, "ada", { maze: ADA.maze })),
        0,
        "merge-lost-answers",
      ],
      "the key lost": [sheet({}, ""), 0, "merge-lost-answers"],
      "a line lost": [file(DONE.replace(/.*GHOST.*/, "")), 0, "merge-lost-answers"],
      "an answer that was never found": [sheet({ library: "" }), 3],
      "never reached the maze": [sheet({ maze: "", chasm: "", ending: "" }), 3],
      "a wrong answer, kept": [sheet({ maze: "open sesame" }), 3],
    },
  );
  test("tips go only to those who need them", () => {
    const tips = ["solutions", "the old line left over", "a wrong answer, kept"].map(
      (name) => results[name].checks[0].message,
    );
    expect(tips).toEqual(["", expect.stringContaining("left over"), expect.stringContaining("check cp1")]);
    expect(results.stubs.checks[0].status).toBe("todo");
  });
});

describe("cp3/writeup", () => {
  const results = suite(
    { checkpoints: ["cp3"], filter: "cp3/writeup" },
    {
      solutions: [{}, 4],
      stubs: [STUBS, 0],
      "saved on Windows": [{ "writeup.md": `\uFEFF${MODEL.slice(MODEL.indexOf("## 1")).replaceAll("\n", "\r\n")}` }, 4],
      "no word on AI": [{ "writeup.md": MODEL.replace(/This sample.*/, "") }, 0, "writeup-unanswered"],
      "UTF-16": [{ "writeup.md": [...MODEL].join("\0") }, 4],
      "a Word file": [{ "writeup.md": "PK\x03\x04\0\0\0\0word/document.xml\0\0\0" }, 0, "not-plain-text"],
      missing: [{ "writeup.md": null }, 0, "missing-file"],
    },
  );
  test("staff get the answers, even of a write-up that is not complete", () => {
    const { notes, checks } = results["no word on AI"];
    expect(notes.answers.slice(0, 10)).toEqual(results["saved on Windows"].notes.answers.slice(0, 10));
    expect(notes.answers[1]).toEqual({
      question: "2. What linear costs",
      answer: expect.stringMatching(/^At worst n/),
    });
    expect(checks[0].message).toContain("no answer to 1 question:\n\n  11. Use of AI\n");
    expect(results.stubs.checks[0].status).toBe("todo");
  });
});
