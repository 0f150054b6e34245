// The files that follow from the list in grader/engine/language. `npm run language` writes them, and a test compares them.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import * as language from "../../../grader/engine/language/language.ts";
import { KIT } from "../../../grader/here.ts";

const tsconfig = {
  compilerOptions: {
    strict: true,
    target: language.TARGET,
    lib: language.LIBS,
    types: [],
    module: "preserve",
    allowImportingTsExtensions: true,
    noEmit: true,
    paths: { "*": ["./.language.d.ts"] },
  },
  files: [".language.d.ts"],
  include: ["**/*.ts"],
  exclude: ["**/*.test.ts"],
};

const code = (names: string[]) => names.map((name) => `\`${name}\``).join(", ");
const shortened = (names: string[]) =>
  names[0] === "RegExp.input" ? "`RegExp.$1` and its kin" : code(names.map((name) => name.replace(".prototype.", "#")));

const TABLES = {
  added: [
    "| name | when it is graded |",
    ...language.ADDITIONS.map(({ names, note = "As in Node." }) => `| ${shortened(names)} | ${note} |`),
    `| ${code(Object.keys(language.MODULES).map((name) => `node:${name}`))} | Passes and fails as in Node, with shorter messages. |`,
  ],
  "left out": [
    "| name | instead |",
    ...language.LEFT_OUT.map(({ names, advice }) => `| ${code(names.split(" "))} | ${advice} |`),
    `| packages, \`node:fs\` and Node's other modules | ${language.IMPORT_ADVICE} |`,
  ],
};

export async function languageFiles(): Promise<[file: string, text: string][]> {
  let doc = readFileSync(path.join(KIT, "docs/language.md"), "utf8");
  for (const [name, [heading, ...rows]] of Object.entries(TABLES)) {
    const table = [heading, "| - | - |", ...rows].join("\n");
    doc = doc.replace(new RegExp(`(<!-- ${name} -->)\\s*(\\|.*\\n)*`), (_, mark) => `${mark}\n\n${table}\n`);
  }
  const files = {
    "docs/language.md": doc,
    "starter/tsconfig.json": `// For your editor: it underlines what the grader refuses. Changing it changes no grade.
      // "paths" sends every package's name to a dead end, since graded code can import none.
      ${JSON.stringify(tsconfig)}`,
    "starter/.language.d.ts": `// For your editor: what graded code has besides JavaScript's own names.
      /* eslint-disable */\n\n${language.DECLARATIONS}`,
  };
  return Promise.all(
    Object.entries(files).map(async ([name, text]): Promise<[string, string]> => {
      const filepath = path.join(KIT, name);
      return [filepath, await format(text, { ...(await resolveConfig(filepath)), filepath })];
    }),
  );
}

if (import.meta.main) for (const [file, text] of await languageFiles()) writeFileSync(file, text);
