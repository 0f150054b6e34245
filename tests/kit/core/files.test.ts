import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readWorkFolder, textOf, TooLarge } from "../../../grader/engine/files.ts";
import { KIT } from "../../../grader/here.ts";
import { scratch } from "../support/cli.ts";

function folderWith(names: string[]) {
  const folder = scratch();
  for (const name of names) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), name);
  }
  return folder;
}

test("only the student's own work is taken", async () => {
  const work = ["guessing/binary.ts", "plot.png", "writeup.md"];
  const rest = [
    "provided/todo.ts",
    "node_modules/x/index.ts",
    ".git/a.txt",
    "guessing/._binary.ts",
    "guessing/binary.js",
    "a.json",
  ];
  expect([...(await readWorkFolder(folderWith([...work, ...rest]))).contents.keys()]).toEqual(work);
});

test("links are named but never followed", async () => {
  const folder = scratch();
  symlinkSync(path.join(KIT, "solutions", "guessing"), path.join(folder, "guessing"));
  symlinkSync(path.join(KIT, "solutions", "writeup.md"), path.join(folder, "writeup.md"));
  const { contents, refused } = await readWorkFolder(folder);
  expect(contents.size).toBe(0);
  expect([...refused.keys()]).toEqual(["guessing", "writeup.md"]);
});

test("200 files are taken, and 201 refused", async () => {
  const names = (count: number) => Array.from({ length: count }, (_, i) => `${i}.ts`);
  expect((await readWorkFolder(folderWith(names(200)))).contents.size).toBe(200);
  await expect(readWorkFolder(folderWith(names(201)))).rejects.toThrow(TooLarge);
});

test.each([
  "I think that the mean is the thing to use, and that the worst is the one for the others in the range. José",
  "id,name\n1,José",
  "id;comment\r\nzoë;so-so\r\n",
])("%j reads the same from UTF-8, UTF-16 and Windows-1252", (text) => {
  const saved = [Buffer.from(text), Buffer.from(`\uFEFF${text}`, "utf16le"), Buffer.from(text, "latin1")];
  expect(saved.map(textOf)).toEqual([text, text, text]);
});
