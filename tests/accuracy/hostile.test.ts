import { gradeHostile, JUDGED } from "../kit/judges/hostile.ts";

test("no value that student code returns, throws or passes on breaks a judge", async () => {
  const { faults, judges, labels } = await gradeHostile(150, 2);
  expect(faults).toEqual([]);
  // The values did reach every judge.
  expect(JUDGED.filter((file) => !judges.has(file))).toEqual([]);
  expect(labels).not.toContain("syntax-error");
  expect(labels.size).toBeGreaterThan(20);
}, 1_200_000);
