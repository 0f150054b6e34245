import { secretsOf } from "../secrets.ts";
import { chasm } from "./chasm.ts";
import { ending } from "./ending.ts";
import { crypt, entrance, gatehouse } from "./halls.ts";
import { library } from "./library.ts";
import { maze } from "./maze.ts";
import type { Files } from "./props.ts";

const SIDE_SHOWS: Files = {
  "kitchen/cat": `
      /\\_/\\
     ( -.- )    You have typed "cat cat".
      (")(")    The cat has heard that one before.
`,
  "kitchen/.biscuits": `
  The cook's secret tin. This dungeon uses cookies. You accept all.
`,
  "museum/sword": `
  THE SWORD OF RM. It never asks whether you are sure, and what it
  strikes does not go to the bin. Kept behind glass for a reason.
`,
  "museum/boots": `
  THE BOOTS OF GOING BACK. Type cd - and you are wherever you were last.
`,
  "museum/arrow": `
  THE UP ARROW. Press it, and your last command returns. Its owner
  once pressed it forty times, to avoid typing ls.
`,
  "museum/amulet": `
  THE AMULET OF CTRL+C. It stops whatever is running. Wear it when the
  shell goes quiet, as it does if you say cat and name nothing.
`,
  "museum/.first-bug": `
  A moth. It says that it is a feature.
`,
  ".backstage/stagehand": `
  "Oi! You're not meant to be back here. It's all cardboard, see?
  Good use of ls -a, though."
`,
};

/** The whole dungeon for one key. */
export function dungeonFiles(key: string): Files {
  const secrets = secretsOf(key);
  return {
    ...entrance,
    ...gatehouse(secrets),
    ...crypt(secrets),
    ...library(key, secrets),
    ...maze(key, secrets),
    ...chasm(secrets),
    ...ending(key, secrets),
    ...SIDE_SHOWS,
  };
}
