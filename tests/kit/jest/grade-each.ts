// Run in an instructor's repo: grades the submissions on its standard input, and prints the results.
import "../../../grader/start.js";
import { readFileSync } from "node:fs";
import { Grader } from "../../../grader/engine/grader.ts";
import { UsageError } from "../../../grader/engine/usage-error.ts";
import { loadSuite } from "../../../grader/jest/suite.ts";
import { project } from "../../../grader/project.ts";

const results = {};
for (const [name, submissions] of Object.entries<Record<string, string>>(JSON.parse(readFileSync(0, "utf8")))) {
  try {
    await using grader = new Grader(await loadSuite(project, { checkpoints: [name], seed: "a test seed" }));
    results[name] = {};
    for (const [who, code] of Object.entries(submissions)) {
      const contents = new Map([[`${name}/code.ts`, Buffer.from(code)]]);
      results[name][who] = (await grader.grade({ contents, refused: new Map() })).checks;
    }
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    results[name] = error.message;
  }
}
const reached = Reflect.get(globalThis, "reached") ?? Reflect.get({}, "reached") ?? Reflect.get([], "reached");
console.log(JSON.stringify({ ...results, reached }));
