import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { buildDungeon } from "../../../grader/units/dungeon/build.ts";
import { readTranscript } from "../../../grader/units/dungeon/judge/transcript.ts";
import { normalAnswer, secretsOf } from "../../../grader/units/dungeon/secrets.ts";
import { dungeonFiles } from "../../../grader/units/dungeon/story/index.ts";
import { guesswork, scratch } from "../support/cli.ts";
import { playDungeon } from "../support/dungeon.ts";
import { studentRepo } from "../student/repo.ts";

const KEYS = Array.from({ length: 300 }, (_, n) => `student${n}`);

function built(key = "ada") {
  const folder = path.join(scratch(), "dungeon");
  buildDungeon(folder, key);
  return {
    folder,
    read: (name) => fs.readFileSync(path.join(folder, name), "utf8"),
    bash: (script) => spawnSync("bash", ["-c", script], { cwd: folder, encoding: "utf8" }).stdout,
  };
}

describe("playing", () => {
  test.each([
    ["ada", false],
    ["José O'Neil", false],
    ["ada", true],
  ])("bash wins it for the key %s (ln copies: %s)", async (key, copying) => {
    const { answers, transcript } = await playDungeon(built(key).folder, { copying });
    expect(answers).toEqual(secretsOf(key));
    const { ls, cd, cat, ln } = readTranscript(transcript).typed;
    expect([Math.min(ls, cd, cat, 5), ln]).toEqual([5, 1]);
  });

  test("a bridge that Git Bash copied gives the new ending after a change of key", async () => {
    const { folder } = built("ada");
    await playDungeon(folder, { copying: true });
    buildDungeon(folder, "grace");
    expect((await playDungeon(folder, { copying: true })).answers).toEqual(secretsOf("grace"));
  });

  test("the troll and the dragon keep their answers until they are earned", () => {
    const { bash } = built();
    const said = bash(`cd chasm; ./troll; ln -s ../tower/roost bridge; ./troll; cat troll; cd ../tower/.roost
      ./dragon; ./dragon 100; ./dragon 'x y'; ./dragon 99999999999999999999; cat dragon ../../.backstage/*`);
    expect(said).toMatch(/Bridge inspector[^]*That's a pier[^]*rude to read minds[^]*Hush[^]*a hen's/);
    expect(said).not.toContain(secretsOf("ada").chasm);
    expect(said).not.toContain(secretsOf("ada").ending);
  });

  test("nothing that it prints counts as a typed command", () => {
    const said = built().bash(`cd chasm; ./troll; ln -s nowhere bridge; ./troll; rm bridge; ln -s ../tower/.roost bridge
      ./troll; cd ..; well/echo; tower/.roost/dragon; for n in {0..99}; do tower/.roost/dragon $n; done; ls -laR`);
    expect(said).toContain("THE END");
    const all = said + Object.values(dungeonFiles("ada")).join("");
    expect(readTranscript(all).typed).toEqual({ ls: 0, cd: 0, cat: 0, ln: 0 });
  });
});

describe("answers", () => {
  test("follow from the key, whatever its case, and stay the same from one version to the next", () => {
    expect(secretsOf(" Example ")).toMatchObject({ gatehouse: "tangled biscuit", ending: "Chancellor Pilot" });
  });

  test("of a friend rarely fit, and never more than two of the five", () => {
    const sheets = KEYS.map((key) => Object.values(secretsOf(key)).slice(0, 5));
    const shared = sheets.flatMap((a, i) =>
      sheets.slice(0, i).map((b) => a.filter((answer, n) => answer === b[n]).length),
    );
    expect(shared.reduce((a, b) => Math.max(a, b))).toBeLessThanOrEqual(2);
    expect(shared.filter(Boolean).length / shared.length).toBeLessThan(0.01);
  });

  test("are unambiguous: grep finds one loan, and a leading 'the' changes nothing", () => {
    for (const key of KEYS.slice(0, 20)) {
      const loans = dungeonFiles(key)["library/ledger"].split("\n");
      expect(loans.filter((line) => line.includes(secretsOf(key).crypt))).toHaveLength(1);
    }
    const all = KEYS.flatMap((key) => Object.values(secretsOf(key)));
    expect(all.map((answer) => normalAnswer(`The ${answer}!`))).toEqual(all.map(normalAnswer));
  });
});

