import { randomInt } from "node:crypto";
import chalk from "chalk";
import type { Strategy } from "../../../../starter/provided/guessing/index.ts";
import { type Ask, CodeError, withPrompt } from "guesswork/local";
import { type Game, playGame, possibleAfter } from "../game.ts";
import type { Possible, Question } from "../judge/possible.ts";
import { questionText, type Setting } from "../judge/transcript.ts";
import { numberLine } from "./number-line.ts";
import { printedAt } from "./replay.ts";

// Input that never fits, such as an endless pipe, must not keep us here.
const MOST_TRIES = 10;

function knownAnswer(asking: Question, possible: Possible): boolean | undefined {
  return [true, false].find((yes) => possible.after({ ...asking, yes: !yes }).size === 0);
}

/** Names what an impossible answer clashes with: one earlier answer if one is enough, or else all of them. */
function clash(game: Game, at: number, asking: Question, yes: boolean): string {
  const start = possibleAfter(game, 0).after({ ...asking, yes });
  if (start.size === 0) return `That cannot be: your number is one of ${possibleAfter(game, 0)}.`;
  const culprit = game.questions.slice(0, at).findIndex((earlier) => start.after(earlier).size === 0);
  if (culprit < 0) return `That cannot be: your answers so far leave only ${possibleAfter(game, at)}.`;
  const earlier = game.questions[culprit];
  return `That contradicts Q${culprit + 1}, where you said ${earlier.yes ? "yes" : "no"} to "${questionText(earlier)}"`;
}

async function hear(ask: Ask, game: Game, at: number, asking: Question): Promise<boolean | "back" | undefined> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const line = await ask(`Q${at + 1}  Is it ${questionText(asking)} `);
    const word = line?.toLowerCase().replace(/[.!]+$/, "") ?? "quit";
    if (/^(q|quit|exit)$/.test(word)) return undefined;
    if (/^(b|back|u|undo)$/.test(word)) return "back";
    const yes = /^(y|yes|yeah|yep|true)$/.test(word);
    if (!yes && !/^(n|no|nope|false)$/.test(word)) console.log("    Please answer y or n, or type back or quit.");
    else if (knownAnswer(asking, possibleAfter(game, at)) !== !yes) return yes;
    else console.log(chalk.yellow(`    ${clash(game, at, asking, yes)}\n    Answer again, or type back.`));
  }
  return undefined;
}

/**
 * Has the strategy question the player, and gives the finished game, or undefined if the player leaves.
 * A strategy cannot wait for a key, so after each answer a fresh copy plays again, with the same luck, up to its next
 * open question. Running on through known answers also exposes one that would repeat itself for ever.
 */
export function questionPlayer(
  load: () => Promise<Strategy | CodeError>,
  setting: Setting,
): Promise<Game | CodeError | undefined> {
  const seed = randomInt(2 ** 32);
  const answers: boolean[] = [];
  const answer = (asking: Question, asked: number, left: Possible): boolean | undefined =>
    answers[asked] ?? knownAnswer(asking, left);

  return withPrompt(async (ask) => {
    for (let first = true; ; first = false) {
      const strategy = await load();
      if (strategy instanceof CodeError) return strategy;
      const game = playGame(strategy, setting, { seed, answer });
      if (game.error?.stub) return game;
      const at = answers.length;
      if (first) console.log(invitation(game));
      console.log(
        [`    ${numberLine(game, possibleAfter(game, at))}  ${possibleAfter(game, at)}`, ...printedAt(game, at)].join(
          "\n",
        ),
      );
      const asking = game.questions[at] ?? game.pending;
      if (!asking || game.error) return game;
      const heard = await hear(ask, game, at, asking);
      if (heard === undefined) return undefined;
      if (heard === "back") answers.pop();
      else answers.push(heard);
    }
  });
}

function invitation({ strategy, min, max, used }: Game): string {
  const except = used.length > 0 ? `, but not ${used.join(", ")}` : "";
  return `Think of a whole number from ${min} to ${max - 1}${except}. ${strategy} will try to find it.\nAnswer y or n. You can also type back or quit.\n`;
}
