import { statSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { KIT } from "../../here.ts";

export interface Import {
  /** A file of the kit, or else a name that may be a package's. */
  target: string;
  isFile: boolean;
  /** `import()` loads it only when that line is reached, and `import type` never does. */
  when: "always" | "lazy" | "never";
}

export const isCode = (file: string): boolean => /\.[jt]s$/.test(file);

function fileAt(place: string): string | undefined {
  return [place, `${place}.ts`, `${place}.js`, `${place}/index.ts`].find((file) => {
    return statSync(path.join(KIT, file), { throwIfNoEntry: false })?.isFile();
  });
}

function whenLoaded({ parent }: ts.Node): Import["when"] {
  if (ts.isCallExpression(parent) && parent.expression.kind === ts.SyntaxKind.ImportKeyword) return "lazy";
  const typeOnly = ts.isImportDeclaration(parent)
    ? parent.importClause?.isTypeOnly
    : ts.isExportDeclaration(parent) && parent.isTypeOnly;
  return typeOnly || ts.isLiteralTypeNode(parent) ? "never" : "always";
}

/** Any call counts, since `require` and `require.resolve` go by many names. */
function mayNameModule(node: ts.Node): boolean {
  // The fixed start of a template string is enough to name a package.
  const { parent } = ts.isTemplateHead(node) ? node.parent : node;
  if (ts.isLiteralTypeNode(parent)) return ts.isImportTypeNode(parent.parent);
  return ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent) || ts.isCallExpression(parent);
}

/** As in `path.join(import.meta.dirname, "lane-process.ts")`, which starts a child process. */
function namesSibling({ parent, text }: ts.LiteralLikeNode): boolean {
  return ts.isCallExpression(parent) && parent.arguments[0].getText() === "__dirname" && isCode(text);
}

/** What a source file of the kit loads. */
export function importsOf(file: string, source: Buffer): Import[] {
  const imports: Import[] = [];
  const visit = (node: ts.Node): void => {
    if (!ts.isStringLiteralLike(node) && !ts.isTemplateHead(node)) return ts.forEachChild(node, visit);
    if (!mayNameModule(node)) return;
    const relative = ts.isCallExpression(node.parent) ? /^\.\.?\// : /^\./;
    const isFile = relative.test(node.text) || namesSibling(node);
    const target = isFile
      ? fileAt(path.posix.join(path.posix.dirname(file), node.text))
      : /^(@[^/]+\/)?[^/]+/.exec(node.text)?.[0];
    if (target) imports.push({ target, isFile, when: whenLoaded(node) });
  };
  if (isCode(file)) visit(ts.createSourceFile(file, source.toString(), ts.ScriptTarget.Latest, true));
  return imports;
}
