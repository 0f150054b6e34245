// Finds secrets by their content, so that a copy is found under any name, in a comment, or in a notebook's cell.
import { isTestFile } from "../../../engine/project.ts";
import { inKit, isBinary, readKit, readKitFile } from "../kit-files.ts";
import type { GitObject } from "./history.ts";

const SECRET_FOLDERS = {
  solutions: "a solution",
  "tests/hidden": "a hidden check",
  "tests/programs": "a sample program",
};
/** Texts are compared by their runs of this many words. */
const RUN = 12;
/** This share of a secret file's runs gives it away, */
const SHARE = 0.7;
/** and so do this many runs of a solution's code, which is about one small function. */
const ENOUGH_CODE = 20;

interface Secret {
  what: string;
  runs: Set<string>;
  enough: number;
}

/** Words alone, so that layout, line endings, comment marks and JSON's quoting make no difference. */
function runsOf(text: string): Set<string> {
  const words = text.replace(/\\[nrt]/g, " ").match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.slice(RUN - 1).map((_, index) => words.slice(index, index + RUN).join(" ")));
}

const withoutImports = (code: string): string => code.replace(/^import [^;]*;/gm, "");
const withoutComments = (code: string): string => withoutImports(code).replace(/\/\*[^]*?\*\/|\/\/.*/g, "");

function secretsIn(file: string, text: string, what: string): Secret[] {
  const stubFile = file.replace(/^solutions\//, "starter/");
  const stub = stubFile !== file && inKit(stubFile) ? readKitFile(stubFile).toString() : "";
  const isCode = file.startsWith("solutions/") && file.endsWith(".ts");
  const secret = (form: (text: string) => string, most: number): Secret => {
    const given = runsOf(form(stub));
    const runs = new Set([...runsOf(form(text))].filter((run) => !given.has(run)));
    return { what, runs, enough: Math.min(most, Math.ceil(runs.size * SHARE)) };
  };
  // A short hidden test shares most of its words with the public ones: their imports.
  const whole = isTestFile(file) ? withoutImports : String;
  return [secret(whole, Infinity), ...(isCode ? [secret(withoutComments, ENOUGH_CODE)] : [])];
}

function hasOutputs({ name, bytes }: GitObject): boolean {
  return name.endsWith(".ipynb") && /"outputs"\s*:\s*\[\s*\{/.test(bytes.toString());
}

/** Gives a function that says what is secret about an object, as the end of a sentence about it, if anything is. */
export function secretFinder(seed: string): (object: GitObject) => string | undefined {
  const folders = Object.entries(SECRET_FOLDERS).filter(([folder]) => inKit(folder));
  const files = folders.flatMap(([folder, kind]) => {
    return [...readKit(folder)].map(([file, bytes]) => ({ file, bytes, what: `${kind} (${file})` }));
  });
  const pictures = files.filter(({ bytes }) => isBinary(bytes));
  const secrets = files
    .flatMap(({ file, bytes, what }) => (isBinary(bytes) ? [] : secretsIn(file, bytes.toString(), what)))
    .filter(({ runs }) => runs.size > 0);
  const owners = new Map<string, Secret[]>();
  for (const secret of secrets) for (const run of secret.runs) owners.set(run, [...(owners.get(run) ?? []), secret]);

  function copied(bytes: Buffer): string | undefined {
    if (isBinary(bytes)) return pictures.find((picture) => picture.bytes.equals(bytes))?.what;
    const text = bytes.toString();
    const found = new Map<Secret, number>();
    for (const run of new Set([...runsOf(text), ...runsOf(withoutComments(text))])) {
      for (const secret of owners.get(run) ?? []) found.set(secret, (found.get(secret) ?? 0) + 1);
    }
    return secrets.find((secret) => (found.get(secret) ?? 0) >= secret.enough)?.what;
  }

  return (object) => {
    // By its place, for a secret that has been rewritten in the kit since.
    const [, kind] = folders.find(([folder]) => `${object.name}/`.startsWith(`${folder}/`)) ?? [];
    if (kind) return `is the place for ${kind}`;
    if (object.bytes.includes(seed)) return "holds the course's seed";
    if (hasOutputs(object)) return "is a notebook with outputs";
    const what = copied(object.bytes);
    return what && `holds ${what}`;
  };
}
