// The blocks and tests that a file declares, as jest-circus holds them.
import type { Circus } from "@jest/types";

export type Block = Circus.DescribeBlock;
export type Test = Circus.TestEntry;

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
