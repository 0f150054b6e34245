// Every wrong turn on the way to the merge that doctor knows, followed to the end.
import {
  ADD,
  ANSWERS,
  bash,
  CONNECT,
  FETCHED,
  FINISH,
  FROM_FETCH,
  leadsToTheMerge,
  MERGE,
  obey,
  SAVE,
  student,
  UPSTREAM,
} from "../kit/student/merging.ts";

test.each([
  ["uncommitted answers", `${UPSTREAM}; echo more >> starter/writeup.md`, [SAVE, ...FROM_FETCH]],
  ["a mistyped name", "git remote add upsteam ../template", ["git remote rename upsteam upstream", ...FROM_FETCH]],
  ["a mistyped address", "git remote add upstream ../tempalte", ["git remote set-url upstream URL", ...FROM_FETCH]],
  [
    "their own repo as upstream",
    "git remote add upstream ../mine.git/",
    ["git remote set-url upstream URL", ...FROM_FETCH],
  ],
  [
    "some other repo as upstream",
    "git init ../other; git remote add upstream ../other",
    ["git remote set-url upstream URL", ...FROM_FETCH],
  ],
  ["a refused merge", `${FETCHED}; git merge upstream/update`, FROM_FETCH.slice(1)],
  [
    "a merge without -s ours",
    `${FETCHED}; git merge --allow-unrelated-histories upstream/update`,
    ["git merge --abort", ...FROM_FETCH.slice(1)],
  ],
  ["a rebase", `${FETCHED}; git rebase upstream/update`, ["git rebase --abort", ...FROM_FETCH.slice(1)]],
  [
    "-s ours on the update itself",
    `${FETCHED}; git merge -s ours --allow-unrelated-histories upstream/update`,
    [expect.stringMatching(/git apply --3way$/), ADD, SAVE, "git push"],
  ],
  ["a conflict", `${FETCHED}; ${CONNECT}; ${MERGE}`, FINISH],
  ["markers that were added", `${FETCHED}; ${CONNECT}; ${MERGE}; ${ADD}`, FINISH],
  ["markers that were committed", `${FETCHED}; ${CONNECT}; ${MERGE}; git commit -am oops`, [ADD, SAVE, "git push"]],
  ["the update checked out", `${FETCHED}; git switch update`, ["git switch main", ...FROM_FETCH.slice(1)]],
  [
    "a commit on no branch",
    `${FETCHED}; git checkout upstream/update; git commit --allow-empty -m x`,
    [expect.stringMatching(/^git branch rescued-\w+ && git switch main$/), ...FROM_FETCH.slice(1)],
  ],
  ["an upstream that is out of reach, once fetched", `${FETCHED}; rm -rf ../template`, FROM_FETCH.slice(1)],
])("from %s, its commands lead to a pushed merge", leadsToTheMerge);

const UNCONNECTED = "git merge --allow-unrelated-histories upstream/update";

test.each([
  ["-X theirs", `${UNCONNECTED} -X theirs`],
  ["-X theirs on main", "git pull --no-rebase --allow-unrelated-histories -X theirs upstream main"],
  ["checkout --theirs", `${UNCONNECTED}; git checkout --theirs .; git commit -am merged`],
  ["a checkout of the update's files", "git checkout upstream/update -- ."],
  ["a reset to the update", "git reset --hard upstream/update"],
])("after %s has wiped checkpoint 1, its commands push that work again, with the update", async (_, script) => {
  const repo = student(`${FETCHED}; ${script}`);
  const answers = (text) => text.match(/ = ".+";/g);
  const written = answers(bash(repo, "cat ../filled").stdout);
  expect((await obey(repo)).at(-1)).toBe("git push");
  const online = (file) => bash(repo, `git -C ../mine.git show main:${file}`).stdout;
  expect([answers(online(ANSWERS)), online("starter/writeup.md"), online("starter/binary.ts")]).toEqual([
    written,
    "Author: Ada\n",
    "stub\n",
  ]);
});

test("a stub that was started again on purpose, or that the staff changed, is not lost work", async () => {
  const repo = student(UPSTREAM);
  await obey(repo);
  const fix = (text) =>
    `(cd ../template; git switch update; ${text}; git add .; git commit -m fix); git fetch upstream; ${MERGE}`;
  bash(repo, fix("echo better stub > starter/binary.ts"));
  expect(await obey(repo)).toEqual(["git push"]);
  bash(repo, `echo mine > starter/binary.ts; git commit -am mine; ${fix("touch README.md")}`);
  bash(repo, "git checkout upstream/update -- starter/binary.ts; git commit -am again");
  expect(await obey(repo)).toEqual(["git push"]);
});
