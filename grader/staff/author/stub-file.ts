// Chooses what a stub keeps of a solution's file: its exports, and whatever their signatures name.
import path from "node:path";
import ts from "typescript";
import { StubWriter } from "./stub-of.ts";

export interface Stub {
  text: string;
  /** The exports that it was limited to. */
  only?: Set<string>;
  /** The relative imports that it kept. */
  imports: string[];
  /** The names that it refers to. Undefined when it takes a whole file, whose names it does not list. */
  uses?: Set<string>;
}

const parse = (code: string): ts.SourceFile => ts.createSourceFile("stub.ts", code, ts.ScriptTarget.Latest, true);

/** The names that some code refers to, without those that it only declares or reads as properties. */
function namesUsedIn(code: string): string[] {
  const names: string[] = [];
  const visit = (node: ts.Node): void => {
    const { parent } = node;
    const isLabel = parent && (parent as ts.NamedDeclaration).name === node;
    if (ts.isIdentifier(node) && (!isLabel || ts.isExportSpecifier(parent) || ts.isImportSpecifier(parent)))
      names.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(parse(code));
  return names;
}

function namesDeclaredBy(node: ts.Node): string[] {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(namesDeclaredBy);
  const { name } = node as ts.NamedDeclaration;
  if (name && (ts.isObjectBindingPattern(name) || ts.isArrayBindingPattern(name)))
    return [...name.elements].flatMap(namesDeclaredBy);
  return name ? [name.getText()] : [];
}

const isExported = (node: ts.Statement): boolean => /^export\b/.test(node.getText());

/** An import with only the names that are used. A stub is a file that Node runs as it is, so types say `type`. */
function importOf(node: ts.ImportDeclaration, used: Set<string>, checker: ts.TypeChecker, from: string): string[] {
  const { name, namedBindings } = node.importClause ?? {};
  const isType = (one: ts.Identifier): boolean => {
    const symbol = checker.getSymbolAtLocation(one);
    return !!symbol && !(checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Value);
  };
  const whole = namedBindings && ts.isNamespaceImport(namedBindings) && used.has(namedBindings.name.text);
  const named = (namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [])
    .filter((one) => used.has(one.name.text))
    .map((one) => `${isType(one.name) ? "type " : ""}${one.getText().replace(/^type /, "")}`);
  if (name && used.has(name.text) && isType(name)) named.unshift(`type default as ${name.text}`);
  const parts = [
    name && used.has(name.text) && !isType(name) && name.text,
    whole && namedBindings.getText(),
    named.length > 0 && `{ ${named.join(", ")} }`,
  ];
  return parts.some(Boolean) ? [`import ${parts.filter(Boolean).join(", ")} from "${from}";`] : [];
}

/** `relink` gives the specifier by which the stub imports what the solution imported as `specifier`. With `only`, other exports are left out. */
export function stubOf(
  program: ts.Program,
  file: string,
  relink: (specifier: string) => string,
  only?: Set<string>,
): Stub {
  const checker = program.getTypeChecker();
  const writer = new StubWriter(checker);
  const { statements } = program.getSourceFile(path.resolve(file)) as ts.SourceFile;
  const imports: string[] = [];
  const link = ({ text }: ts.StringLiteral): string => (text.startsWith(".") ? relink(text) : text);

  const kept = new Map<ts.Statement, string>();
  const used = new Set<string>();
  const wanted = new Set(
    statements.filter(
      (node) =>
        isExported(node) &&
        (!only || ts.isExportDeclaration(node) || namesDeclaredBy(node).some((name) => only.has(name))),
    ),
  );
  for (const statement of wanted) {
    let code = writer.statement(statement);
    if (!code) continue;
    if (ts.isExportDeclaration(statement) && statement.moduleSpecifier) {
      imports.push((statement.moduleSpecifier as ts.StringLiteral).text);
      code = code.replace(
        statement.moduleSpecifier.getText(),
        () => `"${link(statement.moduleSpecifier as ts.StringLiteral)}"`,
      );
    }
    kept.set(statement, code);
    for (const name of namesUsedIn(code)) used.add(name);
    for (const other of statements) if (namesDeclaredBy(other).some((name) => used.has(name))) wanted.add(other);
  }

  const head = statements.filter(ts.isImportDeclaration).flatMap((node) => {
    const lines = importOf(
      node,
      used.difference(new Set(["todo"])),
      checker,
      link(node.moduleSpecifier as ts.StringLiteral),
    );
    if (lines.length > 0) imports.push((node.moduleSpecifier as ts.StringLiteral).text);
    return lines;
  });
  if (used.has("todo")) head.push(`import { todo } from "${relink("todo")}";`);
  const body = statements.flatMap((statement) => kept.get(statement) ?? []);
  return {
    text: `${[head.join("\n"), ...body].filter(Boolean).join("\n\n") || "export {};"}\n`,
    only,
    uses: /^(import|export) (\w+, )?(\*|\w+ from)/m.test([...head, ...body].join("\n"))
      ? undefined
      : new Set([...head, ...body].flatMap(namesUsedIn)),
    imports: imports.filter((specifier) => specifier.startsWith(".")),
  };
}
