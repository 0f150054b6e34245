import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Subscriber } from "zeromq";
import { Kernel, KernelDied } from "../../../grader/student/lab/kernel.ts";
import { joined, wordsOf } from "../../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS } from "../../../grader/student/lab/places.ts";
import { studentRepo } from "./copy.ts";

const repo = studentRepo();
const cwd = path.join(repo.root, "experiments");
const launcher = path.join(repo.root, "notebooks", "kernel", "launch.js");
let kernel: Kernel;

beforeAll(async () => {
  mkdirSync(cwd);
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
  kernel = await Kernel.start({ cwd, launcher, env: { FORCE_COLOR: "1" } });
});
afterAll(() => kernel[Symbol.dispose]());

async function run(code: string) {
  const { ok, outputs } = await kernel.execute(code);
  return { ok, said: wordsOf(outputs).trim() };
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
    repo.write("trial/fresh.ts", "export const renamed = 43;");
    expect(await run(cell)).toEqual(fails("has no exported member 'fresh'"));
  });

  test("a burst of prints all arrive, in order, in few messages", async () => {
    const code = "for (let i = 0; i < 2000; i++) console.log(i);";
    await run("0"); // For a moment after an error, tslab turns requests away.
    const texts = [];
    for await (const { type, content } of kernel.request("execute_request", { code })) {
      if (type === "stream") texts.push(content.text);
      if (content.execution_state === "idle") break;
    }
    expect(texts.join("")).toBe(Array.from({ length: 2000 }, (_, line) => `${line}\n`).join(""));
    expect(texts.length).toBeLessThan(50);
  });

  test("a burst of other outputs all arrive, each after the prints before it", async () => {
    const cell = `import { say } from "./show"; for (let i = 0; i < 600; i++) { console.log(i); say("*" + i); }`;
    expect((await run(cell)).said.split(/\n+/)).toEqual(
      Array.from({ length: 600 }, (_, i) => [`${i}`, `*${i}`]).flat(),
    );
  });

  test("a shorthand property sees the current value of an earlier cell's variable", async () => {
    await run("let size = 3; const performance = 'mine';");
    expect(await run("size++; ({ size, performance })")).toEqual(says("{ size: 4, performance: 'mine' }"));
    expect(await run("({ size = 9 } = {} as { size?: number }); [size, performance]")).toEqual(says("[ 9, 'mine' ]"));
  });

  test("types are checked as in the project", async () => {
    const narrowing = `const why = (r: { ok: true } | { ok: false; why: string }) => (r.ok ? "" : r.why);
      why({ ok: false, why: "narrowed" })`;
    expect(await run(narrowing)).toEqual(says("narrowed"));
    expect(await run("const twice = (x) => 2 * x;")).toEqual(fails("implicitly has an 'any' type"));
  });

  test("output has no colour, which a white page would make hard to read", async () => {
    expect(wordsOf((await kernel.execute("7")).outputs)).toBe("7\n");
  });

  test("cells take today's language, and complete it", async () => {
    const cell = `const log: unknown[] = [];
      { using _ = { [Symbol.dispose]: () => void log.push("closed") }; }
      const loud = <T>(method: T, { name }: ClassMethodDecoratorContext) => (log.push(name), method);
      class Box { constructor(public n: number) {} @loud open() {} }
      const groups = Map.groupBy([3, 1, 2].toSorted(), (n) => n % 2);
      log.push(groups.getOrInsert(1, []).findLast(Boolean), new Set([1]).union(new Set([2])).size);
      log.push(...groups.keys().map((n) => n + new Box(5).n), ...(await Array.fromAsync([structuredClone(8)])));
      log.join()`;
    expect(await run(cell)).toEqual(says("closed,open,3,2,6,5,8"));
    expect(await run(`JSON.stringify([...Iterator.concat([JSON.rawJSON("1.0")])])`)).toEqual(says("[1.0]"));
    expect(await run("Math.sumPrecise([1])")).toEqual(fails("'sumPrecise' does not exist"));
    const answer = async (type: string, code: string) => {
      for await (const message of kernel.request(`${type}_request`, { code, cursor_pos: code.length })) {
        if (message.type === `${type}_reply`) return message.content;
      }
    };
    expect(await answer("complete", "groups.keys().toA")).toMatchObject({ matches: ["toArray"], cursor_start: 14 });
    expect((await answer("complete", "grou"))!.matches).toContain("groups");
    expect((await answer("inspect", "groups"))!.data).toEqual({ "text/plain": "const groups: Map<number, number[]>" });
  });

  test("an error names the line of its cell, even an earlier one", async () => {
    await run("interface B {\n  b: 1;\n}\nfunction raise() {\n  console.log(1,\n    JSON.parse('{'));\n}");
    expect((await run("raise()")).said).toMatch(/threw SyntaxError[^]*At line 6 of cell \[\d+\]\n +JSON.parse/);
    expect(await run("await 0;\n\nthrow new Error('late');")).toEqual(fails("At line 3 of this cell\n    throw new"));
    expect(await run("const fine = 1;\nfine.nope")).toEqual(fails("At line 2 of this cell\n    fine.nope"));
  });

  test("an error names the line of the TypeScript", async () => {
    expect(await run(`import { fail } from "../starter/trial/throws"; fail()`)).toEqual({
      ok: false,
      said: expect.stringMatching(
        /threw Error: no\s+At starter.trial.throws.ts:6\s+throw new Error\('no'\);\s+Called from line 1/,
      ),
    });
  });
});

