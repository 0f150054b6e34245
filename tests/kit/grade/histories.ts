// Random terms of pushes, collections, regrades and changes to the course file.
import * as fc from "fast-check";
import { checks, day, DEADLINES, folder, POLICY, scoring, term } from "./term.ts";

const score = fc.constantFrom(0, 40, 90, 100);
const event = fc.oneof(
  { weight: 3, arbitrary: fc.record({ push: score, dated: fc.constantFrom(0, 0, 0, -5, 400) }) },
  { weight: 1, arbitrary: fc.record({ writeUp: score }) },
  { weight: 3, arbitrary: fc.record({ collect: fc.constantFrom("none", "none", "time", "withdrawn", "late") }) },
  { weight: 1, arbitrary: fc.record({ most: fc.constantFrom(70, 100) }) },
  { weight: 1, arbitrary: fc.record({ extension: fc.constantFrom(0, 1, 4) }) },
);
const history = fc.array(fc.tuple(fc.constantFrom(0.3, 0.7, 1.6), event), { minLength: 5, maxLength: 12 });

async function play(events, isRepo: boolean) {
  const t = term();
  checks.most = 100;
  let [now, pushedAt, files] = [-2.55, -3, scoring(0)];
  if (isRepo) t.commit(-3, files);
  const collect = (word) => (isRepo ? t.collect(now, word) : t.hand(now, folder(files, word)));
  const collectedOnTime = new Set<string>();
  let word = {};
  for (const [gap, event] of [...events, [0.3, { collect: "none" }]]) {
    now += gap;
    if ("push" in event || "writeUp" in event) {
      files = { ...files, ...("push" in event ? scoring(event.push) : { "writeup.md": String(event.writeUp) }) };
      pushedAt = now;
      if (isRepo) t.commit(now + (event.dated ?? 0), files);
    } else if ("collect" in event) {
      const words = { time: { submitted: day(pushedAt) }, withdrawn: { submitted: null }, late: { late: !isRepo } };
      await collect((word = words[event.collect] ?? word));
      if (now < 0) collectedOnTime.add(files["guessing/binary.ts"]);
    } else if ("most" in event) checks.most = event.most;
    else t.setCourse(`${DEADLINES}${POLICY}extensions: {ada: {cp2: 2026-02-${8 + event.extension} 23:59}}`);
  }

  const grade = () => t.record().checkpoints.map(({ final, penalty, attempts }) => [final, penalty, attempts.length]);
  const before = grade();
  for (const again of [() => ((now += 3), collect(word)), t.regrade, t.marks]) {
    await again();
    expect(grade()).toEqual(before);
  }
  const { readKeptWork } = await import("../../../grader/staff/records/kept-work.ts");
  for (const { work, penalty, final } of t.record().checkpoints[0].attempts) {
    const text = String(readKeptWork(t.flags.out, work).contents.get("guessing/binary.ts"));
    if (collectedOnTime.has(text)) expect([penalty, final]).toEqual([0, Math.min(checks.most, Number(text))]);
  }
}

/** An honest student's grade is the same for every choice of days on which to collect. */
async function compare(pushes: [number, number][], days: number[]) {
  const [often, once] = [term(), term()];
  const steps = [
    ...pushes.map(([when, score], index) => ({ when: when + index / 100, score })),
    ...days.map((when) => ({ when })),
  ];
  often.commit(-9, scoring(0));
  for (const { when, score } of steps.sort((a, b) => a.when - b.when)) {
    if (score === undefined) await often.collect(when);
    else often.commit(when, scoring(`${score} // ${when}`));
  }
  await often.collect(10);
  await once.collect(10, { repo: often.repo });
  expect(often.total()).toBe(once.total());
}

export function testHistories(runs: { folders: number; repos: number }) {
  const TIME = 600_000;
  test.each([
    ["folder", runs.folders],
    ["repo", runs.repos],
  ])(
    "in any history of a %s, one more grade, regrade or marks changes nothing, and work collected on time has no penalty",
    (kind, numRuns) =>
      fc.assert(
        fc.asyncProperty(history, (events) => play(events, kind === "repo")),
        { seed: 12, numRuns },
      ),
    TIME,
  );

  const pushes = fc.array(fc.tuple(fc.constantFrom(-1.5, -0.5, 0.3, 0.6, 1.5, 2.5, 4.5), score), {
    minLength: 2,
    maxLength: 4,
  });
  const days = fc.subarray([-1, 0, 1, 2, 3, 5], { minLength: 1, maxLength: 4 });
  test(
    "on which days a repo is collected changes no grade",
    () => fc.assert(fc.asyncProperty(pushes, days, compare), { seed: 12, numRuns: runs.repos }),
    TIME,
  );
}
