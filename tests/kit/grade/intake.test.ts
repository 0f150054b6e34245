import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { readSubmission, type Submission } from "../../../grader/staff/intake/submission.ts";
import { arrivalsAt } from "../../../grader/staff/intake/arrivals.ts";
import { parseUpload, uploadsIn } from "../../../grader/staff/intake/bulk-download.ts";
import { fromArrivals } from "../../../grader/staff/intake/sources.ts";
import type { Student } from "../../../grader/staff/records/index.ts";
import { textOf } from "../../../grader/engine/files.ts";
import { scratch } from "../support/cli.ts";
import { type Files, patched, write, zipOf } from "./support.ts";

const WORK = "guessing/binary.ts";
const seen = (one: Submission) => ("files" in one ? [...one.files.contents.values()].map(textOf).join() : one.problem);
const readZip = async (zip: Buffer) => readSubmission(path.join(write(scratch(), { "a.zip": zip }), "a.zip"));
const zipped = (text: string) => zipOf({ [`project/starter/${WORK}`]: text });

async function classAt(file: string, students: Student[] = []) {
  const sources = fromArrivals((await arrivalsAt(file, "", () => false)).arrivals, students);
  const rows = sources.map(async ({ student, submitted, read }) => [
    student.id,
    seen(await read()) + (submitted ? " late" : ""),
  ]);
  return new Map((await Promise.all(rows)) as [string, string][]);
}

describe.each([
  ["folder", (files: Files) => readSubmission(write(scratch(), files))],
  ["zip", async (files: Files) => readZip(await zipOf(files))],
])("a %s", (_, submit) => {
  test.each<[string, Files, RegExp]>([
    [
      "a project",
      { [`starter/${WORK}`]: "mine", [`solutions/${WORK}`]: "theirs", "starter/provided/a.ts": "" },
      /^mine$/,
    ],
    ["a bare work folder", { [WORK]: "mine" }, /^mine$/],
    ["parent folders", { [`a/b c/starter/${WORK}`]: "mine", "notes.txt": "" }, /^mine$/],
    ["a parent called starter", { [`starter/starter/${WORK}`]: "mine", "starter/package.json": "" }, /^mine$/],
    [
      "litter",
      { [`p/starter/${WORK}`]: "mine", [`__MACOSX/p/starter/${WORK}`]: "", [`node_modules/x/starter/${WORK}`]: "" },
      /^mine$/,
    ],
    ["only the project's solutions", { [`solutions/${WORK}`]: "theirs", "package.json": "" }, /holds no starter/],
    [
      "two projects",
      { [`new/starter/${WORK}`]: "", [`old/starter/${WORK}`]: "" },
      /two projects \(new\/starter, old\/starter\)/,
    ],
    ["a project in a project", { [`starter/${WORK}`]: "", [`copy/starter/${WORK}`]: "" }, /two projects/],
    ["a project beside bare work", { [`a/starter/${WORK}`]: "", [`b/${WORK}`]: "" }, /two projects/],
    [
      "too many files",
      Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`starter/${n}.ts`, ""])),
      /more than 200 files/,
    ],
  ])("with %s", async (_, files, expected) => {
    expect(seen(await submit(files))).toMatch(expected);
  });
});

test("a zip from Windows is read, and one that is damaged or climbs out is refused", async () => {
  const zip = await zipped("mine");
  expect(seen(await readZip(patched(zip, `project/starter/${WORK}`, "project\\starter\\guessing\\binary.ts")))).toBe(
    "mine",
  );
  expect(seen(await readZip(patched(zip, "mine", "mind")))).toMatch(/fails its checksum/);
  expect(seen(await readZip(patched(zip, "project/", "../../a/")))).toMatch(/damaged or unsafe/);
  expect(seen(await readZip(zip.subarray(0, 80)))).toMatch(/damaged/);
});

