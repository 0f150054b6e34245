// A recording made by `script` holds every keystroke, correction and redraw. This replays it on a small terminal, to get
// the lines that were left on the screen. Text that was copied from a terminal passes through unchanged.

/** With these two bounds, each byte costs a bounded amount of work. */
const WIDEST = 300;
const TALLEST = 100;
const NARROWEST = 20;

const TOKENS = new RegExp(
  [
    // At the right edge, bash and zsh write a space to force the wrap, and then return. That shows where the edge is.
    String.raw`(?<wrap>(?<!  ) \r(?![\r\n]|\x1b\[\d{0,4}C))`,
    // Before each prompt, zsh and fish write a mark and then spaces up to the edge.
    String.raw`(?<ruler> {${NARROWEST},${WIDEST}})(?=\r.? \r)`,
    String.raw`\x1b\[(?<amount>[0-?]{0,40})[ -/]?(?<action>[@-~])`,
    // Window titles and the like, which repeat the prompt or the command.
    String.raw`\x1b[\]Pk_][^\x07\x1b\n]*`,
    String.raw`\x1b[ -/]?[0-~]`,
    String.raw`(?<text>[^\x00-\x1f\x7f]+?(?= \r|[\x00-\x1f\x7f]|$))`,
    String.raw`[^]`,
  ].join("|"),
  "g",
);

const clamp = (width: number): number => Math.max(NARROWEST, Math.min(width, WIDEST));

class Screen {
  /** Rows that the cursor can still reach. One that `wraps` goes on in the next. */
  #rows = [{ text: "", wraps: false }];
  #row = 0;
  #column = 0;
  #width = WIDEST;
  #statedWidth = WIDEST;
  #unfinished = "";
  private readonly onLine: (line: string) => void;

  constructor(onLine: (line: string) => void) {
    this.onLine = onLine;
  }

  write(text: string): void {
    const stated = /^Script started .* COLUMNS="(\d+)"/.exec(text.slice(0, 1000));
    if (stated) this.#statedWidth = clamp(Number(stated[1]));
    for (let done = 0; done < text.length;) {
      if (this.#column >= this.#width) {
        this.#rows[this.#row].wraps = true;
        this.#down();
      }
      const part = text.slice(done, done + this.#width - this.#column);
      this.#splice(part.length, part);
      this.#column += part.length;
      done += part.length;
    }
  }

  rule(spaces: string): void {
    this.#width = this.#statedWidth = clamp(spaces.length + 1);
    this.write(spaces);
  }

  wrapHere(): void {
    if (this.#column >= NARROWEST) this.#width = this.#column;
    this.write(" ");
    this.#column = 0;
  }

  control(character: string): void {
    if (character === "\r") this.#column = 0;
    else if (character === "\b") this.act("D", 1);
    else if (character === "\t") this.write(" ");
    else if (character === "\n") {
      this.#width = this.#statedWidth;
      this.#down();
    }
  }

  act(action: string, amount: number): void {
    const steps = Math.min(amount || 1, this.#width);
    if (action === "A") this.#row = Math.max(0, this.#row - steps);
    else if (action === "B") this.#row = Math.min(this.#rows.length - 1, this.#row + steps);
    else if (action === "C") this.#column = Math.min(this.#width - 1, this.#column + steps);
    else if (action === "D") this.#column = Math.max(0, this.#column - steps);
    else if (action === "G") this.#column = steps - 1;
    else if (action === "P") this.#splice(steps, "");
    else if (action === "@") this.#splice(0, " ".repeat(steps));
    // What was typed before the screen was cleared still counts.
    else if (action === "H") this.flush();
    else if (action === "K" || (action === "J" && amount === 0)) {
      this.#rows[this.#row] = {
        text: amount === 2 ? "" : this.#rows[this.#row].text.slice(0, this.#column),
        wraps: false,
      };
      if (action === "J") this.#rows.length = this.#row + 1;
    }
  }

  flush(): void {
    while (this.#rows.length > 0) this.#scroll();
    this.#rows.push({ text: "", wraps: false });
    this.#row = this.#column = 0;
  }

  #splice(removed: number, added: string): void {
    const row = this.#rows[this.#row];
    const before = row.text.slice(0, this.#column).padEnd(this.#column);
    row.text = (before + added + row.text.slice(this.#column + removed)).slice(0, WIDEST);
  }

  #down(): void {
    this.#column = 0;
    if (++this.#row === this.#rows.length) this.#rows.push({ text: "", wraps: false });
    if (this.#rows.length > TALLEST) this.#scroll();
  }

  #scroll(): void {
    const [{ text, wraps }] = this.#rows.splice(0, 1);
    this.#row--;
    if (this.#unfinished.length < 3 * WIDEST) this.#unfinished += text;
    if (wraps && this.#rows.length > 0) return;
    this.onLine(this.#unfinished);
    this.#unfinished = "";
  }
}

/** Calls `onLine` for each line, in order. A very long line is cut short. */
export function replay(recording: string, onLine: (line: string) => void): void {
  const screen = new Screen(onLine);
  for (const { 0: token, groups = {} } of recording.matchAll(TOKENS)) {
    if (groups.text) screen.write(token);
    else if (groups.ruler) screen.rule(token);
    else if (groups.wrap) screen.wrapHere();
    else if (groups.action) screen.act(groups.action, parseInt(groups.amount) || 0);
    else screen.control(token);
  }
  screen.flush();
}
