import { shuffled } from "../../../../starter/provided/chance.ts";
import { chanceFor, type Secrets } from "../secrets.ts";
import { MAGIC_WORDS } from "../words.ts";
import { type Files, within } from "./props.ts";

const DEAD_ENDS = [
  "A skeleton is holding a map upside down. He says he's nearly got it.",
  "A brick wall, with a plaque: Dead End of the Year, runner-up.",
  "Forty bats are in a meeting. It could have been an email.",
  "A goblin offers to sell you the way out. He is also lost.",
  "A door marked PUSH. Behind it, a door marked PULL. Behind that, a wall.",
  "A gift shop. It is closed.",
];

const SIGNS = [
  `
  WELCOME TO THE MAZE. Please do not feed the minotaur.

  Three doors, and only one leads on. Try one with cd, and look around.
  At a dead end, cd .. takes you back a step.
`,
  `
  Small round tracks! You are on the right path. Three more doors.
`,
  `
  A bookmark lies on the floor, damp with tears. Three last doors.
`,
];

const MINOTAUR = `
  "You found the heart of the maze! Nobody finds the heart of the maze.
  I'd have tidied.

  "The three doors you came through, in order, are my magic words, and
  ANSWER 4. You weren't writing them down? Nobody does. Ask the shell
  where you are, and read the last three names:

      pwd

  "Zero stopped for tea. Then a dragon came down through the ceiling,
  cried 'MY BABY!' and carried it off over the chasm.

  "You can take several steps back at once, you know:

      cd ../../../../chasm"
`;

export function maze(key: string, secrets: Secrets): Files {
  const chance = chanceFor(key, "maze");
  const way = secrets.maze.split(" ");
  const decoys = shuffled(MAGIC_WORDS, chance).filter((word) => !way.includes(word));
  const files: Files = { [`${way.join("/")}/minotaur`]: MINOTAUR };
  SIGNS.forEach((sign, depth) => (files[[...way.slice(0, depth), "sign"].join("/")] = sign));
  shuffled(DEAD_ENDS, chance).forEach((joke, index) => {
    const room = [...way.slice(0, index % way.length), decoys[index]];
    files[`${room.join("/")}/dead-end`] = `\n  ${joke}\n\n  Step back with cd ..\n`;
  });
  return within("maze", files);
}
