import { readFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { COUNTED, readTranscript } from "../../../grader/units/dungeon/judge/transcript.ts";

const typed = (text) => readTranscript(text).typed;
const NONE = { ls: 0, cd: 0, cat: 0, ln: 0 };
const SEEDED = { seed: 5, numRuns: 300 };

// Real sessions in a terminal 60 columns wide, with Tab, Backspace, the arrows, Ctrl+C, Ctrl+L and lines that wrap.
// In zsh, one cat stayed a typo. In bash's copy, one had been cleared from the screen.
describe.each([
  ["bash-script", 6],
  ["bash-copied", 5],
  ["zsh-script", 5],
  ["zsh-copied", 5],
  ["fish-script", 6],
  ["fish-copied", 6],
])("the recording %s", (name, cat) => {
  const text = readFileSync(path.join(import.meta.dirname, "transcripts", `${name}.txt`), "utf8");
  const expected = { ls: 6, cd: 6, cat, ln: 1 };

  test("gives what was typed", () => expect(typed(text)).toEqual(expected));
  test("gives the same without the width, which macOS does not record", () => {
    expect(typed(text.replace(/\[TERM=.*/, ""))).toEqual(expected);
  });
  test("gives the same after its line ends are changed", () => {
    expect(typed(text.replaceAll("\r\n", "\n"))).toEqual(expected);
    expect(typed(text.replaceAll("\n", "\r\n"))).toEqual(expected);
  });
  test.each(["\n", "\r\n"])("survives an editor that makes every carriage return into %j", (end) => {
    // Where bash wrapped in the middle of a command's name, nothing shows any more that the halves belong together.
    const counts = name === "bash-script" ? { ln: 1 } : expected;
    expect(typed(text.replace(/\r\n?|\n/g, end))).toMatchObject(counts);
  });
  test("adds up over two sittings", () => {
    expect(typed(`${text}\n${text}`)).toEqual({ ls: 12, cd: 12, cat: 2 * cat, ln: 2 });
  });
});

/** Written in the manner of each shell, not recorded. */
const PROMPTS = {
  "Git Bash": "\nAda Lovelace@DESKTOP-1 MINGW64 ~/My Documents/guesswork/dungeon (main)\n$ ",
  "Git Bash, in colour":
    "\x1b]0;MINGW64:/c/x\x07\n\x1b[32mada@PC \x1b[35mMINGW64 \x1b[33m/c/x\x1b[36m (main|MERGING)\x1b[0m\n$ ",
  "conda in Git Bash": "(base) \nada@PC MINGW64 ~/x (main)\n$ ",
  "conda in bash": "(base) ada@laptop:~/x$ ",
  "conda in zsh": "(ds 210) ada@Adas-MacBook-Air dungeon % ",
  "conda in fish": "(base) ada@laptop ~/g/dungeon (main) [127]> ",
  "bash on macOS": "Adas-MacBook:dungeon ada$ ",
  Fedora: "[ada@fedora dungeon]$ ",
  "bare bash": "bash-5.2$ ",
  "bare zsh": "laptop% ",
  root: "root@3f2a:/home# ",
  "signs in a folder's name": "ada@laptop:~/C# and 100% fun/José$ ",
  "a folder called cat": "ada@laptop cat % ",
  Codespaces: "@ada ➜ /workspaces/guesswork (main) $ ",
  "oh-my-zsh": "➜  my dungeon git:(main) ✗ ",
  "conda in oh-my-zsh": "(base) ➜  dungeon ",
  starship: "guesswork/dungeon on main via v20\n❯ ",
  powerline: " ada@laptop \ue0b0 ~/dungeon \ue0b0 ",
  Kali: "┌──(ada㉿kali)-[~]\n└─$ ",
  "a no-break space": "ada@laptop:~$\u00a0",
};

test.each(Object.entries(PROMPTS))("the prompt of %s", (_, prompt) => {
  const session = ["ls", "cd x", "", "cat a", "pwd", "ln -s a b", "ls -a"].map((line) => `${prompt}${line}\ncat  ls\n`);
  expect(typed(session.join(""))).toEqual({ ls: 2, cd: 1, cat: 1, ln: 1 });
});

test.each([
  ["$ cd a && ls; cat b | grep ls", { cd: 1, ls: 1, cat: 1 }],
  ["$ ./troll;ls", { ls: 1 }],
  ["$ \\ls; /bin/ls; command ls", { ls: 3 }],
  ["$ ls\r$ cd\r$ ls\r", { ls: 2, cd: 1 }],
  ["$ cd x\b\b\b\b\x1b[Kls\n", { ls: 1 }],
  ['$ echo "a; ls" $ cd', {}],
  ["$ pwd # then; ls", {}],
  ["$ man ls\n$ sort x > cat", {}],
  ["$ lsof\n$ cd..\n$ catalog", {}],
  ["ls\ncd x\n  12  cat y\n      ln -s a b", {}],
  ["lrwxrwxrwx 1 ada ada 3 Jan 4 pet -> cat", {}],
  ["bash: cd: x: No such file or directory\ncat: x: Is a directory", {}],
  ["\x1b]0;ada@laptop$ ls\x07", {}],
])("%j", (text, expected) => expect(typed(text)).toEqual({ ...NONE, ...expected }));

test("any session counts the same under any prompts, colours, typos and line ends", async () => {
  const step = fc.record({
    prompt: fc.constantFrom(...Object.values(PROMPTS)),
    command: fc.constantFrom(...COUNTED, "pwd", "grep", "lsblk"),
    argument: fc.stringMatching(/^( [a-z./-]{1,12}){0,3}$/),
    typo: fc.stringMatching(/^[a-z]{0,4}$/),
    colour: fc.constantFrom("", "\x1b[0m", "\x1b[38;5;240m", "\x1b(B\x1b[m", "\x1b[?2004h"),
    output: fc.constantFrom("", "ls cd cat ln", "      cd ..", "bridge -> cat"),
    end: fc.constantFrom("\n", "\r\n", "\r\r\n"),
  });
  const property = fc.property(fc.array(step, { maxLength: 150, size: "max" }), (steps) => {
    const lines = steps.map(({ prompt, command, argument, typo, colour, output, end }) => {
      return `${prompt}${colour}${typo}${"\b \b".repeat(typo.length)}${command}${colour}${argument}${end}${output}${end}`;
    });
    const counts = COUNTED.map((name) => [name, steps.filter(({ command }) => command === name).length]);
    expect(typed(lines.join(""))).toEqual(Object.fromEntries(counts));
  });
  await fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test("no junk throws, or hides the sitting that follows it", async () => {
  const pieces = ["\x1b", "[", "]", "\r", " \r", "\n", "\b", "999", " ".repeat(30), ..."ABCDGHJKP@"].flatMap(
    (piece) => [piece, `\x1b[${piece}`],
  );
  const junk = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary" })), {
    maxLength: 200,
    size: "max",
  });
  await fc.assert(
    fc.property(junk, (parts) => typed(`${parts.join("")}\n\n\x1b[J$ ln -s a b\n`).ln === 1),
    SEEDED,
  );
});
