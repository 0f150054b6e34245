import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { seededGame } from "guesswork/commands";
import { type BullsOptions, CHOOSERS, type Mode, MODES } from "./options.ts";
import { flawOf } from "./words.ts";

function secretFrom(text: string): number {
  const flaw = flawOf(text);
  if (flaw) throw new InvalidArgumentError(flaw);
  return Number(text);
}

export function addCommands(_program: Command, play: Command): void {
  seededGame(play, "bulls-and-cows")
    .description("guess a four-digit number, or have yours guessed")
    .addArgument(new Argument("[mode]", "asked for, if not given").choices(Object.keys(MODES)))
    .option("--secret <number>", "the computer's number", secretFrom)
    .addOption(
      new Option("--chooser <name>", "picks guesses and hints; the best one written, if not given").choices(CHOOSERS),
    )
    .action(async (mode: Mode | undefined, options: BullsOptions) =>
      (await import("./play/play.ts")).play(mode, options),
    );
}
