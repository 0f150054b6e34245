import { pushFeedback } from "../../../grader/staff/systems/push.ts";
import { git, write } from "../grade/support.ts";
import { COURSE, office, printed } from "./course.ts";
import { serverWith } from "./repos.ts";

test("feedback goes to each student's own repo, once, and changes nothing else there", async () => {
  const course = office({ "course.yaml": `${COURSE}byHand: { review: 10 }` });
  const { folder, common } = course;
  const roster = serverWith(folder, ["closed", "ada", "bo", "pair"]);
  git(folder, "init", "--bare", "empty.git");
  write(folder, { "roster.csv": `${roster}mate,pair.git\nempty,empty.git\ncopy,work\nnone,\n` });
  const inRepo = (id: string, ...args: string[]) => git(`${folder}/${id}.git`, ...args);
  // As some classroom tools do.
  inRepo("bo", "branch", "feedback");
  await course.grade("roster.csv");
  const refs = () => ["closed", "ada", "bo", "pair"].map((id) => inRepo(id, "show-ref")).join("\n");
  const run = (push: boolean) => printed(() => pushFeedback({ ...common, push }));

  const before = refs();
  expect(await run(false)).toMatch(/ada: .*ada.git[^]*Would push to 4 repos[^]*add --push/);
  expect(refs()).toBe(before);

  const said = await run(true);
  expect(process.exitCode).toBe(1);
  expect(said).toMatch(
    /closed.git \(archived\)\n.*it is a local folder.*\n.*it is empty.*\nNo repo: none\nPushed to 3 repos; 0 up/,
  );
  const others = (text: string) => text.split("\n").filter((line) => !line.endsWith("/feedback"));
  expect(others(refs())).toEqual(others(before));
  for (const id of ["ada", "bo"]) {
    expect(inRepo(id, "show", "feedback:FEEDBACK.txt")).toBe(
      course.bytes(`grades/feedback/${id}.txt`).toString().trim(),
    );
    expect(inRepo(id, "cat-file", "--batch-all-objects", "--batch").match(/Feedback for .*/g)).toEqual([
      `Feedback for ${id}`,
    ]);
  }
  expect(inRepo("pair", "show", "feedback:FEEDBACK.txt")).toMatch(/Feedback for mate and pair/);
  expect(inRepo("bo", "diff", "--name-only", "HEAD", "feedback")).toBe("FEEDBACK.txt");

  const sent = refs();
  expect(await run(true)).toMatch(/Pushed to 0 repos; 3 up to date; 3 refused/);
  expect(refs()).toBe(sent);

  write(folder, { "grades/marks/a.csv": "id,review\nada,7\n" });
  expect(await run(true)).toMatch(/Pushed to 1 repo; 2 up to date/);
  expect(inRepo("ada", "rev-list", "--count", "feedback")).toBe("2");
  process.exitCode = 0;
});

test("a team's repo gets nothing that is about one member, though the roster lists it in one row", async () => {
  const course = office({ "course.yaml": `${COURSE}byHand: { review: 10 }` });
  const { folder, common } = course;
  serverWith(folder, ["closed", "red"]);
  write(folder, {
    "roster.csv": "id,team,repo\nada,Red,red.git\nbo,Red,\n",
    "grades/marks/a.csv": "id,review,comment\nada,3,Could not explain it\nbo,9,\n",
  });
  await course.grade("roster.csv");
  await printed(() => pushFeedback({ ...common, push: true }));
  const text = git(`${folder}/red.git`, "show", "feedback:FEEDBACK.txt");
  expect(text).toMatch(/^Feedback for ada and bo\n/);
  expect(text).not.toMatch(/review|explain/);
});
