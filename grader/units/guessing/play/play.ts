import chalk from "chalk";
import { giveUp, Setback } from "../../../student/local";
import type { WorkOptions } from "../../../student/paths";
import { printable } from "../../../student/text";
import type { StrategyName } from "../commands";
import { checkSetting, playGame, verdictOf } from "../game";
import { loadStrategy } from "../strategies";
import { questionPlayer } from "./question-player";
import { replayText } from "./replay";

export interface PlayOptions extends WorkOptions {
  min: number;
  max: number;
  secret?: number;
  used?: number[];
}

export async function play(name: StrategyName, options: PlayOptions): Promise<void> {
  const { min, max, secret, used = [] } = options;
  const setting = { min, max, secret, used: [...new Set(used)] };
  checkSetting(setting);
  const strategy = loadStrategy(name, options);
  if (strategy instanceof Setback) return giveUp(strategy);

  const fresh = (): ReturnType<typeof loadStrategy> => loadStrategy(name, options);
  const game = secret === undefined ? await questionPlayer(fresh, setting) : playGame(strategy, setting);
  if (game instanceof Setback) return giveUp(game);
  if (!game) return console.log("Stopped before the game was over.");
  if (game.setback?.stub) return giveUp(game.setback);
  if (secret !== undefined) console.log(replayText(game));
  const { won, text } = verdictOf(game);
  console.log(`\n${chalk[won ? "green" : "red"](printable(text))}`);
  if (!won) process.exitCode = 1;
}
