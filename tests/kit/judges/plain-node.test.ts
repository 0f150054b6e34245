import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { KIT } from "../../../grader/here.ts";
import { gradeVariants, lost } from "../support/grade.ts";

const codeIn = (folder) =>
  globSync("**/*.ts", { cwd: path.join(KIT, folder) }).filter((file) => !file.endsWith(".d.ts"));

test("Node runs every stub, solution and provided file as it is", () => {
  const files = ["starter", "solutions"].flatMap((folder) =>
    codeIn(folder).map((file) => path.join(KIT, folder, file)),
  );
  expect(files.length).toBeGreaterThan(40);
  const imports = files.map((file) => `--import=${pathToFileURL(file)}`);
  const { status, stderr } = spawnSync(process.execPath, [...imports, path.join(KIT, "starter/guessing/binary.ts")], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([0, ""]);
});

test("work that Node would not run as it is still gets full marks", async () => {
  const older = codeIn("solutions").map((file) => {
    const source = readFileSync(path.join(KIT, "solutions", file), "utf8").replace(/^import .*;$/gm, (line) =>
      line.replace(/(\/index)?\.ts"/, '"').replace(/\btype /g, ""),
    );
    return [
      file.replaceAll(path.sep, "/"),
      `${source}\nexport enum Side { Low }\nexport class Box { constructor(readonly n = Side.Low) {} }\n`,
    ];
  });
  expect(older.join()).toContain('import { SecretKeeper } from "../../starter/provided/guessing";');
  const [graded] = await gradeVariants([Object.fromEntries(older)], {
    checkpoints: ["cp1", "cp2", "cp3", "bulls", "nine"],
  });
  expect(lost(graded)).toEqual([]);
});
