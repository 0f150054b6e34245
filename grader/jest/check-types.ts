import { problemFailure } from "../engine/marking/crashes.ts";
import { CheckFailed, NOT_WRITTEN, notWritten } from "../engine/marking/failure.ts";
import { checkpointOf } from "../engine/results.ts";
import { check } from "./declare.ts";

interface TypesOptions {
  points?: number;
  /** These files, and all that they import. By default, the checkpoint's. */
  files?: string[];
  /**
   * Untouched stubs have no type errors either, so the code behind at least one of these checks must be written. By
   * default, they are the checkpoint's other public checks, or with none, its hidden ones.
   */
  onceWritten?: string[];
}

/** Declares a checkpoint's type check. */
export function checkTypes(checkpoint: string, { points = 1, files, onceWritten }: TypesOptions = {}): void {
  const id = `${checkpoint}/types`;
  check(id, "the code has no type errors", { points }, async (work) => {
    const { checkpoints, all } = work.suite;
    const problems = work.problems(files ?? checkpoints.find((one) => one.id === checkpoint)?.files ?? []);
    expect(problems).toKeep(() => (problems.length > 0 ? problemFailure(problems.slice(0, 5), work) : undefined));
    const siblings = [...all.values()].filter((one) => checkpointOf(one) === checkpoint && one.id !== id && !one.bonus);
    const others = siblings.some((one) => !one.hidden) ? siblings.filter((one) => !one.hidden) : siblings;
    const absent = [];
    const ids = onceWritten ?? others.map((one) => one.id);
    for (const other of ids) {
      const failure = await work.failureOf(other);
      if (!failure || (failure.mistake !== NOT_WRITTEN && !/^(missing|unreadable)-/.test(failure.mistake.label)))
        return;
      absent.push(failure);
    }
    if (absent.length === 0) return;
    // This check is public, and a hidden one's failure can hold text that the student's code chose.
    throw new CheckFailed(all.get(ids[0])?.hidden ? notWritten("Your code") : absent[0]);
  });
}
