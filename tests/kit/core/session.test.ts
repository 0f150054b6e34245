import { withDeadline } from "../../../grader/engine/deadline.ts";
import { decode, encode } from "../../../grader/engine/sandbox/decode.ts";
import { Sandbox } from "../../../grader/engine/sandbox/sandbox.ts";
import { Stopped } from "../../../grader/engine/sandbox/session.ts";

const sandbox = new Sandbox();
const open = (steps = 100_000, answer?: (text: string) => string) =>
  sandbox.open({ program: new Map(), guest: "({ send }) => (code) => String(eval(code))", steps, answer });

test("a session keeps its state, and the next starts clean", async () => {
  {
    using session = await open();
    session.call("globalThis.n = 1; Promise.resolve().then(() => console.log(++n))");
    expect(session.call("n")).toBe("1");
    session.runJobs();
    expect([session.call("n"), session.takePrinted(), session.takePrinted()]).toEqual(["2", "2\n", ""]);
  }
  using next = await open();
  expect(next.call("typeof n")).toBe("undefined");
});

test("calls nest, and a stop inside cannot be caught at any level", async () => {
  using session = await open(100_000, (code) => {
    try {
      return session.call(code);
    } catch {
      return "caught";
    }
  });
  expect(session.call(`send('send("1") + 2') + 3`)).toBe("123");
  expect(() => session.call(`try { send("try { for (;;); } catch {}") } catch {}`)).toThrow(Stopped);
  expect(session.crash).toEqual({ cause: "endless" });
  expect(() => session.call("1")).toThrow(Stopped);
});

test("an error of the caller's comes back as it is", async () => {
  const error = new TypeError("ours");
  using session = await open(100_000, () => {
    throw error;
  });
  expect(() => session.call("try { send('') } catch {}")).toThrow(error);
  expect(session.crash).toBeUndefined();
});

test.each([
  "new Array(2 ** 32 - 1).includes(1)",
  "for (;;) new Uint8Array(1e6)",
  "const f = () => f(); for (;;) try { f() } catch {}",
  "let p = {}; for (let i = 0; i < 60; i++) p = new Proxy(p, p); p.x",
  "for (;;) (1).toLocaleString('de', {})",
])("%s is stopped, at the same step every time", async (code) => {
  const used = [];
  while (used.length < 2) {
    using session = await open();
    expect(() => session.call(code)).toThrow("endless");
    used.push(session.stepsUsed);
  }
  expect(used[0]).toBeGreaterThanOrEqual(100_000);
  expect(used[1]).toBe(used[0]);
});

test("a budget can be read and reset", async () => {
  using session = await open();
  for (let round = 0; round < 5; round++) {
    session.resetSteps();
    session.call("for (let i = 0; i < 30000; i++);");
    expect(session.stepsUsed).toBeGreaterThan(30_000);
  }
});

test("a call that is cut off from outside spoils neither its machine nor Node's own stack", async () => {
  {
    using session = await open(1e12);
    expect(withDeadline(20, () => session.call("for (;;);"))).toHaveProperty("cpuMs");
  }
  using next = await open(1e6);
  expect(next.call("const f = (n) => n && 1 + f(n - 1); f(7000)")).toBe("7000");
  const endless = (): number => 1 + endless();
  expect(endless).toThrow("Maximum call stack");
});

test("a function with thirty variables can recurse 7,000 deep", async () => {
  using session = await open(1e6);
  const variables = Array.from({ length: 30 }, (_, at) => `v${at} = n`);
  expect(session.call(`function f(n) { const ${variables}; return n && 1 + f(v29 - 1); } f(7000)`)).toBe("7000");
});

test("values that JSON would lose cross in both directions", async () => {
  const holes = Object.assign(new Array(3), { 1: undefined });
  const sent = [
    NaN,
    -Infinity,
    5n,
    holes,
    new Map([[{ $: "Set" }, new Set([new Date(1)])]]),
    Array.from({ length: 20 }, (_, n) => n / 3),
  ];
  const driver =
    "(tools, input) => { tools.report(input[0]); tools.report([1 / input[1], Object.assign([1], { toJSON: () => 2 })]) }";
  const { reports } = await sandbox.run({ program: new Map(), driver, input: encode([sent, -0]), steps: 1e5 });
  expect(reports.map(decode)).toEqual([sent, [-Infinity, [1]]]);
  expect(Object.keys((decode(reports[0]) as object[])[3])).toEqual(["1"]);
});
