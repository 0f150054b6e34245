// Spoilers! This folder is the dungeon's script. It is more fun from the inside: npm run dungeon

/** Files by their path, with "/". One that starts with "#!" can be run. */
export type Files = Record<string, string>;

export function within(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

/** Someone to talk to. Plain sh, which Git Bash has too; `cat` shows only a nudge and the workings. */
export function creature(name: string, workings: string): string {
  return `#!/bin/sh\n# It is rude to read minds. To talk to the ${name}, type ./${name}\n${workings}\n`;
}

/** A shell command that prints the text. It is spelt in octal, so that `cat` and `grep` do not spoil it. */
export function say(text: string): string {
  return `printf '${[...Buffer.from(text)].map((byte) => `\\${byte.toString(8)}`).join("")}'`;
}
