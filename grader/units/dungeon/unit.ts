import { solutionsOption, type Unit, type WorkOptions } from "guesswork/commands";

export const unit: Unit = {
  order: 1,
  phase: 1,
  checkpoints: [
    { id: "cp1", title: "The dungeon", files: ["dungeon/answers.ts", "dungeon/transcript.txt", "writeup.md"] },
  ],
  // The write-up ships now for its author line. Its questions are checked by a unit of phase 2.
  ships: ["starter/writeup.md", "docs/student.md", "docs/student"],
  addCommands(program) {
    program
      .command("dungeon")
      .description("build your dungeon, or repair it")
      .argument("[key]", "build it for this key, instead of the KEY in starter/dungeon/answers.ts")
      .addOption(solutionsOption())
      .action(async (key: string | undefined, options: WorkOptions) => {
        await (await import("./command.ts")).dungeonCommand(key, options);
      });
  },
};
