// What a student does to hide a copy. These work on TypeScript's own syntax tree, and share nothing with the search.
import ts from "typescript";
import { type Chance, pickBetween, shuffled } from "../../starter/provided/chance.ts";

type Disguise = (code: string, chance: Chance) => string;
type Edit = [start: number, end: number, text: string];

const parse = (code: string): ts.SourceFile => ts.createSourceFile("a.ts", code, ts.ScriptTarget.Latest, true);

function nodesOf(code: string): ts.Node[] {
  const nodes: ts.Node[] = [parse(code)];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}

const edited = (code: string, edits: Edit[]): string =>
  edits
    .sort((a, b) => b[0] - a[0])
    .reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), code);

/** Puts a line before about this share of the statements inside functions. */
const inserting =
  (share: number, lines: (name: string) => string[]): Disguise =>
  (code, chance) => {
    const places = nodesOf(code).filter(({ parent }) => parent && ts.isBlock(parent) && chance() < share);
    const edits = places.map((node, at): Edit => {
      const options = lines(`spare${at}`);
      const margin = " ".repeat(node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).character);
      return [node.getStart(), node.getStart(), `${options[pickBetween(0, options.length, chance)]}\n${margin}`];
    });
    return edited(code, edits);
  };

const NAMES = "first last probe value step size place marker tally amount item index limit edge point level".split(" ");

const renaming: Disguise = (code, chance) => {
  const nodes = nodesOf(code);
  const declared = nodes.filter(
    (node) => ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node),
  );
  const own = new Set(declared.map(({ name }) => name.getText()).filter((name) => name !== "STRIDE"));
  const fresh = shuffled(NAMES, chance);
  const names = new Map(
    [...own].map((name, at) => [name, `${fresh[at % fresh.length]}${at < fresh.length ? "" : at}_`]),
  );
  const edits = nodes.filter(ts.isIdentifier).flatMap((node): Edit[] => {
    const [name, { parent }] = [names.get(node.text), node];
    if (!name || ((ts.isPropertyAccessExpression(parent) || ts.isPropertyAssignment(parent)) && parent.name === node))
      return [];
    return [[node.getStart(), node.end, ts.isShorthandPropertyAssignment(parent) ? `${node.text}: ${name}` : name]];
  });
  return edited(code, edits);
};

/** Braces around every branch, another indent, no comments and no semicolons. */
const reformatting: Disguise = (code) => {
  const branches = nodesOf(code)
    .filter(ts.isIfStatement)
    .flatMap(({ thenStatement }) => (ts.isBlock(thenStatement) ? [] : thenStatement));
  const braced = edited(
    code,
    branches.flatMap((node): Edit[] => [
      [node.getStart(), node.getStart(), "{"],
      [node.end, node.end, "}"],
    ]),
  );
  return ts.createPrinter({ removeComments: true }).printFile(parse(braced)).replace(/;$/gm, "").replaceAll('"', "'");
};

/** Reverses the functions of a file, and swaps neighbouring declarations that do not depend on each other. */
const reordering: Disguise = (code) => {
  const swaps = nodesOf(code)
    .filter(ts.isBlock)
    .flatMap(({ statements }) => {
      const edits: Edit[] = [];
      for (let at = 0; at + 1 < statements.length; at++) {
        const [a, b] = [statements[at], statements[at + 1]];
        if (!ts.isVariableStatement(a) || !ts.isVariableStatement(b) || /[{]/.test(a.getText() + b.getText())) continue;
        if (
          a.declarationList.declarations.some(({ name }) => !ts.isIdentifier(name) || b.getText().includes(name.text))
        )
          continue;
        edits.push([a.getStart(), a.end, b.getText()], [b.getStart(), b.end, a.getText()]);
        at++;
      }
      return edits;
    });
  const swapped = edited(code, swaps);
  const functions = parse(swapped).statements.filter(ts.isFunctionDeclaration);
  return edited(
    swapped,
    functions.map(({ pos, end }, at) => [pos, end, functions[functions.length - 1 - at].getFullText()]),
  );
};

const deadLines = inserting(0.2, (name) => [
  `const ${name} = 0;`,
  `let ${name} = [1, 2, 3].length;`,
  `if (Math.PI < 3) console.log("never");`,
  `for (let ${name} = 0; ${name} < 0; ${name}++) continue;`,
]);

export const DISGUISES = {
  renaming,
  reformatting,
  comments: inserting(0.4, () => ["// Now the next step.", "/* checked by hand */", "// This keeps the search going."]),
  reordering,
  "dead code": (code, chance) => {
    const sum = Array.from({ length: 4 }, () => `x ${"+-*%"[pickBetween(0, 4, chance)]} ${pickBetween(1, 99, chance)}`);
    return `${deadLines(code, chance)}\nfunction unused(x: number): number {\n  return ${sum.join(" + ")};\n}\n`;
  },
} satisfies Record<string, Disguise>;

/** The same files, with these disguises applied in turn to each that is code. */
export function disguised(files: Record<string, string>, ways: Disguise[], chance: Chance): Record<string, string> {
  const hide = (name: string, text: string): string =>
    name.endsWith(".ts") ? ways.reduce((code, way) => way(code, chance), text) : text;
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, hide(name, text)]));
}
