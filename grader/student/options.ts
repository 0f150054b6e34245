// `guesswork/commands`: what a unit needs to declare itself and its commands. Every command loads it.
import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";
import { HAS_SOLUTIONS, SOLUTIONS_FLAG, type WorkOptions } from "../here.ts";

export type { Unit } from "../engine/project.ts";
export { UsageError } from "../engine/usage-error.ts";
export type { WorkOptions };

export function solutionsOption(): Option {
  return new Option(SOLUTIONS_FLAG, "use the finished files instead of starter/").hideHelp(!HAS_SOLUTIONS);
}

export interface GameOptions extends WorkOptions {
  seed: number;
}

function seedFrom(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of at most 15 digits.");
}

export const seedOption = (what: string): Option =>
  new Option("--seed <number>", `the same seed deals the same ${what}`).argParser(seedFrom);

/** Declares a game that is dealt from a seed. Without one it gets a new seed, short enough to pass on to a friend. */
export function seededGame(play: Command, name: string): Command {
  return play
    .command(name)
    .addOption(seedOption("game"))
    .addOption(solutionsOption())
    .hook("preAction", (game) => void game.setOptionValue("seed", game.getOptionValue("seed") ?? randomInt(100_000)));
}
