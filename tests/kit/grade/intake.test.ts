import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import * as tar from "tar";
import { textOf } from "../../../grader/engine/files.ts";
import { arrivalsAt } from "../../../grader/staff/intake/arrivals.ts";
import { readSubmission } from "../../../grader/staff/intake/submission.ts";
import { fromArrivals, fromRoster } from "../../../grader/staff/intake/submissions.ts";
import { teamsOf } from "../../../grader/staff/intake/teams.ts";
import { withTimes } from "../../../grader/staff/intake/upload-times.ts";
import { defaultCourse } from "../../../grader/staff/course/course.ts";
import type { Contents } from "../../../grader/staff/records/submission.ts";
import type { Student } from "../../../grader/staff/records/types.ts";
import { parseName } from "../../../grader/staff/systems/canvas.ts";
import { scratch } from "../support/cli.ts";
import { type Files, patched, stub, write, zipOf } from "./support.ts";

const WORK = "guessing/binary.ts";
const seen = (one: Contents) => ("files" in one ? [...one.files.contents.values()].map(textOf).join() : one.problem);
const filesOf = (one: Contents) =>
  "files" in one ? Object.fromEntries([...one.files.contents].map(([name, bytes]) => [name, textOf(bytes)])) : one;
const readFile = (name: string, data: Buffer) => readSubmission(path.join(write(scratch(), { [name]: data }), name));
const readZip = (zip: Buffer) => readFile("a.zip", zip);
const zipped = (text: string) => zipOf({ [`project/starter/${WORK}`]: text });
async function tarOf(folder: string) {
  await tar.create({ gzip: true, cwd: folder, file: `${folder}/.tgz` }, [...readdirSync(folder)]);
  return readFileSync(`${folder}/.tgz`);
}

/** What each student handed in, version by version. */
async function classAt(file: string, onRecord: Student[] = [], notices: string[] = []) {
  const found = new Map<string, string>();
  for (const { members, versions } of fromArrivals(await arrivalsAt(file, "", () => false), { onRecord }, notices)) {
    const all = await Promise.all(versions.map(async ({ read, late }) => seen(await read()) + (late ? " late" : "")));
    for (const { id } of members) found.set(id, all.join(", then "));
  }
  return found;
}

