import { type Driver, type Failure, fault, type Mistake, show, type Subject, type Tried, type Work } from "guesswork";
import { STACK } from "./mistakes.ts";
import { callText, pack, type Packed, resultsOf, type Script, type Step, story } from "./script.ts";

/** An item is written as JSON, or as undefined. It is reported by that text only if it is the very one that was pushed. */
const follow: Driver<Packed[][]> = (tools, scripts) => {
  const items = new Map<string, unknown>([["undefined", undefined]]);
  for (const steps of scripts)
    for (const [, , text] of steps) if (text && !items.has(text)) items.set(text, JSON.parse(text));
  const texts = new Map([...items].map(([text, item]) => [item, text]));
  const Stack = tools.load<new () => Record<string, (item?: unknown) => unknown>>("target-nine/stack.ts", "Stack");
  for (const steps of scripts) {
    const stacks = [new Stack()];
    const results = steps.map(([object, call, text]) => {
      const stack = (stacks[object] ??= new Stack());
      if (call === "push") return (stack.push(items.get(text)), 0);
      const result = stack[call]();
      return call === "size" ? result : (texts.get(result) ?? [result]);
    });
    tools.report({ results });
  }
};

const OPENING = "const stack = new Stack()";

export const stack: Subject<Script> = {
  name: "Stack",
  file: "target-nine/stack.ts",
  run: (work, scripts) =>
    work.run(
      "Stack",
      follow,
      scripts.map(({ steps }) => steps.map(pack)),
    ),
  describe: ({ steps }) => [OPENING, ...steps.map((step) => callText("stack", step))].join("\n"),
};

function resultText({ call }: Step, result: unknown): string {
  if (call === "size") return show(result);
  return typeof result === "string" ? result.slice(0, 40) : show(Array.isArray(result) ? result[0] : result);
}

function diagnose(done: Step[], held: string[], result: unknown): Mistake {
  const { call } = done[done.length - 1];
  if (done.some(({ other }) => other)) return STACK.shared;
  if (done.some(({ argument }) => /^(0|""|false|null|undefined)$/.test(argument))) return STACK.falsy;
  if (call === "size") return STACK.wrongSize;
  if (held.length === 0) return STACK.notEmpty;
  if (result === "undefined") return STACK.lostItem;
  const isCopy =
    Array.isArray(result) && show(result[0]) === show(held[0] === "undefined" ? undefined : JSON.parse(held[0]));
  return isCopy ? STACK.copies : STACK.wrongItem;
}

/** `size` or `peek`, if the first check found it wrong. */
export async function brokenLooks(work: Work): Promise<string[]> {
  const failure = await work.failureOf("nine/stack/order");
  return failure ? [failure.mistake === STACK.wrongSize ? "size" : "peek"] : [];
}

export function lastInFirstOut(tried: Tried<Script>): Failure | undefined {
  const { steps } = tried.given;
  const results = resultsOf(tried);
  const piles: string[][] = [[], []];
  for (const [at, step] of steps.entries()) {
    const held = piles[Number(step.other)];
    if (step.call === "push") {
      held.unshift(step.argument);
      continue;
    }
    const expected = step.call === "size" ? held.length : (held[0] ?? "undefined");
    if (results[at] !== expected) {
      const done = steps.slice(0, at + 1);
      const outcome = (one: Step, i: number): string =>
        `gave ${resultText(one, results[i])}${i === at ? `   <- should be ${expected}` : ""}`;
      const told = story(
        OPENING,
        done.map((one, i) => [callText("stack", one), one.call === "push" ? "" : outcome(one, i)]),
      );
      const mistake = diagnose(done, held, results[at]);
      return fault(tried, mistake, `Stack ${mistake.summary}.`, {
        ...told,
        nearMiss: step.call !== "pop" || undefined,
      });
    }
    if (step.call === "pop") held.shift();
  }
  return undefined;
}
