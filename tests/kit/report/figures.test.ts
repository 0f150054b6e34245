import {
  checksIn,
  distribution,
  hardestChecks,
  misconceptions,
  ranking,
} from "../../../grader/staff/report/page/figures.ts";

const outOf = (maxScore, ...scores) => scores.map((score) => ({ score, maxScore }));

test("no grade is not a zero, and only full marks or more reach the last band", () => {
  const grades = [...outOf(40, 0, 20, 39.99, 40, 44, null), null, ...outOf(0, 0)];
  expect(distribution(grades)).toEqual({
    bands: [1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 2],
    graded: 5,
    mean: expect.closeTo(71.995),
    median: 99.975,
  });
  expect(distribution(outOf(3, 2.1, 0.3))).toMatchObject({ bands: [0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0], median: 40 });
});

test("checks rank by mistakes seen, among the students who were graded on them, and one with none is left out", () => {
  const students = ["pbfpb", "pbfpt", "ptp-p", "pfufp"].map((statuses) => ({ statuses }));
  expect(hardestChecks(students, [0, 1, 2, 3, 4])).toEqual([
    { check: 2, graded: 3, failed: 2, blocked: 0, todo: 0 },
    { check: 1, graded: 4, failed: 1, blocked: 2, todo: 1 },
    { check: 3, graded: 3, failed: 1, blocked: 0, todo: 0 },
  ]);
});

test("a misconception counts each student once, and only in the chosen checks", () => {
  const student = (...pairs) => ({ mistakes: pairs.map(([check, label]) => ({ check, label })) });
  const students = [
    student([0, "a"], [1, "a"], [2, "a"]),
    student([0, "b"], [3, "a"]),
    student([1, "b"]),
    student([1, "b"]),
  ];
  expect(misconceptions(students, [0, 1, 2])).toMatchObject([
    { label: "b", students: 3, example: { check: 1 } },
    { label: "a", students: 1 },
  ]);
  expect(checksIn({ checks: [{ id: "cp1/a" }, { id: "cp10/a" }] }, "cp1")).toEqual([0]);
});

test("the lowest figure leads, and a tie shares its rank", () => {
  const students = [10, 5.31, 9, 5.31 + 1e-12].map((figure, id) => ({ id, figures: [{ check: 1, figure }] }));
  const ranks = ranking([...students, { id: 4, figures: [{ check: 0, figure: 1 }] }], 1);
  expect(ranks.map(({ rank, students }) => [rank, ...students.map(({ id }) => id)])).toEqual([
    [1, 1, 3],
    [3, 2],
    [4, 0],
  ]);
});
