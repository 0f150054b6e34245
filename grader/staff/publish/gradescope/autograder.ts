// What an autograder zip holds: the code that grading one checkpoint loads, and no more.
import { project } from "../../../project.ts";
import type { Course } from "../../course/index.ts";
import { importsOf, isCode } from "../imports.ts";
import { asJson, type Files, inKit, listKit, readKitFile } from "../kit-files.ts";
import { packageFiles } from "../packages.ts";
import { asText, notGraded } from "./results.ts";

const HERE = "grader/staff/publish/gradescope";
export const SCRIPTS = ["setup.sh", "run_autograder"];
/** jest is told of its files by path, so no import leads to them. */
const JEST = ["jest.config.js", "grader/student/checks/environment.ts", "grader/student/checks/suite.ts"];

/** `course` sets the one checkpoint to grade. */
export function autograder(course: Course): Files {
  const graded = project.assignments.filter((unit) =>
    unit.checkpoints.some(({ id }) => course.checkpoints.includes(id)),
  );
  const checks = graded.flatMap(({ name }) => [`tests/public/${name}`, `tests/hidden/${name}`]).filter(inKit);
  // Every unit is declared, since a submission is recognised by any unit's files.
  const declarations = project.assignments.map(({ name }) => `grader/units/${name}/unit.ts`);
  const data = graded.flatMap(({ name }) => listKit(`grader/units/${name}`)).filter((file) => !isCode(file));
  const whole = ["starter/provided", ...checks].flatMap(listKit);
  const wanted = new Set([`${HERE}/run.ts`, ...JEST, ...declarations, ...data, ...whole]);

  const files: Files = new Map();
  const packages = new Set<string>();
  for (const file of wanted) {
    const bytes = readKitFile(file);
    files.set(file, bytes);
    for (const { target, isFile, when } of importsOf(file, bytes)) {
      // What a unit loads lazily is its commands: games, plots and notebooks.
      if (when === "never" || (when === "lazy" && file.startsWith("grader/units/"))) continue;
      (isFile ? wanted : packages).add(target);
    }
  }
  return new Map([
    ...SCRIPTS.map((script) => [script, readKitFile(`${HERE}/${script}`)] as const),
    ...packageFiles("guesswork-autograder", packages),
    ["course.json", asJson({ ...course, file: undefined })],
    ["not-graded.json", Buffer.from(asText(notGraded()))],
    ["tsconfig.json", readKitFile("tsconfig.json")],
    ...files,
  ]);
}
