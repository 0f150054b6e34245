import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Secrets } from "../../../grader/units/dungeon/secrets.ts";

const PROMPT = /ada@laptop:[^\n]*\$ $/;

/** A real interactive bash. `type` gives what one command printed. */
function openBash(cwd: string) {
  const env = { PATH: process.env.PATH, TERM: "dumb", COLUMNS: "500", HISTFILE: "/dev/null" };
  // Detached, so that it does not take over the terminal that runs the tests.
  const bash = spawn("bash", ["-c", "PS1='ada@laptop:\\W$ ' exec bash --norc -i 2>&1"], { cwd, env, detached: true });
  let screen = "";
  bash.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
  const prompted = async (from: number) => {
    while (!PROMPT.test(screen.slice(from))) await once(bash.stdout, "data");
  };
  return {
    async type(command: string) {
      await prompted(0);
      const from = screen.length;
      bash.stdin.write(`${command}\n`);
      await prompted(from);
      return screen.slice(from).split("\n").slice(1, -1).join("\n");
    },
    close() {
      bash.stdin.end();
      return screen.slice(screen.search(/ada@laptop/));
    },
  };
}

/** A creature sets its answer on a line of its own. */
const setApart = (speech: string) => /^ {6}([A-Za-z][A-Za-z ]+)$/m.exec(speech)![1];

/**
 * Plays a built dungeon to its ending, knowing only what it prints. Put the answers into a file with `fillIn`, from
 * tests/programs/dungeon. `copying` makes `ln -s` copy, as it does in Git Bash.
 */
export async function playDungeon(folder: string, { copying = false } = {}) {
  const { type, close } = openBash(folder);
  const last = async (...commands: string[]) => {
    let printed = "";
    for (const command of commands) printed = await type(command);
    return printed;
  };
  async function explore(): Promise<Secrets> {
    if (copying) await type('function ln { [ -e "$3" ] || cp -R "$2" "$3"; }');
    await last("ls", "cat letter", "cd gatehouse", "ls", "cat guard", "cd locker", "ls", "cd lunchbox");
    const gatehouse = setApart(await type("cat sandwich"));
    const crypt = setApart(await last("cd ../../../crypt", "ls -a", "cat .ghost"));
    const library = (await last("cd ../library", `grep "${crypt}" ledger`)).split("borrowed")[1].trim();

    await type("cd ../maze");
    for (let depth = 0; depth < 3; depth++) {
      for (const door of (await type("ls")).split(/\s+/).filter((name) => name !== "sign")) {
        if (!(await last(`cd ${door}`, "ls")).includes("dead-end")) break;
        await type("cd ..");
      }
    }
    const maze = (await last("cat minotaur", "pwd")).split("/").slice(-3).join(" ");
    const chasm = setApart(await last("cd ../../../../chasm", "./troll", "ln -s ../tower/.roost bridge", "./troll"));

    await type("cd ../well");
    let [low, high] = [0, 99];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((await type(`./echo ${middle}`)).includes("Higher")) low = middle + 1;
      else high = middle;
    }
    const ending = setApart(await last("cd ../chasm/bridge", `./dragon ${low}`));
    return { gatehouse, crypt, library, maze, chasm, ending };
  }
  try {
    return { answers: await explore(), transcript: close() };
  } catch (error) {
    throw new Error(`The dungeon could not be won:\n${close()}`, { cause: error });
  }
}
