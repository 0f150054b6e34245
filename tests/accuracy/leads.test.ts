// The figures in docs/leads.md. The threshold was set on the seeds 1 to 20.
import { copiesAmong } from "../../grader/staff/leads/copies.ts";
import { authorsOf, copiedClass, kitFiles } from "../programs/copied-class.ts";

/** A lead is false unless it joins a copy and its original. It counts against each honest student in it. */
function measure(name, size, copiers, classes, only?) {
  const [missed, all] = [{}, { copies: 0, found: 0, honest: 0, accused: 0 }];
  for (let seed = 101; seed < 101 + classes; seed++) {
    const students = copiedClass(size, copiers, seed);
    const pairs = copiesAmong(authorsOf(students, only), kitFiles("starter")).map(({ authors }) => authors);
    const isTrue = ([a, b]) => students[b]?.copied?.from === a;
    const found = new Set(pairs.filter(isTrue).map(([, copier]) => copier));
    students.forEach(
      ({ copied }, at) => copied && !found.has(at) && (missed[copied.way] = (missed[copied.way] ?? 0) + 1),
    );
    all.copies += copiers;
    all.found += found.size;
    all.honest += size - copiers;
    all.accused += new Set(
      pairs.flatMap((pair) => (isTrue(pair) ? [] : pair)).filter((at) => at < size - copiers),
    ).size;
  }
  process.stdout.write(`${name}: ${JSON.stringify({ ...all, missed })}\n`);
  return { found: all.found / all.copies, accused: all.accused / all.honest };
}

test.each([
  [300, 36],
  [30, 6],
])(
  "in a class of %d, at least 95%% of copies are found, with false leads on at most 2%% of the honest",
  (size, copiers) => {
    const { found, accused } = measure(`${size} students`, size, copiers, 20);
    expect(found).toBeGreaterThanOrEqual(0.95);
    expect(accused).toBeLessThanOrEqual(0.02);
  },
);

test("with only the four short searches to go by, most copies are still found", () => {
  const { found, accused } = measure("300 students, cp2 alone", 300, 36, 20, /linear|binary|jump|lucky|middle/);
  expect(found).toBeGreaterThanOrEqual(0.85);
  expect(accused).toBeLessThanOrEqual(0.05);
});

test("a class of 3,000 has no more than 2% of false leads either", () => {
  const { found, accused } = measure("3000 students", 3000, 150, 2);
  expect(found).toBeGreaterThanOrEqual(0.9);
  expect(accused).toBeLessThanOrEqual(0.02);
});
