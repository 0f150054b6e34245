import path from "node:path";
import { type Course, defaultCourse } from "../../../grader/staff/course/course.ts";
import { readTimes } from "../../../grader/staff/publish/gradescope/metadata.ts";
import { asText, graded } from "../../../grader/staff/publish/gradescope/results.ts";
import { scratch } from "../support/cli.ts";
import { DUE, metadata, resultsSchema, seenByStudent } from "./container.ts";
import { write } from "./support.ts";

const folder = scratch();
const course: Course = {
  ...defaultCourse(),
  timeZone: "America/Los_Angeles",
  deadlines: { cp2: "2020-01-01T00:00:00Z" },
  late: { percentPerDay: 10, graceMinutes: 0, mostDays: 3 },
  extensions: [{ student: "Grace", checkpoint: "cp2", until: "2026-09-27T23:59:59.999-07:00" }],
};

function resultsOf(given: object, hiddenScore = 10) {
  const check = { title: "", bonus: false, message: "", status: "passed" } as const;
  const checks = [
    { ...check, id: "cp2/open", hidden: false, score: 30, maxScore: 30 },
    { ...check, id: "cp2/held", hidden: true, score: hiddenScore, maxScore: 10, figure: hiddenScore },
  ];
  write(folder, { "metadata.json": JSON.stringify(given) });
  const times = readTimes(path.join(folder, "metadata.json"), course, "cp2");
  return resultsSchema.parse(JSON.parse(asText(graded(checks, course, times))));
}

const TWO_DAYS_LATE = "2026-09-27T09:00:00.000000-07:00";
const extended = { assignment: { due_date: "2026-09-26T23:59:00.000000-07:00" } };

test.each([
  ["at Gradescope's due date, whatever the course file's is", metadata(DUE), 40],
  ["a minute late, in another zone", metadata("2026-09-26T07:00:00.000000+00:00"), 36],
  ["on the second day", metadata(TWO_DAYS_LATE), 32],
  ["past the last day", metadata("2026-09-29T00:00:00.000000-07:00"), 0],
  ["with an extension in Gradescope", metadata(TWO_DAYS_LATE, [extended]), 36],
  ["with a partner who has one", metadata(TWO_DAYS_LATE, [{}, extended]), 36],
  ["with an extension in the course file", metadata(TWO_DAYS_LATE, [{ sid: "Grace" }]), 40],
  [
    "under the name of someone who has one",
    metadata(TWO_DAYS_LATE, [{ name: "Grace", email: "grace@example.invalid", sid: 7 }]),
    32,
  ],
  ["as the staff's own trial, which has no users", metadata(TWO_DAYS_LATE, []), 32],
])("40 points submitted %s", (_, given, score) => {
  const results = resultsOf(given);
  expect(results.score).toBe(score);
  expect(results.tests.reduce((total, one) => total + (one.score ?? 0), 0)).toBe(score);
});

test("a late student is told the share that it costs, which gives no hidden score away", () => {
  const [full, none] = [10, 0].map((hiddenScore) => seenByStudent(resultsOf(metadata(TWO_DAYS_LATE), hiddenScore)));
  expect(full.output).toContain("submitted 2026-09-27 09:00 America/Los_Angeles: 2 days late, which costs 20%");
  expect(none).toEqual(full);
});
