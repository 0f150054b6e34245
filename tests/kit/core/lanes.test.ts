// What happens when the system kills one of the grader's processes.
import { execFileSync } from "node:child_process";
import { gradeAll } from "../../../grader/staff/grade-all";
import * as lanes from "../../../grader/staff/start-lane";
import { ROOT } from "../../../grader/student/paths";
import type { Graded } from "../../../grader/student/results";
import { withChanges } from "../../programs/program";
import { lost } from "../support/grade";

test("when a lane is killed, every student still gets their own result", async () => {
  const started = jest.spyOn(lanes, "startLane");
  const results: Graded[] = [];
  await gradeAll({
    items: Array.from({ length: 30 }, (_, student) => student),
    selection: { checkpoints: ["cp2"], seed: "a test seed" },
    read: (student) => withChanges(student % 2 ? { "guessing/lucky.ts": "}" } : {}),
    onGraded(student, graded) {
      if (student === 0) started.mock.results[0].value.kill("SIGKILL");
      expect(results[student]).toBeUndefined();
      results[student] = graded;
    },
  });
  expect(started).toHaveBeenCalledTimes(2);
  expect(results.map((graded) => [graded.status, lost(graded).length > 0])).toEqual(
    Array.from({ length: 30 }, (_, student) => ["graded", student % 2 === 1]),
  );
});

/** Compiles a right file while the first few compilers are killed. jest cannot load the compiler, so Node does. */
function compileKilling(kills: number) {
  const script = `
    const { Server } = require("./grader/student/compiler/server");
    const { start } = Server;
    let kills = ${kills};
    Server.start = async () => {
      const server = await start();
      if (kills-- > 0) setImmediate(() => server.stop());
      return server;
    };
    const compiler = new (require("./grader/student/compiler/compiler").Compiler)();
    compiler
      .compile({ contents: new Map([["a.ts", Buffer.from("export const a: number = 1;")]]) }, ["a.ts"])
      .then((program) => program.get("a.ts"), String)
      .then((result) => console.log(JSON.stringify(result)))
      .finally(() => compiler.stop());`;
  const args = ["--require", "./grader/student/register.js", "-e", script];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" }));
}

test("a compiler that is killed is started again", () => {
  expect(compileKilling(1)).toMatchObject({ code: expect.stringContaining("exports.a = 1"), typeErrors: [] });
});

test("one that is killed again is the grader's error, and no file is blamed", () => {
  expect(compileKilling(2)).toMatch(/^Error: /);
});
