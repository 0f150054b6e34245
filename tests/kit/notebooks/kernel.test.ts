import { spawnSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { Subscriber } from "zeromq";
import { Kernel, KernelDied } from "../../../grader/student/lab/kernel.ts";
import { wordsOf } from "../../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS } from "../../../grader/student/lab/places.ts";
import { studentRepo } from "./copy.ts";

const repo = studentRepo();
const cwd = path.join(repo.root, "notebooks");
const launcher = path.join(cwd, "kernel", "launch.js");
let kernel: Kernel;

beforeAll(async () => {
  repo.write("trial/index.ts", `export { word } from "./inner";`);
  repo.write("trial/inner.ts", `export const word = (): string => "first";`);
  repo.write("trial/mistyped.ts", `export const n: number = "still runs";`);
  repo.write("trial/broken.ts", "export const a = 1;\nexport const b = ;");
  repo.write(
    "trial/throws.ts",
    "interface A {\n  a: 1;\n}\n\nexport function fail(): void {\n  throw new Error('no');\n}",
  );
  repo.writeStrategy("binary", "for (;;);");
  repo.writeStrategy("lucky", "for (;;) keeper.askIfGreater(1);");
  kernel = await Kernel.start({ cwd, launcher, env: { FORCE_COLOR: "0" } });
});
afterAll(() => kernel.stop());

async function run(code: string) {
  const { ok, outputs } = await kernel.execute(code);
  return { ok, said: stripVTControlCharacters(wordsOf(outputs)).trim() };
}
const says = (said: unknown) => ({ ok: true, said });
const fails = (text: string) => ({ ok: false, said: expect.stringContaining(text) });

describe("faults of stock tslab", () => {
  test("a cell imports from ../starter, and from a folder's index.ts", async () => {
    const cell = `import { keeperOf } from "../starter/provided/guessing"; keeperOf(5).askIfGreater(4)`;
    expect(await run(cell)).toEqual(says("true"));
  });

  test("an edit to an indirect import shows in the very next run", async () => {
    const cell = `import { word } from "../starter/trial"; word()`;
    expect(await run(cell)).toEqual(says("first"));
    repo.write("trial/inner.ts", `export const word = (): string => "second";`);
    expect(await run(cell)).toEqual(says("second"));
  });

  test("a new file breaks no later cell, and can be imported", async () => {
    const cell = `import { fresh } from "../starter/trial/fresh"; fresh`;
    expect(await run(cell)).toEqual(fails("Cannot find module"));
    repo.write("trial/fresh.ts", "export const fresh = 42;");
    expect(await run(cell)).toEqual(says("42"));
    // The compiler watches the package.json files behind its imports, and hears of a change in its own time.
    appendFileSync(path.join(repo.root, "package.json"), "\n");
    for (let tries = 0; tries < 5; tries++) {
      await sleep(100);
      expect(await run(`${tries} + 1`)).toEqual(says(`${tries + 1}`));
    }
  });

  test("a burst of prints all arrive, in order", async () => {
    const expected = Array.from({ length: 1500 }, (_, line) => line).join("\n");
    expect(await run("for (let i = 0; i < 1500; i++) console.log(i);")).toEqual(says(expected));
  });

  test("a shorthand property sees the current value of an earlier cell's variable", async () => {
    await run("let size = 3;");
    expect(await run("size++; ({ size })")).toEqual(says("{ size: 4 }"));
  });

  test("types are checked as in the project", async () => {
    const narrowing = `const why = (r: { ok: true } | { ok: false; why: string }) => (r.ok ? "" : r.why);
      why({ ok: false, why: "narrowed" })`;
    expect(await run(narrowing)).toEqual(says("narrowed"));
    expect(await run("const twice = (x) => 2 * x;")).toEqual(fails("implicitly has an 'any' type"));
  });

  test("output has colour", async () => {
    expect(wordsOf((await kernel.execute("7")).outputs)).toBe("\u001b[33m7\u001b[39m\n");
  });

  test("an error names the line of the TypeScript", async () => {
    expect(await run(`import { fail } from "../starter/trial/throws"; fail()`)).toEqual(
      fails("threw Error: no\n  At starter/trial/throws.ts:6\n    throw new Error('no');"),
    );
  });
});

test("the kernel outlives readers that come and go, as browser tabs do", async () => {
  const { ip, iopub_port } = kernel.connection;
  for (let round = 0; round < 10; round++) {
    const tabs = Array.from({ length: 5 }, () => new Subscriber({ linger: 0 }));
    for (const tab of tabs) {
      tab.subscribe();
      tab.connect(`tcp://${ip}:${iopub_port}`);
    }
    await run("0");
    for (const tab of tabs) tab.close();
    await sleep(20);
    expect(await run(`${round} + 1`)).toEqual(says(`${round + 1}`));
  }
});

test("a kernel whose port is taken ends and says so", () => {
  const file = path.join(repo.root, "taken.json");
  writeFileSync(file, JSON.stringify(kernel.connection));
  const { status, stderr } = spawnSync(process.execPath, [launcher, file], { cwd, encoding: "utf8", timeout: 60_000 });
  expect([status, stderr]).toEqual([1, expect.stringContaining("The kernel cannot listen on port")]);
});

describe("a student's code in a cell", () => {
  test.each(["", "await Promise.resolve();"])("an unwritten stub is waited for, and is no error %s", async (before) => {
    const cell = `import { linear } from "../starter/guessing/linear"; ${before} linear(null as never, 0, 8)`;
    expect(await run(cell)).toEqual(
      says(expect.stringMatching(/waits for `linear`.*starter\/guessing\/linear.ts:\d+/)),
    );
  });

  test("a type error in an imported file stops nothing, and a syntax error names its line", async () => {
    expect(await run(`import { n } from "../starter/trial/mistyped"; n`)).toEqual(says("still runs"));
    expect(await run(`import { a } from "../starter/trial/broken"; a`)).toEqual(fails("broken.ts:2"));
  });

  test("a strategy that asks for ever is stopped", async () => {
    const cell = `import { worstCase } from "./guessing"; import { lucky } from "../starter/guessing/lucky";
      worstCase(lucky, 0, 8)`;
    expect(await run(cell)).toEqual(fails("lucky had not finished after"));
  });

  test("an endless loop is stopped, its prints are capped, and the kernel lives on unharmed", async () => {
    await run(`import { allowSeconds, withSeed } from "./show"; const random = Math.random; allowSeconds(0.3);`);
    const endless = `import { binary } from "../starter/guessing/binary";
      withSeed(1, () => binary(null, 0, 8))`;
    expect(await run(endless)).toEqual(fails("Is there a loop that never ends?"));
    await run("allowSeconds(60)");
    expect(await run("Math.random === random")).toEqual(says("true"));
    const lines = (await run("for (let i = 0; i < 9000; i++) console.log(i);")).said.split("\n");
    expect(lines.slice(1999)).toEqual(["1999", "... only the first 2000 prints are shown"]);
  });

  test("text in a table stays text", async () => {
    const cell = `import { showTable } from "./show"; showTable([{ a: "<b>|*", b: 1234.5 }, { a: "x\\ny", b: 2 }])`;
    expect((await run(cell)).said.split("\n").slice(2)).toEqual(["| \\<b\\>\\|\\* | 1,234.50 |", "| x y | 2.00 |"]);
  });

  test("a kernel that ends is reported, not waited for", async () => {
    await expect(kernel.execute("process.exit()")).rejects.toThrow(KernelDied);
  });
});

test("a kernel refuses the notebooks of another copy of the course, whose files it would not run", async () => {
  const { ok, outputs } = await Kernel.during({ cwd: NOTEBOOKS, launcher }, (other) => other.execute("1"));
  expect([ok, wordsOf(outputs)]).toEqual([false, expect.stringContaining("npm run lab register")]);
});
