import { KIT, PROJECT } from "../here.ts";

/** A command as it is typed here. An instructor's own repo has the kit as a package, and none of its scripts. */
export const asTyped = (command: string): string =>
  PROJECT === KIT ? command : command.replace(/^npm run (\w+)( --(?= ))?/, "npx guesswork $1");
