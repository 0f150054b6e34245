import type { GameOptions } from "guesswork/commands";

export const MODES = {
  guess: "you guess the computer's number",
  keep: "you keep a number, and the computer guesses it",
  duel: "you and the computer take turns",
  solo: "the computer plays itself, and shows its work",
};
export type Mode = keyof typeof MODES;

export const CHOOSERS = ["informative", "minimax", "first"] as const;

export interface BullsOptions extends GameOptions {
  secret?: number;
  chooser?: (typeof CHOOSERS)[number];
}
