#!/usr/bin/env node
// Old versions of Node must get as far as the message, so this file uses no new syntax and imports the rest late.
if (parseInt(process.versions.node, 10) < 26) {
  console.error(`This is Node ${process.version}. Install Node 26 or later from https://nodejs.org, then run: npm ci`);
  process.exit(1);
}
import("./start.js")
  .then(() => import("./cli.ts"))
  .then((cli) => cli.finished)
  .catch((error) =>
    // In a student's repo, the cause is most often a file of ours that is conflicted, edited or missing.
    import("./first-aid.mjs").then(
      (aid) => aid.firstAid() || Promise.reject(error),
      () => {
        console.error(
          "grader/ is damaged. If a merge is under way: git merge --abort\nOr else: git checkout HEAD -- grader",
        );
        process.exit(1);
      },
    ),
  );
