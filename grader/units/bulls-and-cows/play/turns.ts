// One turn of each kind.
import chalk from "chalk";
import {
  compareNumbers,
  filterTurns,
  getDefaultSet,
  type Score,
  type Turn,
} from "../../../../starter/provided/bulls-and-cows/index.ts";
import { type AskFor, attempt, doWithout, Refusal, CodeError } from "guesswork/local";
import { checkedGuess } from "../solving.ts";
import { flawOf, scoreText } from "../words.ts";
import { type NamedChooser, SECONDS_TO_CHOOSE } from "./chooser.ts";
import type { Guesser, Sheet } from "./guesser.ts";

export const leftText = ({ length }: number[]): string =>
  `${length.toLocaleString("en")} candidate${length === 1 ? "" : "s"} left`;

function readNumber(answer: string): number | Refusal {
  const digits = answer.replaceAll(" ", "");
  const flaw = flawOf(digits);
  return flaw ? new Refusal(flaw) : Number(digits);
}

function giveHint(sheet: Sheet, { name, choose }: NamedChooser): void {
  const { candidates } = sheet;
  const guess = attempt(name, () => checkedGuess(choose([...candidates])), SECONDS_TO_CHOOSE);
  if (guess instanceof CodeError) return doWithout(guess, "So there is no hint this time.");
  const why = candidates.includes(guess)
    ? "It could be the secret."
    : "It cannot be the secret, but its score will tell you a lot.";
  console.log(`${chalk.cyan("Hint:")} try ${guess}. ${why}`);
}

export async function playerTurn(
  askFor: AskFor,
  sheet: Sheet,
  secret: number,
  chooser: () => NamedChooser | Promise<NamedChooser>,
): Promise<void> {
  const read = (answer: string): number | "hint" | Refusal => {
    if (/^(h|hint|\?)$/.test(answer)) return "hint";
    const guess = readNumber(answer);
    const earlier = sheet.turns.find((turn) => turn.guess === guess);
    return earlier ? new Refusal(`You have tried ${guess}: ${scoreText(earlier.score)}.`) : guess;
  };
  const question = `Your guess ${sheet.turns.length + 1}:`;
  let guess;
  while ((guess = await askFor(question, read)) === "hint") giveHint(sheet, await chooser());
  const score = compareNumbers(guess, secret);
  sheet.turns.push({ guess, score });
  console.log(`  ${chalk.bold(scoreText(score))}${sheet.won ? "" : chalk.dim(`   ${leftText(sheet.candidates)}`)}`);
}

function readScore(answer: string): Score | Refusal {
  const match = /^(\d)\s*(?:b|bulls?)?[\s,]*(\d)\s*(?:c|cows?)?$/.exec(answer === "4" ? "4 0" : answer);
  if (!match) return new Refusal('Type the bulls, then the cows, such as "1 2".');
  const [bulls, cows] = [Number(match[1]), Number(match[2])];
  if (bulls + cows > 4) return new Refusal("Bulls and cows together are at most 4.");
  if (bulls === 3 && cows === 1) return new Refusal("With 3 bulls, there is no other place for a cow to belong.");
  return { bulls, cows };
}

/** Leaves out every turn that the contradiction does not need. */
function clashing(turns: Turn[]): Turn[] {
  return turns.reduce((kept, turn) => {
    const without = kept.filter((other) => other !== turn);
    return filterTurns(getDefaultSet(), without).length === 0 ? without : kept;
  }, turns);
}

async function explainContradiction(askFor: AskFor, turns: Turn[]): Promise<void> {
  console.log(chalk.yellow("\nYour scores contradict each other. No number fits all of these:"));
  for (const { guess, score } of clashing(turns)) console.log(`  ${guess}   ${scoreText(score)}`);
  const secret = await askFor("What was your number?", readNumber);
  for (const { guess, score } of turns) {
    const [said, real] = [score, compareNumbers(guess, secret)].map(scoreText);
    if (said !== real) console.log(`Against ${secret}, ${guess} scores ${real}. You said ${said}.`);
  }
}

/** The computer guesses, and the player scores it. False when the game cannot go on. */
export async function computerTurn(askFor: AskFor, computer: Guesser): Promise<boolean> {
  const guess = computer.nextGuess();
  const question = `My guess ${computer.turns.length + 1} is ${chalk.bold(guess)}. Bulls and cows?`;
  computer.turns.push({ guess, score: await askFor(question, readScore) });
  const { candidates } = computer;
  if (candidates.length === 0) await explainContradiction(askFor, computer.turns);
  else if (!computer.won) console.log(chalk.dim(`  ${leftText(candidates)}`));
  return candidates.length > 0;
}
