import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { type GameOptions, seededGame } from "guesswork/commands";
import { flawOf } from "./words.ts";

export const MODES = {
  guess: "you guess the computer's number",
  keep: "you keep a number, and the computer guesses it",
  duel: "you and the computer take turns",
  solo: "the computer plays itself, and shows its work",
};
export type Mode = keyof typeof MODES;

const CHOOSERS = ["informative", "minimax", "first"] as const;

export interface BullsOptions extends GameOptions {
  secret?: number;
  chooser?: (typeof CHOOSERS)[number];
}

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