describe("rebuilding", () => {
  test("repairs what was deleted, and has nothing to rename", () => {
    const { folder, bash, read } = built();
    bash("rm -r crypt .backstage; chmod -x chasm/troll");
    expect(buildDungeon(folder, "ada")).toEqual([]);
    expect(read("crypt/.ghost")).toContain(secretsOf("ada").crypt);
    expect(bash("chasm/troll")).toContain("Bridge inspector");
  });

  test("under a new key leaves nothing of the old one but the student's own files", () => {
    const { folder, bash, read } = built("ada");
    const heart = `maze/${secretsOf("ada").maze.replaceAll(" ", "/")}`;
    bash(`echo mine > notes.txt; echo "I was here" > ${heart}/chalk; mkdir camp; ln -s ../tower/.roost chasm/bridge`);
    expect(buildDungeon(folder, "grace")).toEqual([]);
    const mine = ["notes.txt", `${heart}/chalk`, ".backstage/inventory"];
    const files = bash("find . -type f").trim().replace(/^\.\//gm, "").split("\n");
    expect(files.sort()).toEqual([...Object.keys(dungeonFiles("grace")), ...mine].sort());
    expect(bash("find . -type d -empty; find . -type l")).toBe("./camp\n./chasm/bridge\n");
    expect(read(`${heart}/chalk`)).toBe("I was here\n");
  });

  test("keeps an edited file, and a folder or file that is in the way, under other names", () => {
    const { folder, bash, read } = built();
    bash("echo one >> map; rm letter; mkdir letter; echo two > letter/note; rm -r well; echo three > well");
    expect(buildDungeon(folder, "ada")).toEqual(["letter.yours", "map.yours", "well.yours"]);
    bash("echo four > map");
    expect(buildDungeon(folder, "ada")).toEqual(["map.yours2"]);
    expect(bash("tail -n 1 map.yours; cat letter.yours/note well.yours map.yours2")).toBe("one\ntwo\nthree\nfour\n");
    expect(read("map")).toBe(dungeonFiles("ada").map);
  });

  test("never writes or removes through a link", () => {
    const { folder, bash, read } = built();
    bash("mv crypt ../moved; ln -s ../moved crypt; echo mine > ../essay; ln -sf ../essay map");
    expect(buildDungeon(folder, "grace")).toEqual(["map.yours", "crypt.yours"]);
    expect(read("../essay")).toBe("mine\n");
    expect(read("../moved/.ghost")).toContain(secretsOf("ada").crypt);
  });
});

test("npm run dungeon takes the key from answers.ts, and says what is wrong with it", () => {
  const { root } = studentRepo();
  const stub = fs.readFileSync(path.join(KIT, "starter/dungeon/answers.ts"), "utf8");
  const withKey = (key) => {
    fs.writeFileSync(path.join(root, "starter/dungeon/answers.ts"), stub.replace('KEY = ""', `KEY = ${key}`));
    return guesswork(["dungeon"], { root });
  };
  expect(withKey('""')).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: KEY is empty.*\n$/) });
  expect(withKey("ada")).toMatchObject({ status: 1, stdout: expect.stringContaining("between straight quotes") });
  expect(withKey('"ada";\n=======\n').stdout).toContain("Finish the merge first");
  expect(fs.existsSync(path.join(root, "dungeon"))).toBe(false);
  expect(withKey('"Ada"')).toMatchObject({ status: 0, stdout: expect.stringContaining('for the key "ada"') });
  expect(fs.readFileSync(path.join(root, "dungeon/crypt/.ghost"), "utf8")).toContain(secretsOf("ada").crypt);
});
