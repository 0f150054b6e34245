// The grader as a classifier, measured on each unit's right and wrong programs.
// GUESSWORK_SEEDS=20 tries more seeds, GUESSWORK_FIGURES=1 prints the figures, and jest's -t picks a unit.
import { type CheckResult, type Graded, totals } from "../../grader/engine/results.ts";
import type { SampleProgram, WrongProgram } from "../programs/program.ts";
import { requireExports, showFigures, unitsWith } from "./corpus-support.ts";
import { gradeVariants, lost } from "../kit/support/grade.ts";

const SEEDS = Number(process.env.GUESSWORK_SEEDS ?? 2);
if (!Number.isInteger(SEEDS) || SEEDS < 1) throw new Error("GUESSWORK_SEEDS must be a whole number, at least 1.");
const PATIENCE_FOR_A_SEED = 600_000;

const hasHint = (check: CheckResult) => /^Hint: /m.test(check.message);
const failures = (graded: Graded) => graded.checks.filter((check) => check.status === "failed");

const corpora = await unitsWith<{ right: SampleProgram[]; wrong: WrongProgram[] }>("index.ts", ["right", "wrong"]);

test("a unit whose export is misnamed is refused", () => {
  expect(() => requireExports("index.ts", { right: [1], wrongs: [1] }, ["right", "wrong"])).toThrow(
    "must export wrong",
  );
});

/** The function that a check is about. `possible` and `measure` each hold two. */
function functionOf({ id }: CheckResult) {
  const [, name, part = ""] = id.split("/");
  return name === "possible" || part === "better" ? `${name}/${part.replace("-hidden", "")}` : name;
}
const faulty = (graded: Graded) => [...new Set(lost(graded).map(functionOf))].filter((name) => name !== "types");

/** The share of its function's points that a program lost, over all the checkpoints. A bonus has none to lose. */
function shareLost(graded: Graded): number[] {
  const { score, maxScore } = totals(graded.checks.filter((check) => faulty(graded).includes(functionOf(check))));
  return maxScore > 0 ? [1 - score / maxScore] : [];
}

describe.each(corpora)("$name", ({ name, checkpoints, right, wrong }) => {
  const programs = [...right, ...wrong];
  /** A program's result under each seed. */
  const results = new Map(programs.map((program) => [program, [] as Graded[]]));

  /** What `find` has against these programs under any seed, each complaint once. */
  function complaints<Program extends SampleProgram>(
    among: Program[],
    find: (graded: Graded, program: Program) => string[],
  ) {
    return among.flatMap((program) => {
      const found = new Set(results.get(program)!.flatMap((graded) => find(graded, program)));
      return found.size > 0 ? [`${program.name}: ${[...found].join("; ")}`] : [];
    });
  }

  const rejected = () => complaints(right, (graded) => lost(graded).map(({ id, message }) => `${id}: ${message}`));
  const missed = () => complaints(wrong, (graded) => (lost(graded).length > 0 ? [] : ["passed every check"]));
  const unsteady = () =>
    complaints(programs, (graded, program) => {
      const [first] = results.get(program)!;
      return graded.checks.filter(({ status }, at) => status !== first.checks[at].status).map(({ id }) => id);
    });
  const withoutOwnHint = () =>
    complaints(wrong, (graded, { labels: [best] }) => {
      if (failures(graded).some((check) => check.label === best && hasHint(check))) return [];
      return [`no hint for ${best}, among [${failures(graded).map(({ label }) => label)}]`];
    });
  // A failure with no hint states only what was seen, so it cannot be false.
  const withFalseHint = () =>
    complaints(wrong, (graded, { labels }) =>
      failures(graded)
        .filter((check) => hasHint(check) && !labels.includes(check.label!))
        .map(({ id, label }) => `${label} at ${id}`),
    );

  const shares = () => wrong.flatMap((program) => shareLost(results.get(program)![0])).sort((a, b) => a - b);
  const median = () => shares()[shares().length >> 1];
  const losing = (from: number, to: number) =>
    shares().filter((share) => share > from + 1e-9 && share <= to + 1e-9).length;

  beforeAll(async () => {
    const variants = programs.map(({ files }) => files);
    for (let seed = 1; seed <= SEEDS; seed++) {
      const grades = await gradeVariants(variants, { checkpoints, seed: `corpus seed ${seed}` });
      programs.forEach((program, at) => results.get(program)!.push(grades[at]));
    }
    showFigures(`The corpus of ${name}, under ${SEEDS} seeds`, {
      "right programs with full marks": `${right.length - rejected().length} of ${right.length}`,
      "wrong programs caught": `${wrong.length - missed().length} of ${wrong.length}`,
      "with the hint for their own mistake": `${wrong.length - withoutOwnHint().length} of ${wrong.length}`,
      "with a false hint": withFalseHint().length,
      "median share of the function's points lost": `${Math.round(100 * median())}%`,
      "losing up to a quarter, up to half, more, and all": [
        losing(0, 0.25),
        losing(0.25, 0.5),
        losing(0.5, 0.99),
        losing(0.99, 1),
      ].join(", "),
      "programs whose result depends on the seed": unsteady().length,
    });
  }, SEEDS * PATIENCE_FOR_A_SEED);

  test("no two programs share a name or their files", () => {
    expect(new Set(programs.map(({ name }) => name)).size).toBe(programs.length);
    expect(new Set(programs.map(({ files }) => JSON.stringify(files))).size).toBe(programs.length);
  });

  test("the grader never breaks", () => {
    const faults = complaints(programs, ({ status, checks }) =>
      status === "graded" ? [] : [status, ...checks.flatMap(({ detail }) => detail ?? [])],
    );
    expect(faults).toEqual([]);
  });

  test("every right program gets full marks", () => expect(rejected()).toEqual([]));

  test("every wrong program loses points, or a bonus", () => expect(missed()).toEqual([]));

  if (name !== "dungeon") {
    test("no program loses points on a second function", () => {
      expect(complaints(wrong, (graded) => (faulty(graded).length > 1 ? faulty(graded) : []))).toEqual([]);
    });

    test("the median program loses at most half of its function's points", () =>
      expect(median()).toBeLessThanOrEqual(0.5));

    test.each(checkpoints)("one mistake gives one message in %s", (checkpoint) => {
      const told = (graded: Graded) =>
        failures(graded).flatMap(({ id }) => (id.startsWith(`${checkpoint}/`) && !id.endsWith("/types") ? id : []));
      expect(complaints(wrong, (graded) => (told(graded).length > 1 ? told(graded) : []))).toEqual([]);
    });
  }

  test("each check's status is the same under every seed", () => expect(unsteady()).toEqual([]));

  test("at least 90% of the wrong programs get the hint for their own mistake", () => {
    const without = withoutOwnHint();
    expect(without.length > wrong.length / 10 ? without : []).toEqual([]);
  });

  test("no wrong program gets a hint that is false for it", () => expect(withFalseHint()).toEqual([]));
});
