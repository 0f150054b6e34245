import path from "node:path";
import ts from "typescript";
import { entryPoints, type Files, isFile, manifest, readKitFile } from "./kit-files.ts";

export interface Import {
  /** A file's path, or else a name that may be a package's. */
  target: string;
  isFile: boolean;
  /** `import()` is lazy, and `import type` never loads it. One that is "named" to another call may be a process's script. */
  when: "always" | "lazy" | "named" | "never";
}

export const isCode = (file: string): boolean => /\.[cm]?[jt]s$/.test(file);

function whenLoaded({ parent }: ts.Node): Import["when"] {
  if (ts.isCallExpression(parent) && parent.expression.kind === ts.SyntaxKind.ImportKeyword) return "lazy";
  if (ts.isCallOrNewExpression(parent) || ts.isTemplateExpression(parent)) return "named";
  const typeOnly = ts.isImportDeclaration(parent)
    ? parent.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword
    : ts.isExportDeclaration(parent) && parent.isTypeOnly;
  return typeOnly || ts.isLiteralTypeNode(parent) ? "never" : "always";
}

/** Any call counts, since modules are also named to `require.resolve`, `new URL` and `path.join`. */
function mayNameModule(node: ts.Node): boolean {
  // The fixed start of a template string is enough to name a package.
  const { parent } = ts.isTemplateHead(node) ? node.parent : node;
  if (ts.isLiteralTypeNode(parent)) return ts.isImportTypeNode(parent.parent);
  return ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent) || ts.isCallOrNewExpression(parent);
}

function targetOf(file: string, text: string): Pick<Import, "target" | "isFile"> | undefined {
  const [name = ""] = /^(@[^/]+\/)?[^/]+/.exec(text) ?? [];
  const place = path.posix.join(path.posix.dirname(file), text);
  const beside = text.startsWith(".") ? [place, `${place.replace(/\.js$/, "")}.ts`, `${place}/index.ts`] : [place];
  const target =
    name === manifest.name ? entryPoints.get(`.${text.slice(name.length)}`) : beside.filter(isCode).find(isFile);
  if (target) return { target, isFile: true };
  return text.startsWith(".") ? undefined : { target: name, isFile: false };
}

const known = new Map<string, Import[]>();

/** What a source file loads. */
export function importsOf(file: string): Import[] {
  return known.getOrInsertComputed(file, () => {
    const imports: Import[] = [];
    const visit = (node: ts.Node): void => {
      if (!ts.isStringLiteralLike(node) && !ts.isTemplateHead(node)) return ts.forEachChild(node, visit);
      const found = mayNameModule(node) && node.text.length < 200 && targetOf(file, node.text);
      if (found) imports.push({ ...found, when: whenLoaded(node) });
    };
    if (isCode(file)) visit(ts.createSourceFile(file, readKitFile(file).toString(), ts.ScriptTarget.Latest, true));
    return imports;
  });
}

/** These files with those that they lead to, and the packages that they load. `follows` picks the imports that count. */
export function withImports(
  roots: string[],
  follows: (one: Import, from: string) => boolean,
): { files: Files; packages: Set<string> } {
  const [wanted, packages] = [new Set(roots), new Set<string>()];
  for (const file of wanted) {
    for (const one of importsOf(file)) if (follows(one, file)) (one.isFile ? wanted : packages).add(one.target);
  }
  return { files: new Map([...wanted].sort().map((file) => [file, readKitFile(file)])), packages };
}
