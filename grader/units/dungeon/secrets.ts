// Students can read this, since their own computer builds and checks their dungeon. So no answer is written down in
// the kit: each is drawn from a hash of the key, and the quickest way to learn it is to play.
import { createHash } from "node:crypto";
import { type Chance, pickBetween, seededChance, shuffled } from "../../../starter/provided/chance.ts";
import * as words from "./words.ts";

/** A key as it is compared. It is empty when the student has not set one. */
export const normalKey = (key: string): string => key.normalize("NFC").trim().toLowerCase().replace(/\s+/g, " ");

/** An answer as it is compared: only its letters and digits, without a leading "the". */
export function normalAnswer(answer: string): string {
  const letters = answer.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return letters.replace(/^the(?=.)/, "");
}

/** Each purpose has its own numbers, so that adding a joke to one room changes no answer in another. */
export function chanceFor(key: string, purpose: string): Chance {
  const hash = createHash("sha256").update(`${purpose}/${normalKey(key)}`);
  return seededChance(hash.digest().readUIntBE(0, 6));
}

const oneOf = <T>(items: T[], chance: Chance): T => items[pickBetween(0, items.length, chance)];

export const bookTitle = (chance: Chance): string =>
  `${oneOf(words.HOBBIES, chance)} for ${oneOf(words.READERS, chance)}`;

export type Place = "gatehouse" | "crypt" | "library" | "maze" | "chasm" | "ending";

/** What each place hides. */
export type Secrets = Record<Place, string>;

export function secretsOf(key: string): Secrets {
  const chance = chanceFor(key, "secrets");
  const draw = (...lists: string[][]): string => lists.map((list) => oneOf(list, chance)).join(" ");
  return {
    gatehouse: draw(words.ADJECTIVES, words.THINGS),
    crypt: draw(words.FIRST_NAMES, words.SURNAMES),
    library: bookTitle(chance),
    maze: shuffled(words.MAGIC_WORDS, chance).slice(0, 3).join(" "),
    chasm: `${draw(words.SURNAMES, words.THINGS)} crossing`.replace(/\b./g, (first) => first.toUpperCase()),
    ending: draw(words.TITLES, words.PET_NAMES),
  };
}
