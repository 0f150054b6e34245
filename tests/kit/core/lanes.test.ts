// What happens when the system kills one of the grader's processes.
import { jest } from "@jest/globals";
import childProcess, { execFileSync } from "node:child_process";
import { gradeAll } from "../../../grader/staff/grade-all.ts";
import type { ToLane } from "../../../grader/staff/lane.ts";
import { KIT } from "../../../grader/here.ts";
import type { Graded } from "../../../grader/engine/results.ts";
import { withChanges } from "../../programs/program.ts";
import { lost } from "../support/grade.ts";

/** Grades a class whose odd-numbered students have a syntax error. A lane dies when it is sent one that `kills` picks. */
async function gradeKilling(size: number, kills: (student: number, tries: number) => boolean) {
  const { fork } = childProcess;
  const tries = Array(size).fill(0);
  const spy = jest.spyOn(childProcess, "fork").mockImplementation((...args: Parameters<typeof fork>) => {
    const lane = fork(...args);
    const send = lane.send.bind(lane);
    lane.send = (message: ToLane) => {
      const student = Number(message.files?.contents.get("number.txt")?.toString());
      return student >= 0 && kills(student, ++tries[student]) ? lane.kill("SIGKILL") : send(message);
    };
    return lane;
  });
  const results: Graded[] = [];
  await gradeAll({
    items: [...tries.keys()],
    selection: { checkpoints: ["cp2"], seed: "a test seed" },
    read: (student) => withChanges({ "number.txt": `${student}`, ...(student % 2 && { "guessing/lucky.ts": "}" }) }),
    onGraded(student, graded) {
      expect(results[student]).toBeUndefined();
      results[student] = graded;
    },
  }).finally(() => spy.mockRestore());
  return { tries, results };
}

test("when a lane is killed, every student still gets their own result", async () => {
  const { tries, results } = await gradeKilling(30, (student, tries) => student === 4 && tries === 1);
  expect(tries[4]).toBe(2);
  expect(results.map((graded) => [graded.status, lost(graded).length > 0])).toEqual(
    Array.from({ length: 30 }, (_, student) => ["graded", student % 2 === 1]),
  );
});

test("a submission that kills every lane gets no grade, and costs nobody else theirs", async () => {
  const { results } = await gradeKilling(3, (student) => student === 1);
  expect(results.map(({ status }) => status)).toEqual(["graded", "grader-error", "graded"]);
  expect(results[1].checks.map(({ status }) => status)).toEqual(results[0].checks.map(() => "unavailable"));
});

/** Compiles a right file while the first few compilers are killed. jest cannot load the compiler, so Node does. */
function compileKilling(kills: number) {
  const script = `
    const { Server } = require("./grader/engine/compiler/server.ts");
    const { start } = Server;
    let kills = ${kills};
    Server.start = async () => {
      const server = await start();
      if (kills-- > 0) setImmediate(() => server.stop());
      return server;
    };
    const compiler = new (require("./grader/engine/compiler/compiler.ts").Compiler)(new Map());
    compiler
      .compile({ contents: new Map([["a.ts", Buffer.from("export const a: number = 1;")]]) }, ["a.ts"])
      .then((program) => program.get("a.ts"), String)
      .then((result) => console.log(JSON.stringify(result)))
      .finally(() => compiler.stop());`;
  const args = ["-e", script];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: KIT, encoding: "utf8" }));
}

test("a compiler that is killed is started again", () => {
  expect(compileKilling(1)).toMatchObject({ code: expect.stringContaining("exports.a = 1"), typeErrors: [] });
});

test("one that is killed again is the grader's error, and no file is blamed", () => {
  expect(compileKilling(2)).toMatch(/^Error: /);
});
