// A term in which the clock is ours, and git, the records and the commands are real. Only the checks are simpler:
// cp2 reads guessing/binary.ts and cp3 reads writeup.md, and each scores the number that its file starts with.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { jest } from "@jest/globals";
import { readWorkFolder } from "../../../grader/engine/files.ts";
import { scratch } from "../support/cli.ts";
import { type Files, read, write } from "./support.ts";

const READS = { cp2: ["guessing/binary.ts"], cp3: ["guessing/binary.ts", "writeup.md"] };

/** `most` below 100 is a faulty check. `runs` counts the submissions that were graded. */
export const checks = { most: 100, runs: 0 };

function grade(checkpoints: string[], files) {
  checks.runs++;
  const results = checkpoints.map((id) => {
    const text = Buffer.from(files?.contents.get(READS[id].at(-1)) ?? "").toString();
    const status = !files || text.includes("breaks") ? "unavailable" : "passed";
    const score = status === "passed" ? Math.min(checks.most, parseInt(text) || 0) : 0;
    const byClock = text.includes("stalls") || undefined;
    return {
      id: `${id}/a`,
      title: "a",
      hidden: false,
      bonus: false,
      maxScore: 100,
      score,
      message: "",
      status,
      byClock,
    };
  });
  const broke = results.some(({ status }) => status === "unavailable");
  return {
    status: files ? (broke ? "grader-error" : "graded") : "unreadable",
    checks: results,
    notes: {},
    reads: READS,
  };
}

const STAFF = "../../../grader/staff";
jest.unstable_mockModule(`${STAFF}/course/list-checks.ts`, () => ({ listChecks: async () => [] }));
jest.unstable_mockModule(`${STAFF}/lanes/lanes.ts`, () => ({
  Lanes: class {
    constructor({ checkpoints }) {
      this.grade = async (files) => grade(checkpoints, files);
    }
    [Symbol.dispose]() {}
  },
}));
jest.unstable_mockModule(`${STAFF}/grade/fingerprint.ts`, () => ({ fingerprint: () => String(checks.most) }));
jest.unstable_mockModule(`${STAFF}/report/index.ts`, () => ({ writeReport: async () => ({ leads: 0 }) }));

const { readCourse } = await import(`${STAFF}/course/course.ts`);
const { gradeCollected } = await import(`${STAFF}/grade/grade.ts`);
const { readResults } = await import(`${STAFF}/records/results-file.ts`);
const { regrade } = await import(`${STAFF}/grade/regrade.ts`);
const { marks } = await import(`${STAFF}/grade/marks.ts`);

/** Day 0 is a minute after the deadline. */
export const day = (n: number) =>
  new Date(Date.parse("2026-02-09T00:01:00Z") + Math.round(n * 86_400) * 1000).toISOString();
export const POLICY = "late: {percentPerDay: 10, mostDays: 3}\n";
export const DEADLINES = "deadlines: {cp2: 2026-02-08 23:59, cp3: 2026-02-08 23:59}\n";
export const scoring = (score: number | string): Files => ({ "guessing/binary.ts": String(score) });

let printed = "";
beforeEach(() => {
  Object.assign(checks, { most: 100, runs: 0 });
  const timers = ["setTimeout", "setInterval", "setImmediate"].flatMap((name) => [name, name.replace("set", "clear")]);
  jest.useFakeTimers({ doNotFake: [...timers, "nextTick", "queueMicrotask", "performance", "hrtime"] });
  jest.spyOn(console, "log").mockImplementation((text) => void (printed = text));
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  process.exitCode = undefined;
});

export function term(settings = DEADLINES + POLICY) {
  const home = scratch();
  const flags = { out: path.join(home, "grades"), course: path.join(home, "course.yaml") };
  const repo = path.join(home, "repo");
  const setCourse = (text: string) =>
    void write(home, { "course.yaml": `format: 1\nseed: s\ntimeZone: UTC\ncheckpoints: [cp2, cp3]\n${text}` });
  setCourse(settings);

  function git(args: string[], when = 0) {
    const env = { PATH: process.env.PATH, GIT_AUTHOR_DATE: day(-30), GIT_COMMITTER_DATE: day(when) };
    const who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
    return execFileSync("git", [...who, ...args], { cwd: repo, env, encoding: "utf8", stdio: "pipe" }).trim();
  }
  function makeRepo() {
    if (!existsSync(write(repo, { "README.txt": "" }) + "/.git")) git(["init", "--template=", "-b", "main"]);
  }
  const records = () => JSON.parse(read(flags.out, "results.json")).submissions;
  const record = (id = "ada") => records().find((one) => one.id === id);

  async function collectClass(when: number, submissions, { only = "cp2", ...more } = {}) {
    jest.setSystemTime(new Date(day(when)));
    mkdirSync(flags.out, { recursive: true });
    const collection = { course: await readCourse(flags.course), submissions, notices: [], ...more };
    await gradeCollected(collection, flags.out, readResults(flags.out), { only });
  }
  const collectOne = (when: number, version, more) =>
    collectClass(when, [{ members: [{ id: "ada" }], versions: [version].flat() }], more);

  return {
    ...{ home, flags, repo, git, makeRepo, setCourse, records, record, collectClass },
    commit(when: number, files: Files) {
      makeRepo();
      write(path.join(repo, "starter"), files);
      git(["add", "starter"]);
      git(["commit", "--allow-empty", "-m", "Work"], when);
    },
    /** Ada's repo, with what the roster says of it. */
    collect: (when: number, word = {}, more = {}) => collectOne(when, { source: repo, repo, ...word }, more),
    /** The same repo, as a clone that lies in a folder. */
    collectClone(when: number) {
      const git = { gitDir: path.join(repo, ".git"), folder: "starter" };
      const read = async () => ({ files: await readWorkFolder(path.join(repo, "starter")), git });
      return collectOne(when, { source: repo, read }, {});
    },
    /** Ada's folder or uploads. */
    hand: (when: number, versions, more = {}) => collectOne(when, versions, more),
    regrade: () => regrade(flags),
    marks: () => marks(flags),
    total: (id?: string) => record(id).total,
    warnings: (id?: string) => record(id).warnings.join("\n"),
    feedback: (id?: string) => read(flags.out, record(id).feedback),
    printed: () => printed,
  };
}

export function folder(score: number | string | Files, word = {}) {
  const files = Object.entries(typeof score === "object" ? score : scoring(score));
  const contents = new Map(files.map(([name, text]) => [name, Buffer.from(text)]));
  return { source: "class/ada", ...word, read: async () => ({ files: { contents, refused: new Map() } }) };
}

export const unreadable = (problem: string, word = {}) => ({
  source: "class/ada",
  ...word,
  read: async () => ({ problem }),
});
