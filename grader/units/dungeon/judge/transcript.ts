import { replay } from "./screen.ts";

export const COUNTED = ["ls", "cd", "cat", "ln"] as const;
export type Counted = (typeof COUNTED)[number];

export interface Transcript {
  /** How often each command was typed at a prompt. */
  typed: Record<Counted, number>;
  /** Whether any line is PowerShell's or cmd's. */
  windowsShell: boolean;
}

/** The others are here so that a prompt ends at them: in `$ echo $ ls`, nobody typed ls. */
const COMMANDS = [...COUNTED, ..."pwd echo printf grep man git npm rm mkdir clear history which".split(" ")];
const COMMAND = String.raw`(?:\\|command |(?:/usr)?/bin/)?(${COMMANDS.join("|")})(?![^\s;&|])`;

/**
 * Prompts differ in all but their last sign: $ for bash and Git Bash, % for zsh, > for fish, # for root, and arrows
 * for the popular themes. The arrow in `ls -l` is not one, and neither is a redirection.
 */
const SIGN = String.raw`(?:[$%#❯›»λ\ue0b0]|╰─|(?<![-=>]|\S\s)>)\s+`;
/** oh-my-zsh puts its sign first, then the folder and the branch. */
const LEADING_SIGN = String.raw`^\s?(?:\(\S+\)\s)?➜\s+\S+\s(?:\S+\s){0,8}?`;
const PROMPT = new RegExp(`(?:${SIGN}|${LEADING_SIGN})(?=${COMMAND}|\\./)`);
const STARTS_COMMAND = new RegExp(`^\\s?${COMMAND}`);

const CURSOR_BACK_OUT = new RegExp(String.raw`\r?\n(?=\x1b\[\d{1,3}C)`, "g");

function withLineEndsMended(text: string): string {
  // With no line feed anywhere, a carriage return can only be the end of a line.
  if (!text.includes("\n")) return text.replaceAll("\r", "\n");
  // An editor that saves a recording makes a line end of every carriage return. fish writes one after each keystroke,
  // and then moves the cursor back out to where it was.
  return /\r(?!\n)/.test(text) ? text : text.replace(CURSOR_BACK_OUT, "\r");
}

/** Finds the commands in a transcript, however it was recorded. It takes time in proportion to the text. */
export function readTranscript(text: string): Transcript {
  const transcript: Transcript = { typed: { ls: 0, cd: 0, cat: 0, ln: 0 }, windowsShell: false };
  replay(withLineEndsMended(text), (shown) => {
    if (!shown) return;
    const line = shown.replace(/\s+/g, " ");
    transcript.windowsShell ||= /^(\(\S+\) )?(PS )?[A-Z]:\\.*>/.test(line);
    const prompt = PROMPT.exec(line);
    if (!prompt) return;
    const unquoted = line.slice(prompt.index + prompt[0].length).replace(/"[^"]*"|'[^']*'| #.*/g, " _ ");
    for (const part of unquoted.split(/[;&|]/)) {
      const name = COUNTED.find((counted) => counted === STARTS_COMMAND.exec(part)?.[1]);
      if (name) transcript.typed[name]++;
    }
  });
  return transcript;
}
