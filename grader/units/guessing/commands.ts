import { type Command, InvalidArgumentError } from "commander";
import { solutionsOption, UsageError } from "guesswork/commands";
import type { PlayOptions } from "./play/play.ts";
import type { PlotOptions } from "./plot/study.ts";

function wholeNumber(text: string): number {
  const n = Number(text.replaceAll("_", ""));
  if (/\d/.test(text) && Number.isSafeInteger(n) && n >= 0) return n;
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
}

// PowerShell hands on 0,3,7 with spaces for the commas.
const wholeNumbers = (text: string): number[] => (text.match(/[^,\s]+/g) ?? []).map(wholeNumber);

function withRange(command: Command, defaultMax: number): Command {
  return command
    .option("--min <number>", "the lowest number that can be the secret", wholeNumber, 0)
    .option("--max <number>", "the secret is below this", wholeNumber, defaultMax)
    .addOption(solutionsOption())
    .hook("preAction", () => {
      const { min, max } = command.opts<{ min: number; max: number }>();
      if (min >= max) throw new UsageError(`the range [${min}, ${max}) is empty: --max must be above --min.`);
    });
}

export function addCommands(program: Command, play: Command): void {
  withRange(play.command("guessing"), 16)
    .description("think of a number, and a strategy questions you; or replay a game with --secret")
    .argument("[strategy]", "short for --strategy")
    .option("--strategy <name>", "who asks: random, bad, or any strategy that you export; binary if not given")
    .option("--secret <number>", "replay the game that has this secret", wholeNumber)
    .option("--used <numbers>", "secrets that the dealer has used up, such as 0,3,7", wholeNumbers)
    .action(async (short: string | undefined, options: PlayOptions & { strategy?: string }) => {
      const name = options.strategy ?? short ?? "binary";
      if (short && short !== name) throw new UsageError(`choose one strategy, ${short} or ${name}.`);
      await (await import("./play/play.ts")).play(name, options);
    });

  withRange(program.command("plot"), 100)
    .description("measure, rank and plot your strategies, and write plot.png")
    .option("--rounds <number>", "games for each row of the table", wholeNumber, 1000)
    .action(async (options: PlotOptions) => (await import("./plot/plot.ts")).plot(options));
}
