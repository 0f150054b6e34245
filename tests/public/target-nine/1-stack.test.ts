import { check } from "guesswork";
import {
  expectEach,
  isLinked,
  lastInFirstOut,
  script,
  stack,
  stackInside,
} from "../../../grader/units/target-nine/judge/index.ts";

const ORDER = "nine/stack/order";
const EMPTY = "nine/stack/empty";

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
  return expectEach(work, stack, scripts, lastInFirstOut);
});

check("nine/stack/items", "Stack holds items of any kind", { points: 1, needs: EMPTY }, (work) => {
  const items = ["0", '""', "false", "null", "undefined", '"text"', "[9,9]", '{"cell":4}'];
  const scripts = items.map((item) => script(`push 1, push ${item}, size, peek, pop, size, pop`));
  return expectEach(work, stack, scripts, lastInFirstOut);
});

check("nine/stack/separate", "each Stack has its own items", { points: 1, needs: EMPTY }, (work) => {
  const scripts = [script("push 1, other.size, other.peek, other.push 2, size, pop, other.size, other.pop")];
  return expectEach(work, stack, scripts, lastInFirstOut);
});

check("nine/stack/links", "Stack is built from links", { points: 1.5, needs: ORDER }, (work) => {
  const scripts = [script("push 1, push 2, push 3, push 4, push 5")];
  return expectEach(work, stackInside, scripts, isLinked);
});
