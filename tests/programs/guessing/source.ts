// Wraps a function's body in the stub's own import and signature, so that each program shows only what is its own.
import type { Changes } from "../program.ts";

/** A template string's lines, moved left until the first has this indent. */
function indented(text: string, indent = ""): string {
  const lines = text.replace(/^\n/, "").trimEnd().split("\n");
  const margin = lines[0].search(/\S/);
  return lines.map((line) => line && indent + line.slice(margin)).join("\n");
}

const joined = (...parts: string[]): string => `${parts.filter(Boolean).join("\n\n")}\n`;
const exported = (signature: string, body: string): string =>
  `export function ${signature} {\n${indented(body, "  ")}\n}`;

/** A whole file in guessing/. */
export const file = (name: string, text: string): Changes => ({ [`guessing/${name}.ts`]: joined(indented(text)) });

const IMPORT_KEEPER = `import { SecretKeeper } from "../provided/guessing";`;

/** `above` is what stands between the import and the function. */
const strategy =
  (name: string, usually = "") =>
  (body: string, above = usually): Changes =>
    file(
      name,
      joined(
        IMPORT_KEEPER,
        indented(above),
        exported(`${name}(keeper: SecretKeeper, min: number, max: number): number`, body),
      ),
    );

/** The usual top of jump.ts. */
export const withStride = (stride: number | string): string =>
  `import { linear } from "./linear";\n\nexport const STRIDE: number = ${stride};`;

export const linear = strategy("linear");
export const binary = strategy("binary");
export const jump = strategy("jump", withStride(10));
export const lucky = strategy("lucky");
export const clever = strategy("clever", `import { firstPossible, possibleCount } from "./possible";`);
export const optimal = strategy("optimal");

const COUNT = `
  let count = 0;
  for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) count++;
  return count;`;
const FIRST = `
  for (let n = lo; n <= hi; n++) if (keeper.isStillPossible(n)) return n;
  return undefined;`;

/** possible.ts. A function that is left out is a right one. */
export const possible = ({ count = COUNT, first = FIRST, above = "" }): Changes =>
  file(
    "possible",
    joined(
      IMPORT_KEEPER,
      indented(above),
      exported("possibleCount(keeper: SecretKeeper, lo: number, hi: number): number", count),
      exported("firstPossible(keeper: SecretKeeper, lo: number, hi: number): number | undefined", first),
    ),
  );

const PLAY = `
  const dealer = new Dealer(min, max);
  const costs: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const keeper = dealer.deal();
    strategy(keeper, min, max);
    costs.push(keeper.questionsAsked);
  }`;
const SUM_UP = `
  const mean = costs.reduce((a, b) => a + b, 0) / costs.length;
  const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / costs.length;
  return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`;

/** measure.ts: `play` fills `costs`, `sumUp` returns the figures, and `better` is isBetterThan. A part left out is right. */
export const measure = ({
  play = PLAY,
  sumUp = SUM_UP,
  better = "return a.mean < b.mean;",
  above = "",
  imports = "Dealer, Results, Strategy",
}): Changes =>
  file(
    "measure",
    joined(
      `import { ${imports} } from "../provided/guessing";`,
      indented(above),
      exported(
        "measure(strategy: Strategy, min: number, max: number, rounds: number): Results",
        `${indented(play)}\n${indented(sumUp)}`,
      ),
      exported("isBetterThan(a: Results, b: Results): boolean", better),
    ),
  );

/** The same files as an editor on Windows may save them: with a byte-order mark and CRLF. */
export const savedOnWindows = (files: Changes): Changes =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, text && `\uFEFF${text.replaceAll("\n", "\r\n")}`]),
  );
