// The blocks and tests that a file declares, as jest-circus holds them.
import type { addEventHandler, getState } from "jest-circus";

export type Event = Parameters<Parameters<typeof addEventHandler>[0]>[0];
export type Block = ReturnType<typeof getState>["rootDescribeBlock"];
export type Test = Extract<Block["children"][number], { type: "test" }>;

/** The blocks around a test, outermost first, and then the test. */
export const lineOf = (node: Test | Block): (Test | Block)[] => (node.parent ? [...lineOf(node.parent), node] : []);

export const nameOf = (test: Test): string =>
  lineOf(test)
    .map(({ name }) => name)
    .join(" ");

/** Those that are neither skipped nor left to do. */
export const testsIn = (block: Block): Test[] =>
  block.children.flatMap((child) => {
    return child.mode === "skip" || child.mode === "todo" ? [] : child.type === "test" ? [child] : testsIn(child);
  });
