// `npm run bench`. Each file here that exports `run` is a part.
import { randomInt } from "node:crypto";
import { mkdtempDisposableSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";

const parts = readdirSync(import.meta.dirname)
  .filter((file) => /^export async function run\(/m.test(readFileSync(path.join(import.meta.dirname, file), "utf8")))
  .map((file) => path.basename(file, ".ts"));
const { positionals, values } = parseArgs({ allowPositionals: true, options: { seed: { type: "string" } } });
const seed = Number(values.seed ?? randomInt(1e9));

const unknown = positionals.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`error: there is no benchmark "${unknown}". They are ${parts.join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${availableParallelism()} ${process.arch} cores, --seed ${seed}`);
for (const name of positionals.length > 0 ? positionals : parts) {
  console.log(`\n${name}`);
  using folder = mkdtempDisposableSync(path.join(tmpdir(), "guesswork-bench-"));
  await (await import(`./${name}.ts`)).run(folder.path, seed);
}
