import { shuffled } from "../../../../starter/provided/chance.ts";
import { bookTitle, chanceFor, type Secrets } from "../secrets.ts";
import { FIRST_NAMES, SURNAMES } from "../words.ts";
import { type Files, within } from "./props.ts";

function ledger(key: string, { crypt, library }: Secrets): string {
  const chance = chanceFor(key, "ledger");
  const readers = FIRST_NAMES.flatMap((first) => SURNAMES.map((last) => `${first} ${last}`));
  const loans = shuffled(readers, chance).map((name) => {
    return `${name.padEnd(22)} borrowed  ${name === crypt ? library : bookTitle(chance)}\n`;
  });
  return `${loans.join("")}\n  "I did warn you," whispers the librarian. "Use grep."\n`;
}

export const library = (key: string, secrets: Secrets): Files =>
  within("library", {
    librarian: `
  "Shh. Every loan is in the ledger. It is over a thousand lines long,
  and I sorted it by smell, so I wouldn't cat it if I were you.

  "A scholar uses grep, which shows only the lines that hold some text:

      grep "Some Name" ledger

  "Mind the capitals, and keep the quotes. The title of the book that
  your ghost borrowed is ANSWER 3.

  "A small round person? Reading as it rolled, and not looking where it
  was going? It went into the maze. They all do."
`,
    ledger: ledger(key, secrets),
    "returns-shelf": `
  "Recursion for Beginners", by the author of "Recursion for Beginners"
  "Off by One", volumes 2 to 4 of 3
  "Escaping from Vim", returned unfinished
`,
  });
