import chalk from "chalk";
import { compareNumbers, getDefaultSet } from "../../../../starter/provided/bulls-and-cows/index.ts";
import { pickBetween, seededChance } from "../../../../starter/provided/chance.ts";
import { type AskFor, atTheTable, Refusal } from "guesswork/local";
import { type BullsOptions, type Mode, MODES } from "../options.ts";
import { listText, scoreText } from "../words.ts";
import { loadChooser, type NamedChooser } from "./chooser.ts";
import { Guesser, Sheet } from "./guesser.ts";
import { computerTurn, leftText, playerTurn } from "./turns.ts";

type Game = (askFor: AskFor, secret: number, options: BullsOptions) => Promise<void>;

const RULES = `A number has four different digits, and does not start with 0.
A bull is a right digit in the right place. A cow is a right digit in another place.`;
const HOW_TO_GUESS = 'Type a guess, "hint" or "exit".';
const HOW_TO_SCORE = 'Think of a number, and score each of my guesses: "1 2" means 1 bull and 2 cows.';

const guessesText = ({ turns: { length } }: Sheet): string => `${length} guess${length === 1 ? "" : "es"}`;
const cheer = (text: string): void => console.log(`\n${chalk.green.bold(text)}`);

const guess: Game = async (askFor, secret, options) => {
  console.log(`I have a number in mind. ${HOW_TO_GUESS}\n`);
  const player = new Sheet();
  let chooser: NamedChooser | undefined;
  while (!player.won) await playerTurn(askFor, player, secret, async () => (chooser ??= await loadChooser(options)));
  cheer(`You found ${secret} in ${guessesText(player)}.`);
};

const keep: Game = async (askFor, _secret, options) => {
  const computer = await Guesser.load(options);
  console.log(`${HOW_TO_SCORE}\n`);
  while (!computer.won) if (!(await computerTurn(askFor, computer))) return;
  cheer(`I found your number in ${guessesText(computer)}.`);
};

const duel: Game = async (askFor, secret, options) => {
  const [player, computer] = [new Sheet(), await Guesser.load(options)];
  console.log(`${HOW_TO_SCORE}\nI have a number too. ${HOW_TO_GUESS} We get the same number of turns.`);
  while (!player.won && !computer.won) {
    console.log();
    await playerTurn(askFor, player, secret, () => computer.chooser);
    if (!(await computerTurn(askFor, computer))) return console.log(`So the duel is off. My number was ${secret}.`);
  }
  if (player.won && computer.won) cheer(`A draw, in ${guessesText(player)} each.`);
  else
    cheer(
      player.won
        ? `You win, in ${guessesText(player)}.`
        : `I win, in ${guessesText(computer)}. My number was ${secret}.`,
    );
};

const solo: Game = async (_askFor, secret, options) => {
  const computer = await Guesser.load(options);
  console.log(`The secret is ${secret}. The guesser cannot see it, and goes by ${computer.chooser.name}.\n`);
  while (!computer.won) {
    const before = computer.candidates;
    const guess = computer.nextGuess();
    const score = compareNumbers(guess, secret);
    computer.turns.push({ guess, score });
    const after = computer.candidates;
    const gained = `${Math.log2(before.length / after.length).toFixed(2)} bits gained`;
    const remark = before.includes(guess) ? "" : "   (it could not be the secret)";
    console.log(`${computer.turns.length}. ${chalk.bold(guess)}   ${scoreText(score)}${remark}`);
    if (!computer.won) console.log(chalk.dim(`   ${gained}, ${leftText(after)}: ${listText(after, 5)}`));
  }
  cheer(`Found in ${guessesText(computer)}.`);
};

const GAMES: Record<Mode, Game> = { guess, keep, duel, solo };

function askForMode(askFor: AskFor): Promise<Mode> {
  const modes = Object.keys(MODES) as Mode[];
  modes.forEach((mode, index) => console.log(`  ${index + 1}. ${mode.padEnd(5)}  ${MODES[mode]}`));
  return askFor("Which game?", (answer) => {
    const mode = modes.find((name, index) => answer === name || answer === String(index + 1));
    return mode ?? new Refusal(`Type a number from 1 to ${modes.length}, or "exit".`);
  });
}

export function play(chosen: Mode | undefined, options: BullsOptions): Promise<void> {
  const all = getDefaultSet();
  const secret = options.secret ?? all[pickBetween(0, all.length, seededChance(options.seed))];
  const seed = options.secret ? "" : chalk.dim(`, seed ${options.seed}`);
  console.log(`${chalk.bold("Bulls and Cows")}${seed}\n${RULES}\n`);
  return atTheTable(async (askFor) => GAMES[chosen ?? (await askForMode(askFor))](askFor, secret, options));
}