test("the kernel outlives readers that come and go, as browser tabs do", async () => {
  const { ip, iopub_port } = kernel.connection;
  for (let round = 0; round < 4; round++) {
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

  test("imports start from the notebook's own folder, in either style, and may await", async () => {
    writeFileSync(
      path.join(cwd, "mine.ts"),
      `export enum Old { Style }; export const late = await Promise.resolve(2);`,
    );
    const cell = `import { Old } from "./mine"; import { late } from "./mine.ts";
      import { keeperOf, SecretKeeper } from "../starter/provided/guessing/index.js";
      const asked: SecretKeeper = keeperOf(1); [Old[0], late, asked.questionsAsked]`;
    expect(await run(cell)).toEqual(says("[ 'Style', 2, 0 ]"));
    expect(await run("import.meta.dirname")).toEqual(says(cwd));
  });

  test("showGame gives the variables and lines of a cell's own strategy, and where it lost the secret", async () => {
    const { said } = await run(`import { showGame } from "./guessing.ts";
      function hasty(keeper: SecretKeeper, low: number, top: number): number {
        for (top--; low < top; ) {
          const half = (low + top) >> 1;
          if (keeper.askIfGreater(half)) low = half + 1;
          else top = half - 1;
        }
        return low;
      }
      showGame(hasty, 0, 16, 11)`);
    expect(said).toMatch(/Q2 greater than 11\? no.*\n +line 5 +low 8 +top 15 +half 11\n/);
    expect(said).toContain("After Q2, top went from 15 to 10");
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
    expect(await run("await new Promise(setImmediate); for (;;) await 0;")).toEqual(fails("never ends?"));
    await run("allowSeconds(60)");
    expect(await run("Math.random === random")).toEqual(says("true"));
    const lines = (await run("for (let i = 0; i < 9000; i++) console.log(i);")).said.split("\n");
    expect(lines.slice(1999)).toEqual(["1999", "... only the first 2000 prints are shown"]);
  });

  test.each([
    ["a game", `import { showGame } from "./guessing"; showGame(spin, 0, 8, 1)`],
    ["a batch", `import { worstCase } from "./guessing"; worstCase(spin, 0, 8)`],
    ["a loop after an await", "await new Promise(setImmediate); await 0; spin()"],
    ["a wait", `await new Promise((wake) => { setTimeout(wake, 300); begun(); }); console.log("went on");`],
  ])("Stop ends %s, as nobody's error, and later cells print and fail as usual", async (name, code) => {
    const flag = path.join(cwd, name);
    const stopped = kernel.execute(`import { writeFileSync } from "node:fs";
      const begun = () => writeFileSync("${name}", ""), spin = (): number => { begun(); for (;;); }; ${code}`);
    while (!existsSync(flag)) await sleep(10);
    await sleep(30);
    kernel.child.kill("SIGINT");
    const { ok, outputs } = await stopped;
    expect([ok, outputs.map(({ data }) => joined(data?.["text/markdown"]))]).toEqual([
      false,
      [expect.stringContaining("**Stopped.**")],
    ]);
    expect((await run("console.log('heard'); throw new Error('seen')")).said).toMatch(
      /^heard\s+This cell threw Error: seen/,
    );
  });

  test("check shows the public checks' result, and names a filter that fits none", async () => {
    await run(`import { check } from "guesswork/notebook";`);
    expect(await run(`check("cp2/linear")`)).toEqual(
      says(expect.stringMatching(/linear is not written yet[^]*score: 0 of(?![^]*Promise)/)),
    );
    expect(await run(`await check("--watch")`)).toEqual(fails('"--watch"'));
  });

  test("a chart as a cell's value is drawn, with its words as alt text", async () => {
    const { outputs } = await kernel.execute(`import { lineChart } from "guesswork/notebook";
      const points = [1, 2].map((n) => [n, n * n]);
      lineChart({ title: '"<Squares>"', x: { label: "n" }, y: { label: "" }, curves: [{ name: "c", points }] })`);
    expect(joined(outputs[0].data!["text/html"]).slice(0, 200)).toContain(
      'alt="&#34;&#60;Squares&#62;&#34;&#10;c: from (1, 1) to (2, 4)" src="data:image/png;base64,iVBOR',
    );
  });

  test("a display that is updated, even by a later cell, keeps its place and its last form", async () => {
    const first = await kernel.execute(`import { newDisplay } from "tslab"; const bar = newDisplay(); bar.text("0%");`);
    expect(await run(`bar.text("100%")`)).toEqual(says(""));
    expect(wordsOf(first.outputs)).toBe("100%");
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
  using other = await Kernel.start({ cwd: NOTEBOOKS, launcher });
  const { ok, outputs } = await other.execute("1");
  expect([ok, wordsOf(outputs)]).toEqual([false, expect.stringContaining("npm run lab register")]);
});
