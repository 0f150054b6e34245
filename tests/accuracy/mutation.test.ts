// Do the checks notice every small change to the solutions? The dungeon has no code to change.
// GUESSWORK_FIGURES=1 prints the figures, and jest's -t picks a unit.
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { KIT } from "../../grader/here.ts";
import type { Graded } from "../../grader/engine/results.ts";
import { showFigures, unitsWith } from "./corpus-support.ts";
import { type Mutant, mutantsOf } from "../../grader/staff/author/audit-mutants.ts";
import { scratch } from "../kit/support/cli.ts";
import { gradeVariants, lost } from "../kit/support/grade.ts";

/** A type error says nothing about whether the checks see what the code does. */
const isKilled = (graded: Graded) => lost(graded).some(({ id }) => !id.endsWith("/types"));

test("the mutator makes each kind of change, and leaves types and text alone", () => {
  const file = path.join(scratch(), "sample.ts");
  writeFileSync(file, `function f(n: number, s: "1"): 1 | void { if (n < 1) g(s, Math.floor(n)); }`);
  expect(mutantsOf([file]).map(({ description }) => description.replace("sample.ts, f: ", ""))).toEqual([
    "n < 1 -> !(n < 1)",
    "if (n < 1) g(s, Math.floor(n)); -> dropped",
    "n < 1 -> n <= 1",
    "n < 1 -> n > 1",
    "n < 1 -> n < 2",
    "n < 1 -> n < 0",
    "g(s, Math.floor(n)); -> dropped",
    "Math.floor -> Math.ceil",
    "Math.floor(n) -> Math.floor(n + 1)",
    "Math.floor(n) -> Math.floor(n - 1)",
  ]);
});

describe.each(await unitsWith<{ survivors: Record<string, string> }>("survivors.ts", ["survivors"], ["dungeon"]))(
  "$name",
  (unit) => {
    let mutants: Mutant[];
    let unchanged: Graded;
    let grades: Graded[];
    let survived: string[];

    beforeAll(async () => {
      const folder = path.join(KIT, "solutions", unit.name);
      const files = readdirSync(folder).filter((file) => file.endsWith(".ts"));
      mutants = mutantsOf(
        files.map((file) => path.join(folder, file)),
        [
          ["askIfEqual", "askIfGreater"],
          ["undo", "redo"],
        ],
      );
      const variants = mutants.map(({ file, source }) => ({ [`${unit.name}/${path.basename(file)}`]: source }));
      [unchanged, ...grades] = await gradeVariants([{}, ...variants], { checkpoints: unit.checkpoints });
      survived = mutants.filter((_, at) => !isKilled(grades[at])).map(({ description }) => description);
      showFigures(`The mutants of ${unit.name}`, {
        killed: `${mutants.length - survived.length} of ${mutants.length}`,
        "survivors that are right programs": survived.filter((mutant) => mutant in unit.survivors).length,
        "other survivors": survived.filter((mutant) => !(mutant in unit.survivors)).length,
      });
    });

    test("a kill is the change's doing: the solutions pass, every mutant parses, and the grader never breaks", () => {
      expect(lost(unchanged)).toEqual([]);
      const parses = ({ source }: Mutant) =>
        !ts.transpileModule(source, { reportDiagnostics: true }).diagnostics?.length;
      const spoilt = mutants.filter((mutant, at) => !parses(mutant) || grades[at].status !== "graded");
      expect(spoilt.map(({ description }) => description)).toEqual([]);
    });

    test("every survivor is listed as a right program", () => {
      expect(survived.filter((mutant) => !(mutant in unit.survivors))).toEqual([]);
    });

    test("every mutant that is listed as a right program exists and survives", () => {
      expect(Object.keys(unit.survivors).filter((mutant) => !survived.includes(mutant))).toEqual([]);
    });
  },
);
