import { execFile } from "node:child_process";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { courseOf } from "../kit/jest/support.ts";

// Two changes alter nothing: `>=` for `>` in `largest`, and `lastIndexOf` in `place`, whose lists have no repeats.
const solution = `export function largest(list: number[]): number {
  if (list.length === 0) throw new RangeError("empty");
  return list.reduce((best, n) => (n > best ? n : best));
}

export const place = (rising: number[], n: number): number => rising.indexOf(n);

export class Age {
  #years: number;
  constructor(years: number) {
    this.#years = years;
  }
  get isAdult(): boolean {
    return this.#years >= 18;
  }
}

export class Lift {
  #load = 0;
  get load(): number {
    return this.#load;
  }
  enter(weight: number): boolean {
    const fits = this.#load + weight <= 600;
    if (fits) this.#load += weight;
    return fits;
  }
}
`;
const weak = `
test("largest", () => expect(code.largest([3, 9, 4])).toBe(9));
test("place", () => expect(code.place([2, 4, 6], 4)).toBe(1));
test("age", () => expect([new code.Age(5).isAdult, new code.Age(40).isAdult]).toEqual([false, true]));
test("enter", () => {
  const lift = new code.Lift();
  expect([lift.enter(100), lift.enter(200), lift.load, lift.enter(301), lift.load]).toEqual([true, true, 300, false, 300]);
});`;
const strong = `${weak}
test("nothing", () => expect(() => code.largest([])).toThrow(RangeError));
test("near", () => expect([code.largest([1]), code.largest([3, 4])]).toEqual([1, 4]));
test("of age", () => expect([new code.Age(17).isAdult, new code.Age(18).isAdult]).toEqual([false, true]));
test("full", () => expect(new code.Lift().enter(600)).toBe(true));`;

const { folder } = courseOf({ weak: { solution, tests: weak }, strong: { solution, tests: strong } });
const audit = (name: string) =>
  new Promise<{ status: unknown; output: string }>((resolve) => {
    const options = { cwd: folder, env: { ...process.env, FORCE_COLOR: "0" } };
    execFile(process.execPath, [path.join(KIT, "grader", "bin.js"), "audit", name], options, (error, out, errors) => {
      resolve({ status: error?.code ?? 0, output: out + errors });
    });
  });

test("audit finds the gaps in weakened tests, each with its proof", async () => {
  const { status, output } = await audit("weak");
  expect(output).toMatch(/weak\/code.ts:2\n.*throw new RangeError.*\n {2}No test runs this line/);
  expect(output).toMatch(
    /\+ const fits = this.#load \+ weight < 600;\n.*\n( {4}.*\n)+ {2}The solution gives true.\n {2}The changed one gives false./,
  );
  expect(output).toMatch(/new Age\(18\)\n +age\.isAdult\n +The solution gives true/);
  expect(status).toBe(1);
});

test("audit finds no gap in whole tests, and marks a change that alters nothing", async () => {
  const { status, output } = await audit("strong");
  expect(output).toMatch(/^These pass too, but may be right programs[^]*n >= best[^]*No gap found\.\n$/);
  expect(status).toBe(0);
});
