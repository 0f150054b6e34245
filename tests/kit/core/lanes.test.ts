// What happens when the system kills one of the grader's processes.
import { jest } from "@jest/globals";
import childProcess from "node:child_process";
import type { ToLane } from "../../../grader/staff/lanes/lane.ts";
import { Compiler } from "../../../grader/engine/compiler/compiler.ts";
import { Server } from "../../../grader/engine/compiler/server.ts";
import { gradeVariants, lost } from "../support/grade.ts";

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
  const changes = tries.map((_, student) => ({
    "number.txt": `${student}`,
    ...(student % 2 && { "guessing/lucky.ts": "}" }),
  }));
  const results = await gradeVariants(changes, { checkpoints: ["cp2"] }).finally(() => spy.mockRestore());
  return { tries, results };
}

test("when a lane is killed, every student still gets their own result", async () => {
  const { tries, results } = await gradeKilling(14, (student, tries) => student === 4 && tries === 1);
  expect(tries[4]).toBe(2);
  expect(results.map((graded) => [graded.status, lost(graded).length > 0])).toEqual(
    Array.from({ length: 14 }, (_, student) => ["graded", student % 2 === 1]),
  );
});

test("a submission that kills every lane gets no grade, and costs nobody else theirs", async () => {
  const { results } = await gradeKilling(3, (student) => student === 1);
  expect(results.map(({ status }) => status)).toEqual(["graded", "grader-error", "graded"]);
  expect(results[1].checks.map(({ status }) => status)).toEqual(results[0].checks.map(() => "unavailable"));
});

/** Compiles a right file while the first few compilers are killed. */
async function compileKilling(kills: number) {
  const { start } = Server;
  const spy = jest.spyOn(Server, "start").mockImplementation(async () => {
    const server = await start();
    if (kills-- > 0) setImmediate(() => server.stop());
    return server;
  });
  const compiler = new Compiler(new Map());
  try {
    const contents = new Map([["a.ts", Buffer.from("export const a: number = 1;")]]);
    return (await compiler.compile({ contents, refused: new Map() }, ["a.ts"])).get("a.ts");
  } finally {
    spy.mockRestore();
    await compiler.stop();
  }
}

test("a compiler that is killed is started again", async () => {
  expect(await compileKilling(1)).toMatchObject({ code: expect.stringContaining("exports.a = 1"), typeErrors: [] });
});

test("one that is killed again is the grader's error, and no file is blamed", async () => {
  await expect(compileKilling(2)).rejects.toHaveProperty("message");
});
