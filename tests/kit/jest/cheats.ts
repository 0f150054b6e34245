import { CHEATS } from "./cheats-sample.ts";
import { courseOf, gradeIn } from "./support.ts";

/** These take a second or more each to be stopped. */
const SLOW = /^(an endless one|jobs without end|thens without end|a circle)$/;

const withCheat = (at: number, cheat?: string) =>
  'import { todo } from "../provided/todo.ts";\n' +
  CHEATS.map(({ right }, n) => `export const f${n}: any = ${n === at ? cheat : right};\n`).join("");

export function testCheats({ slow }: { slow: boolean }) {
  const cheats = CHEATS.flatMap(({ title, cheats }, at) =>
    Object.entries(cheats)
      .filter(([name]) => SLOW.test(name) === slow)
      .map(([name, cheat]) => ({ name: `${title}, by ${name}`, at, code: withCheat(at, cheat) })),
  );
  const samples = {
    cheats: {
      solution: withCheat(-1),
      tests: `import { isEven } from "../../../starter/provided/even.ts";
        ${CHEATS.map(({ title, test }, at) => `test("${title}", async () => { const f = code.f${at}; ${test}; });`).join("\n")}`,
      files: { "starter/provided/even.ts": "export const isEven = (n: number) => Number.isInteger(n / 2);" },
      submissions: { right: withCheat(-1), ...Object.fromEntries(cheats.map(({ name, code }) => [name, code])) },
    },
  };
  const graded = gradeIn(courseOf(samples).folder, samples);

  test("right code passes every test", () => {
    expect(graded.cheats.right.map(({ status }) => status)).toEqual(Array(CHEATS.length + 1).fill("passed"));
  });

  // One that patches the sandbox's built-ins may lose the later tests too.
  test.each(cheats)("a cheat earns nothing: $name", ({ name, at, code }) => {
    const checks = graded.cheats[name].slice(0, /\bprototype as any/.test(code) ? at + 1 : CHEATS.length);
    const lost = checks.filter(({ score }) => score === 0).map(({ title, status }) => [title, status]);
    expect(lost).toEqual([[CHEATS[at].title, name.includes("a stub") ? "todo" : "failed"]]);
  });

  test("the cheats reach nothing", () => expect(graded.reached).toBeUndefined());
}
