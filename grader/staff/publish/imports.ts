import { statSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { ROOT } from "../../student/paths";

export interface Import {
  /** A file of the kit, or else the name of a package. */
  target: string;
  isFile: boolean;
  /** `import()` loads it only when that line is reached, and `import type` never does. */
  when: "always" | "lazy" | "never";
}

export const isCode = (file: string): boolean => /\.[jt]s$/.test(file);

function fileAt(place: string): string | undefined {
  return [place, `${place}.ts`, `${place}/index.ts`].find((file) => {
    return statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.isFile();
  });
}

function whenLoaded({ parent }: ts.Node): Import["when"] {
  if (ts.isCallExpression(parent) && parent.expression.kind === ts.SyntaxKind.ImportKeyword) return "lazy";
  const typeOnly = ts.isImportDeclaration(parent)
    ? parent.importClause?.isTypeOnly
    : ts.isExportDeclaration(parent) && parent.isTypeOnly;
  return typeOnly || ts.isLiteralTypeNode(parent) ? "never" : "always";
}

function namesModule(node: ts.StringLiteralLike): boolean {
  const { parent } = node;
  if (ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent)) return true;
  if (ts.isLiteralTypeNode(parent)) return ts.isImportTypeNode(parent.parent);
  return ts.isCallExpression(parent) && /^(import|require|\w+\.resolve)$/.test(parent.expression.getText());
}

/** As in `path.join(__dirname, "lane.ts")`, which starts a child process. */
function namesSibling({ parent, text }: ts.StringLiteralLike): boolean {
  return ts.isCallExpression(parent) && parent.arguments[0].getText() === "__dirname" && isCode(text);
}

/** What a source file of the kit loads. */
export function importsOf(file: string, source: Buffer): Import[] {
  const imports: Import[] = [];
  const visit = (node: ts.Node): void => {
    if (!ts.isStringLiteralLike(node)) return ts.forEachChild(node, visit);
    if (!namesModule(node) && !namesSibling(node)) return;
    const isFile = node.text.startsWith(".") || namesSibling(node);
    const target = isFile
      ? fileAt(path.posix.join(path.posix.dirname(file), node.text))
      : /^(@[^/]+\/)?[^/]+/.exec(node.text)?.[0];
    if (target) imports.push({ target, isFile, when: whenLoaded(node) });
  };
  if (isCode(file)) visit(ts.createSourceFile(file, source.toString(), ts.ScriptTarget.Latest, true));
  return imports;
}
