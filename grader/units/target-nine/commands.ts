import { type Command, InvalidArgumentError } from "commander";
import { seededGame } from "guesswork/commands";
import type { NineOptions } from "./play/play.ts";

function difficultyFrom(text: string): number {
  if (/^\d$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 to 9.");
}

export function addCommands(_program: Command, play: Command): void {
  seededGame(play, "target-nine")
    .description("turn a grid of digits into all nines")
    .option("--difficulty <1-9>", "how many moves from the goal it starts; asked for, if not given", difficultyFrom)
    .action(async (options: NineOptions) => (await import("./play/play.ts")).play(options));
}
