// `guesswork new NAME`
import { readFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { folders } from "../../here.ts";
import { project } from "../../project.ts";
import { writeInProject } from "./project-files.ts";
import { writeStubs } from "./stubs.ts";

/** Where each file of example/ goes. NAME stands for the assignment's name, in the files too. */
const PLACES = {
  "solution.ts.txt": "solutions/NAME/NAME.ts",
  "public.ts.txt": "tests/public/NAME/NAME.test.ts",
  "hidden.ts.txt": "tests/hidden/NAME/NAME.test.ts",
  "handout.md.txt": "starter/NAME/README.md",
  "notebook.ipynb.txt": "notebooks/NAME.ipynb",
};

export function newAssignment(name: string): void {
  if (!/^[a-z][a-z\d_-]{0,39}$/.test(name)) {
    throw new UsageError(
      `a name starts with a letter, and has up to 40 lower-case letters, digits, "-" and "_", such as sorting.`,
    );
  }
  const named = (text: string): string => text.replaceAll("NAME", name);
  const taken = ["provided", ...project.checkpoints.map(({ id }) => id), ...project.assignments.map((one) => one.name)];
  const place = [...Object.values(PLACES), "solutions/NAME", "starter/NAME"]
    .map(named)
    .find((one) => folders.locate(one));
  if (taken.includes(name) || place)
    throw new UsageError(`the name ${name} is taken${place ? ` by ${place}` : ""}, so nothing was written.`);

  for (const [source, file] of Object.entries(PLACES)) {
    writeInProject(named(file), named(readFileSync(path.join(import.meta.dirname, "example", source), "utf8")));
  }
  writeStubs(name);
  console.log(`
Edit the solution and the tests, then:
  npx guesswork stubs ${name}                write the stubs again
  npx guesswork check ${name} --solutions    run the public tests on the solution
  npx guesswork audit ${name}                find mistakes that the tests let through`);
}
