import { createInterface } from "node:readline";
import { printable } from "../../engine/text.ts";

/** Shows a question and gives the next line, trimmed, or undefined at the end of input (Ctrl-D, Ctrl-C, a pipe's end). */
export type Ask = (question: string) => Promise<string | undefined>;

/** Holds a conversation on the terminal, or with piped input, and lets go of the input afterwards. */
export async function withPrompt<T>(talk: (ask: Ask) => Promise<T>): Promise<T> {
  const terminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const reader = createInterface({ input: process.stdin, output: process.stdout, terminal, crlfDelay: Infinity });
  // The iterator keeps lines that arrive before their question, as all of a pipe's do.
  const lines = reader[Symbol.asyncIterator]();
  let open = true;
  reader.on("close", () => (open = false));
  try {
    return await talk(async (question) => {
      if (open) {
        reader.setPrompt(question);
        reader.prompt();
      } else process.stdout.write(question);
      const { done, value } = await lines.next();
      const line = done ? undefined : value.trim();
      // Nobody typed a piped answer, so show it, and the output reads like a conversation.
      if (done || !process.stdin.isTTY) console.log(printable(line ?? ""));
      return line;
    });
  } finally {
    reader.close();
  }
}