describe.each([
  ["folder", (files: Files) => readSubmission(write(scratch(), files))],
  ["zip", async (files: Files) => readZip(await zipOf(files))],
  ["tar.gz", async (files: Files) => readFile("a.tar.gz", await tarOf(write(scratch(), files)))],
  [
    "folder with a zip in it",
    async (files: Files) => readSubmission(write(scratch(), { "b.zip": await zipOf(files) })),
  ],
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

  test.each<[string, Files, object]>([
    [
      "other capitals",
      { "P/Starter/Guessing/Binary.TS": "1", "P/Starter/Guessing/Mid.ts": "2", "P/Starter/WriteUp.md": "3" },
      { [WORK]: "1", "guessing/Mid.ts": "2", "writeup.md": "3" },
    ],
    [
      "loose files",
      { "Binary (1).ts": "1", "mid-1.ts": "2", "writeup.md": "3", "notes.txt": "" },
      { [WORK]: "1", "guessing/mid.ts": "2", "guessing/mid-1.ts": "2", "writeup.md": "3" },
    ],
    [
      "a loose file twice",
      { "a/binary.ts": "", "b/binary.ts": "" },
      { problem: expect.stringMatching(/^several files could be guessing.binary.ts/) },
    ],
  ])("with %s, files get the names that the checks use", async (_, files, expected) => {
    expect(filesOf(await submit(files))).toEqual(expected);
  });

  test("finished work beside an untouched starter/ is pointed out, and beside a finished one is not", async () => {
    const beside = { "binary.ts": "mine", [`old/${WORK}`]: stub(WORK)[WORK] };
    const untouched = await submit({ ...beside, [`starter/${WORK}`]: `${stub(WORK)[WORK]}`.replaceAll("\n", "\r\n") });
    expect(untouched.notices).toEqual([expect.stringMatching(/^binary.ts may be finished work, but only starter. is/)]);
    expect((await submit({ ...beside, [`starter/${WORK}`]: "mine" })).notices).toEqual([]);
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

test("names that differ only in case stay as they are", async () => {
  const files = { "guessing/Binary.ts": "1", [WORK]: "2", "guessing/Jump.ts": "3", "guessing/JUMP.ts": "4" };
  expect(filesOf(await readZip(await zipOf(files)))).toEqual(files);
});

test("a file that no check reads costs nothing, whatever its name or size", async () => {
  const picture = Buffer.alloc(4_000_000);
  const pictures = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`starter/${n}.png`, picture]));
  const zip = await zipOf({ ...pictures, "aa/x.txt": "", "Q/y.txt": "", "RR/z.txt": "", [`starter/${WORK}`]: "mine" });
  const odd = await readZip(patched(patched(patched(zip, "aa/x", "../x"), "Q/y.t", "//y.t"), "RR/z", "C:/z"));
  expect(textOf(odd.files.contents.get(WORK))).toBe("mine");
  expect([...odd.files.refused]).toEqual([["5.png", "takes the work past its limit of 16 MB"]]);
  if (process.platform !== "linux") return;
  const folder = write(scratch(), { [`starter/${WORK}`]: "mine" });
  writeFileSync(Buffer.concat([Buffer.from(`${folder}/starter/`), Buffer.from("caf\xe9.txt", "latin1")]), "");
  expect(seen(await readSubmission(folder))).toBe("mine");
});

test("the limits hold for a tar file and for archives within archives", async () => {
  const header = new tar.Header({ path: "film.mp4", size: 600 * 2 ** 20, type: "File", mtime: new Date(0) });
  header.encode();
  expect(seen(await readFile("a.tgz", gzipSync(header.block)))).toMatch(/unpacks to over 500 MB/);
  const whole = await tarOf(write(scratch(), { [WORK]: "mine".repeat(999) }));
  expect(seen(await readFile("a.tgz", whole.subarray(0, 90)))).toMatch(/damaged/);
  expect(seen(await readZip(await zipOf({ "in.tar.gz": whole })))).toMatch(/^mine/);
  let nested = await zipped("mine");
  for (let depth = 0; depth < 10; depth++) nested = await zipOf({ "in.zip": nested });
  expect(seen(await readZip(nested))).toMatch(/over 10 archives/);
});

test.each([
  ["UTF-8", (text: string) => Buffer.from(text)],
  ["UTF-8 with a mark", (text: string) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["big-endian UTF-16", (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["Windows-1252", (text: string) => Buffer.from(text.replace("’", "\x92"), "latin1")],
])("text in %s is read", (_, encoded) => {
  for (const text of ["id,name\n1,Zoë Núñez\n", `${stub(WORK)[WORK]}// José’s`, "$ ls\x1b(B\x1b[m é\n", ""]) {
    expect(textOf(encoded(text))).toBe(text);
  }
});

test("a recording in UTF-8 stays so, though a character in it is cut short", () => {
  const prompts = "❯ ls\n".repeat(20);
  expect(textOf(Buffer.concat([Buffer.from(prompts), Buffer.from([0xe2, 0x0a])]))).toBe(`${prompts}\uFFFD\n`);
});

test("rows that share a team or a repo are one submission", () => {
  const row = (id: string, more: object) => ({ student: { id }, ...more });
  const submissions = fromRoster([
    row("a", { repo: "https://git.invalid/X/p.git", submitted: "2026-02-01T00:00Z" }),
    row("b", { repo: "git@git.invalid:x/p", team: "Red", submitted: "2026-02-02T00:00Z" }),
    row("c", { team: "red" }),
    row("d", { repo: "https://git.invalid/x/p2" }),
    row("e", {}),
  ]);
  expect(submissions.map(({ members }) => members.map(({ id }) => id).join("")).sort()).toEqual(["abc", "d", "e"]);
  expect(submissions.find(({ team }) => team === "Red").versions).toMatchObject([{ submitted: "2026-02-02T00:00Z" }]);
});

test("teams 1.1 and 11 are two, and Team 2 and team-2 are one", () => {
  const rows = ["1.1", "11", "Team 2", "team-2", "3.1"].map((team) => ({ student: { id: team }, team }));
  const { all, called } = teamsOf(rows);
  expect(all.map((team) => team.length)).toEqual([1, 1, 2, 1]);
  expect(["1-1", "11", "team_2", "31"].map((name) => called(name)[0].id)).toEqual(["1.1", "11", "Team 2", "3.1"]);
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
    c: "c.rar is not a folder, a .zip or a .tar.gz",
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
      ada: "old, then new late",
      zoe: "zoë",
      linker_1203: expect.stringMatching(/holds no starter/),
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

  test.each([
    [["ada_2027_10_15.zip"]],
    [["ada_1_2_final.zip", "bob_1_3_final.zip"]],
    [["cs_210_2_ada.zip", "cs_210_2_bob.zip"]],
  ])("%s is not taken for one", async (names) => {
    const folder = write(scratch(), Object.fromEntries(names.map((name) => [name, ""])));
    expect((await arrivalsAt(folder, "", () => false)).download).toBeUndefined();
  });

  test("a group's name keeps its number", () => {
    expect(parseName("team_1_1201_9001_p.zip")).toMatchObject({ name: "team_1", userId: "1201", attachment: 9001 });
    expect(parseName("team_1_LATE_1201_9001_p.zip")).toMatchObject({ name: "team_1", userId: "1201", late: true });
  });

  test("a name is read back as it was made, whatever the student called the file", async () => {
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
      expect(parseName(file)).toEqual({ name, late, userId: String(user), attachment, given });
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("other forms of a download", () => {
  const ada = [{ id: "ada", name: "Ada Example", aliases: ["2330"] }];
  const BOARD = "HW_1_ada_attempt_2026-02-0";
  test.each<[string, Files, string]>([
    ["Moodle without folders", { "Ada Example_47_assignsubmission_file_binary.ts": "1" }, "1"],
    ["Moodle before 4.1", { "Ada Example_47_assignsubmission_file_/guessing/binary.ts": "1" }, "1"],
    ["Moodle in a folder of its own", { "CS-HW-7/Ada Example_47_assignsubmission_file/binary.ts": "1" }, "1"],
    [
      "an older Brightspace, with one file handed in again",
      {
        "13-80 - Example, Ada - 8 February 2026 910 AM - jump.ts": "1",
        "13-80 - Example, Ada - 8 February 2026 910 AM - binary.ts": "2",
        "13-80 - Example, Ada - 8 February 2026 1010 AM - binary.ts": "3",
      },
      "1,2, then 1,3",
    ],
    [
      "Blackboard with a mangled name",
      {
        [`${BOARD}1-10-00-00.txt`]: "Name: A (ada)\n\nFiles:\n\tOriginal filename: binary.ts\n\tFilename: 5f.ts\n",
        "5f.ts": "1",
      },
      "1",
    ],
    [
      "Brightspace with a username before the name",
      { "13-80 - ada Ada Example - Feb 8, 2026 910 AM/binary.ts": "1" },
      "1",
    ],
    [
      "Brightspace with a number and a surname",
      { "13-80 - 2330 Example - 08 February 2026 612 PM/binary.ts": "1" },
      "1",
    ],
    ["Blackboard without receipts", { [`${BOARD}1-10-00-00_binary.ts`]: "1" }, "1"],
  ])("%s", async (_, files, expected) => {
    const zip = path.join(write(scratch(), { "all.zip": await zipOf(files) }), "all.zip");
    for (const place of [zip, write(scratch(), files)]) {
      const found = await arrivalsAt(place, "", () => false);
      const download = await withTimes(found.download, { ...defaultCourse(), timeZone: "UTC" }, {}, []);
      const [{ members, versions }, ...others] = fromArrivals(
        { ...found, download },
        { onRecord: structuredClone(ada) },
      );
      const all = await Promise.all(
        versions.map(async ({ read }) =>
          seen(await read())
            .split(",")
            .sort()
            .join(),
        ),
      );
      expect([members[0].id, all.join(", then "), others]).toEqual(["ada", expected, []]);
    }
  });

  test("on Gradescope neither a name nor a classmate's SID makes an upload theirs", async () => {
    const entry = (n: number, sid: string, email: string) =>
      `submission_${n}:\n  :submitters:\n  - :name: Ada Example\n    :sid: ${sid}\n    :email: ${email}\n`;
    const files = {
      "submission_metadata.yml":
        entry(1, "bo", "cy@x.invalid") + entry(2, "x", "x@x.invalid") + entry(3, "bo", "bo@x.invalid"),
      ...Object.fromEntries([1, 2, 3].map((n) => [`submission_${n}/binary.ts`, `${n}`])),
    };
    const students = [...ada, { id: "bo", aliases: [] }, { id: "cy", aliases: ["cy@x.invalid"] }];
    expect(Object.fromEntries(await classAt(write(scratch(), files), students))).toEqual({
      "bo cy@x.invalid": "1",
      x: "2",
      bo: "3",
    });
  });

  test("a word of a name that is someone else's username does not make an upload theirs", async () => {
    const files = { "13-80 - ada Vries, Jan - Feb 8, 2026 910 AM/binary.ts": "1" };
    expect([...(await classAt(write(scratch(), files), structuredClone(ada))).keys()]).toEqual(["ada Vries, Jan_13"]);
  });

  test("two uploads under one student's name are both doubtful", async () => {
    const files = Object.fromEntries(
      [13, 14].map((n) => [`${n}-80 - Ada Example - Feb 8, 2026 910 AM/binary.ts`, `${n}`]),
    );
    const notices: string[] = [];
    const found = await classAt(write(scratch(), files), structuredClone(ada), notices);
    expect(Object.fromEntries(found)).toEqual({ "Ada Example_13": "13", "Ada Example_14": "14" });
    expect(notices.join("\n")).toMatch(/Ada Example_13 may be ada[^]*Ada Example_14 may be ada/);
  });
});
