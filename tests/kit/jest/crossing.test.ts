import { spawnSync } from "node:child_process";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { crossing } from "./crossing-sample.ts";
import { courseOf, gradeIn } from "./support.ts";

const { folder } = courseOf({
  crossing: {
    ...crossing,
    files: {
      ...crossing.files,
      "package.json": '{ "jest": { "preset": "guesswork" } }',
      "starter/mine/shapes.ts": `import { todo } from "../provided/todo";
        export interface Size { wide: number }
        export const area = ({ wide }: Size): number => (wide ? wide ** 2 : todo("area"));
        if (import.meta.main) throw new Error("It is not the main file.");`,
      "starter/mine/shapes.test.ts": `import { area, Size } from "./shapes";
        test("a student's own", () => expect(area({ wide: 3 } as Size)).toBe(9));`,
    },
  },
});
const TESTS = 39;

test("values, classes, callbacks, promises and errors cross the wall, afresh for each submission", () => {
  const submissions = { first: crossing.solution, second: crossing.solution };
  const { crossing: graded } = gradeIn(folder, { crossing: { ...crossing, submissions } });
  expect(graded).toEqual({ first: expect.any(Array), second: graded.first });
  expect(graded.first.filter(({ status }) => status !== "passed")).toEqual([]);
  expect(graded.first).toHaveLength(TESTS + 1);
});

test("plain jest passes the same tests against the solution, and finds a student's own", () => {
  const jest = path.join(KIT, "node_modules", "jest", "bin", "jest.js");
  const env = { ...process.env, GUESSWORK_SOLUTIONS: "1", FORCE_COLOR: "0" };
  const { stderr } = spawnSync(process.execPath, [jest, "--runInBand"], { cwd: folder, env, encoding: "utf8" });
  expect(stderr).toMatch(`Tests:       ${TESTS + 1} passed, ${TESTS + 1} total`);
});
