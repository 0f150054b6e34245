import chalk from "chalk";
import { giveUp, printable, CodeError } from "guesswork/local";
import type { WorkOptions } from "guesswork/commands";
import { checkSetting, playGame, verdictText } from "../game.ts";
import { importStrategy } from "../strategies.ts";
import { questionPlayer } from "./question-player.ts";
import { replayText } from "./replay.ts";

export interface PlayOptions extends WorkOptions {
  min: number;
  max: number;
  secret?: number;
  used?: number[];
}

export async function play(name: string, options: PlayOptions): Promise<void> {
  const { min, max, secret, used = [] } = options;
  const setting = { min, max, secret, used: [...new Set(used)] };
  checkSetting(setting);
  const strategy = await importStrategy(name, options);
  if (strategy instanceof CodeError) return giveUp(strategy);

  const fresh = (): ReturnType<typeof importStrategy> => importStrategy(name, options);
  const game =
    secret === undefined ? await questionPlayer(fresh, setting) : playGame(strategy, setting, { watch: true });
  if (game instanceof CodeError) return giveUp(game);
  if (!game) return console.log("Stopped before the game was over.");
  if (game.error?.stub) return giveUp(game.error);
  if (secret !== undefined) console.log(replayText(game));
  console.log(`\n${chalk[game.found ? "green" : "red"](printable(verdictText(game)))}`);
  if (!game.found) process.exitCode = 1;
}