test("no link is followed, wherever it is", async () => {
  const outside = write(scratch(), { [`starter/${WORK}`]: "secret" });
  const folder = scratch();
  const links = { whole: "", "parent/p": "", "top/starter": "starter", "unit/starter/guessing": "starter/guessing" };
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(path.dirname(path.join(folder, link)), { recursive: true });
    symlinkSync(path.join(outside, target), path.join(folder, link));
  }
  write(folder, { "zipped.zip": await zipOf({ starter: outside }, { starter: 0o120777 }) });
  expect(Object.fromEntries(await classAt(folder))).toEqual({
    whole: expect.stringMatching(/symbolic link/),
    parent: expect.stringMatching(/holds no starter/),
    top: expect.stringMatching(/starter is a symbolic link/),
    zipped: expect.stringMatching(/starter is a symbolic link/),
    unit: "",
  });
});

test("a zip beside its unpacked copy is one submission, and beside another is a question", async () => {
  const files = { "a.zip": await zipped("1"), [`a/${WORK}`]: "1", "b.zip": await zipped("1"), [`b/${WORK}`]: "2" };
  expect(Object.fromEntries(await classAt(write(scratch(), { ...files, "c.rar": "", "scores.csv": "" })))).toEqual({
    a: "1",
    b: expect.stringMatching(/several that differ \(b, b.zip\)/),
    c: "c.rar is not a folder or a .zip",
  });
});

test("a classroom's folders are matched to the roster by one shared prefix", async () => {
  const folder = write(
    scratch(),
    Object.fromEntries(["ann-lee", "lee", "Bo", "x-lee"].map((id) => [`cs-p1-${id}/${WORK}`, id])),
  );
  const students = [
    { id: "ann-lee", aliases: [] },
    { id: "lee", aliases: [] },
    { id: "u3", aliases: ["bo"] },
  ];
  expect(Object.fromEntries(await classAt(folder, students))).toEqual({
    "ann-lee": "ann-lee",
    lee: "lee",
    u3: "Bo",
    "cs-p1-x-lee": "x-lee",
  });
});

describe("a Canvas bulk download", () => {
  test("gives the same class as a folder and as a zip", async () => {
    const files = {
      "exampleada_1201_55012_project.zip": await zipped("old"),
      "exampleada_LATE_1201_55090_project-1.zip": await zipped("new"),
      "exampleada_1201_55013_pictures.zip": await zipOf({ "a.png": "" }),
      "núñezzoë_1202_55014_my_2_3_work.zip": await zipped("zoë"),
      "linker_1203_link.html": "",
      "broken_1204_55015_a.zip": "no zip",
    };
    const expected = {
      ada: "new late",
      zoe: "zoë",
      linker_1203: "Canvas has no zip, only a link or a text",
      broken_1204: expect.stringMatching(/damaged/),
    };
    const students = [
      { id: "ada", canvasId: "1201", aliases: [] },
      { id: "zoe", name: "Zoë Núñez", aliases: [] },
    ];
    const zip = path.join(write(scratch(), { "submissions.zip": await zipOf(files) }), "submissions.zip");
    expect(Object.fromEntries(await classAt(write(scratch(), files), students))).toEqual(expected);
    expect(Object.fromEntries(await classAt(zip, students))).toEqual(expected);
  });

  test("other names with numbers in them are not taken for one", () => {
    expect(uploadsIn(["ada_2027_10_15.zip"])).toEqual([]);
    expect(uploadsIn(["ada_1_2_final.zip", "bob_1_3_final.zip"])).toEqual([]);
    expect(uploadsIn(["cs_210_2_ada.zip", "cs_210_2_bob.zip"])).toEqual([]);
  });

  test("a name is read back as it was made, whatever the student called the file", () => {
    const words = fc
      .array(fc.constantFrom("a", "ñ", "李", "_b", "z9"), { minLength: 1 })
      .map((parts) => parts.join(""));
    const bits = fc.oneof(
      fc.constantFrom("_LATE_", "_1_2_", "_link.html", "-1", "\n"),
      fc.string({ unit: "binary", minLength: 1 }),
    );
    const given = fc.array(bits, { minLength: 1 }).map((parts) => parts.join(""));
    const id = fc.integer({ min: 1 });
    const property = fc.property(words, fc.boolean(), id, id, given, (name, late, user, attachment, given) => {
      const file = `${name}${late ? "_LATE" : ""}_${user}_${attachment}_${given}`;
      expect(parseUpload(file)).toEqual({ file, name, late, userId: String(user), attachment, given });
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
