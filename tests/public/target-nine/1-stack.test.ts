import { check, type Work } from "guesswork";
import {
  brokenLooks,
  expectEach,
  isLinked,
  lastInFirstOut,
  type Script,
  script,
  stack,
  stackInside,
  without,
} from "../../../grader/units/target-nine/judge/index.ts";

const ORDER = "nine/stack/order";
const EMPTY = "nine/stack/empty";

/** A wrong `size` or `peek` has lost its points at the first check, so the others are tried without it. */
async function follows(work: Work, scripts: Script[]): Promise<void> {
  await expectEach(work, stack, without(await brokenLooks(work), scripts), lastInFirstOut);
}

check(ORDER, "Stack gives back the last item first", { points: 3 }, (work) => {
  const scripts = [
    script("push 1, size, peek, pop, size"),
    script("push 1, push 2, size, peek, peek, size, pop, peek, size, pop"),
    script("push 2, push 3, push 1, pop, push 4, size, pop, pop, pop, size"),
    script("push 7, push 7, push 7, size, pop, pop, size, pop"),
    script("push 1, pop, push 2, push 3, size, pop, peek"),
  ];
  return expectEach(work, stack, scripts, lastInFirstOut);
});

check(EMPTY, "an empty Stack gives undefined, and goes on working", { points: 1, needs: ORDER }, (work) => {
  const scripts = [
    script("size, peek, pop, size"),
    script("pop, pop, push 1, size, pop"),
    script("push 1, pop, peek, pop, size, push 2, size, pop, pop"),
  ];
  return follows(work, scripts);
});

check("nine/stack/items", "Stack holds items of any kind", { points: 1, needs: ORDER }, (work) => {
  const items = ["0", '""', "false", "null", "undefined", '"text"', "[9,9]", '{"cell":4}'];
  const scripts = items.map((item) => script(`push 1, push ${item}, size, peek, pop, size, pop`));
  return follows(work, scripts);
});

check("nine/stack/separate", "each Stack has its own items", { points: 1, needs: EMPTY }, (work) => {
  const scripts = [script("push 1, other.size, other.peek, other.push 2, size, pop, other.size, other.pop")];
  return follows(work, scripts);
});

check("nine/stack/links", "Stack is built from links", { points: 1.5, needs: ORDER }, async (work) => {
  if (await work.failureOf(ORDER)) await follows(work, [script("push 1, push 2, size, peek, pop, pop")]);
  const scripts = [script("push 1, push 2, push 3, push 4, push 5")];
  return expectEach(work, stackInside, scripts, isLinked);
});
