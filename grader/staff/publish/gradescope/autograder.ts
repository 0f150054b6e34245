// What an autograder zip holds: the code that grading one checkpoint loads, and no more.
import { assignmentsFor } from "../../../engine/project.ts";
import { project } from "../../../project.ts";
import type { Course } from "../../course/course.ts";
import { type Import, isCode, withImports } from "../imports.ts";
import { asJson, type Files, inKit, listKit, readKitFile } from "../kit-files.ts";
import { packageFiles } from "../packages.ts";
import { asText, notGraded } from "./results.ts";

const HERE = "grader/staff/publish/gradescope";
export const SCRIPTS = ["setup.sh", "run_autograder"];

/** `course` sets the one checkpoint to grade. */
export function autograder(course: Course, plans: Files): Files {
  const graded = assignmentsFor(project, course.checkpoints);
  // The stubs say which of a student's files are read.
  const places = graded.flatMap(({ name }) => [`starter/${name}`, `tests/public/${name}`, `tests/hidden/${name}`]);
  // Every unit is declared, since a submission is recognised by any unit's files.
  const units = project.assignments.filter(({ builtIn }) => builtIn && graded.some((one) => one.builtIn));
  const data = units.filter((one) => graded.includes(one)).flatMap(({ name }) => listKit(`grader/units/${name}`));
  const roots = [
    ...["grader/start.js", `${HERE}/run.ts`, "grader/engine", "starter/provided", ...places.filter(inKit)].flatMap(
      listKit,
    ),
    ...units.map(({ name }) => `grader/units/${name}/unit.ts`),
    ...data.filter((file) => !isCode(file)),
  ];
  // What a unit loads lazily is its commands: games, plots and notebooks.
  const follows = ({ when }: Import, from: string): boolean =>
    when === "always" || (when !== "never" && !from.startsWith("grader/units/"));
  const { files, packages } = withImports(roots, follows);
  return new Map([
    ...SCRIPTS.map((script) => [script, readKitFile(`${HERE}/${script}`)] as const),
    ...packageFiles(packages, files),
    ["course.json", asJson({ ...course, file: undefined })],
    ["not-graded.json", Buffer.from(asText(notGraded()))],
    ...files,
    ...[...plans].filter(([file]) => places.some((place) => file.startsWith(`${place}/`))),
  ]);
}
