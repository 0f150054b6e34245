import { type Command, Option } from "commander";
import { acting, commandOnResults } from "../grade/flags.ts";

const GRADEBOOKS = {
  canvas: "a Canvas gradebook",
  moodle: "a Moodle grading worksheet",
  brightspace: "a Brightspace grade export",
  blackboard: "a Blackboard Grade Center download",
};

export function addSystemCommands(program: Command): void {
  for (const [name, what] of Object.entries(GRADEBOOKS)) {
    commandOnResults(program, name, `fill in ${what}, and write the feedback to upload with it`)
      .argument("<file>", "the file that it exported")
      .option(
        "--fill <what=title>",
        'such as "cp3+writeup=Week 3" or "total=Project"; can be repeated',
        (next, earlier: string[] = []) => [...earlier, next],
      )
      .addOption(new Option("--points <how>", "when an assignment has another maximum").choices(["scaled", "raw"]))
      .addOption(new Option("--late <who>", "whose late policy applies").choices(["guesswork", name]))
      .action(acting(async (file, flags) => (await import("./upload.ts")).writeUploads(name, file, flags)));
  }

  commandOnResults(program, "feedback", 'give each student their feedback in their repo, on the branch "feedback"')
    .option("--push", "do it; without this, it only shows what it would do")
    .action(acting(async (flags) => (await import("./push.ts")).pushFeedback(flags)));
}
