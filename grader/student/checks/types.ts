import { problemFailure } from "./crashes";
import { check } from "./declare";
import { CheckFailed, NOT_WRITTEN } from "./failure";

interface TypesOptions {
  points: number;
  /** These files, and all that they import. */
  files: string[];
  /** Untouched stubs have no type errors either, so the code behind at least one of these checks must be written. */
  onceWritten: string[];
}

/** Declares a checkpoint's type check. */
export function checkTypes(checkpoint: string, { points, files, onceWritten }: TypesOptions): void {
  check(`${checkpoint}/types`, "the code has no type errors", { points }, async (work) => {
    expect(work.problems(files)).toKeep((problems) => {
      return problems.length > 0 ? problemFailure(problems.slice(0, 5), work) : undefined;
    });
    const absent = [];
    for (const id of onceWritten) {
      const failure = await work.failureOf(id);
      if (!failure || (failure.mistake !== NOT_WRITTEN && !/^(missing|unreadable)-/.test(failure.mistake.label)))
        return;
      absent.push(failure);
    }
    throw new CheckFailed(absent[0]);
  });
}
