import { CheckFailed, type Driver, type Failure, type Work } from "guesswork";
import { CONSTANTS } from "../constants.ts";
import { normalKey } from "../secrets.ts";

const FILE = "dungeon/answers.ts";

/** What a student wrote in answers.ts. */
export interface Sheet {
  path: string;
  /** The constants that the file exports. */
  values: Map<string, unknown>;
  /** The key as it is compared, or "". */
  key: string;
}

/** A constant's text. A user name may be all digits, so a number will do. */
export const textIn = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value).slice(0, 200).trim() : "";

const reportConstants: Driver<{ file: string; names: string[] }> = ({ load, report }, { file, names }) => {
  for (const name of names) report(load(file, name));
};

function withAdvice(failure: Failure): Failure {
  const { label } = failure.mistake;
  const advice = (hint: string): Failure => ({ ...failure, mistake: { ...failure.mistake, hint } });
  if (label === "conflict-markers") {
    return advice(
      "between <<<<<<< and ======= is your line, and from there to >>>>>>> is the update's. Make one line of them, with " +
        "the update's name and your answer, and delete the three marker lines. npm run doctor names the step after that.",
    );
  }
  if (label !== "syntax-error" && label !== "throws") return failure;
  return advice('the key and each answer go between straight quotes, on one line: export const KEY = "ada";');
}

async function readSheet(work: Work): Promise<Sheet> {
  const path = work.pathOf(FILE);
  const values = new Map<string, unknown>();
  // A run ends at a constant that is not exported, and the next goes on from the one after it.
  for (let names = ["KEY", ...Object.values(CONSTANTS).flat()]; names.length > 0;) {
    const { reports, crash, failure } = await work.run(path, reportConstants, { file: FILE, names });
    if (failure && crash?.cause !== "no-export") throw new CheckFailed({ file: FILE, ...withAdvice(failure) });
    reports.forEach((value, index) => values.set(names[index], value));
    names = names.slice(reports.length + 1);
  }
  const key = normalKey(textIn(values.get("KEY")));
  if (key) work.notes.personal = { ...work.notes.personal, "dungeon key": key };
  return { path, values, key };
}

/** The check fails, and says why, if the file cannot be run. */
export const sheetOf = (work: Work): Promise<Sheet> => work.once(FILE, () => readSheet(work));
