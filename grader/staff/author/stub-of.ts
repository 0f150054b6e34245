// Turns one file of a solution into its stub: what it exports, with the comments, and `todo` for every body.
import ts from "typescript";

const { SyntaxKind: Kind } = ts;

type Callable = ts.FunctionLikeDeclaration;

const has = (node: ts.Node, kind: ts.SyntaxKind): boolean =>
  (ts.canHaveModifiers(node) && ts.getModifiers(node)?.some((modifier) => modifier.kind === kind)) ?? false;

/** The text from the start of a node, its comments left out, up to a position. */
const upTo = (node: ts.Node, end: number): string => node.getSourceFile().text.slice(node.getStart(), end).trimEnd();

/** The comments above a node. One that trails the line before belongs to that line. */
function commentsOf(node: ts.Node): string {
  const { text } = node.getSourceFile();
  const [first] = ts.getLeadingCommentRanges(text, node.getFullStart()) ?? [];
  return first ? text.slice(first.pos, node.getStart()) : "";
}

const isPrivate = (node: ts.NamedDeclaration): boolean =>
  has(node, Kind.PrivateKeyword) || (node.name !== undefined && ts.isPrivateIdentifier(node.name));

export class StubWriter {
  readonly #checker: ts.TypeChecker;

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  /** A top-level statement with its comments, or nothing for one that only does something. */
  statement(node: ts.Statement): string | undefined {
    const code = this.#code(node);
    return code && commentsOf(node) + code;
  }

  #code(node: ts.Statement): string | undefined {
    if (ts.isFunctionDeclaration(node)) return this.#callable(node, node.name?.text ?? "default", "");
    if (ts.isClassDeclaration(node)) return this.#class(node, node.name?.text ?? "default");
    if (ts.isVariableStatement(node)) {
      const { declarations } = node.declarationList;
      const names = declarations.flatMap((one) => this.#variables(one));
      return `${upTo(node, declarations[0].getStart())} ${names.join(", ")};`;
    }
    if (ts.isExportAssignment(node) && !ts.isIdentifier(node.expression)) {
      const type = this.#typeText(this.#checker.getTypeAtLocation(node.expression), node);
      return `export default ${this.#function(node.expression, "default", "") ?? `undefined as unknown as ${type}`};`;
    }
    const asItIs = [Kind.InterfaceDeclaration, Kind.TypeAliasDeclaration, Kind.EnumDeclaration];
    return [...asItIs, Kind.ExportDeclaration, Kind.ExportAssignment].includes(node.kind) ? node.getText() : undefined;
  }

  #typeText(type: ts.Type, at: ts.Node): string {
    const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
    return this.#checker.typeToString(this.#checker.getBaseTypeOfLiteralType(type), at, flags);
  }

  #function(value: ts.Expression | undefined, name: string, margin: string): string | undefined {
    if (value && ts.isClassExpression(value)) return this.#class(value, name);
    const isFunction = value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value));
    return isFunction ? this.#callable(value, name, margin) : undefined;
  }

  #variables(node: ts.VariableDeclaration | ts.BindingElement): string[] {
    if (ts.isIdentifier(node.name)) return [node.name.text + this.#value(node, node.name.text, "")];
    return node.name.elements.flatMap((one) => (ts.isBindingElement(one) ? this.#variables(one) : []));
  }

  /** What follows the name of a constant or a static field. Its value may be an answer, so it gets an empty one. */
  #value(
    node: ts.VariableDeclaration | ts.BindingElement | ts.PropertyDeclaration,
    name: string,
    margin: string,
  ): string {
    const declared = "type" in node ? node.type?.getText() : undefined;
    const written = this.#function(node.initializer, name, margin);
    if (written) return `${declared ? `: ${declared}` : ""} = ${written}`;
    const type = this.#checker.getTypeAtLocation(node);
    const text = declared ?? this.#typeText(type, node);
    if (type.getCallSignatures().length > 0) return `: ${text} = () => todo(${JSON.stringify(name)})`;
    const empty = { number: "0", string: '""', boolean: "false", bigint: "0n" }[text];
    return `: ${text} = /* TODO */ ${empty ?? (this.#checker.isArrayType(type) ? "[]" : "undefined as never")}`;
  }

  #callable(node: Callable, name: string, margin: string): string {
    if (!node.body) return node.getText();
    const parameters = node.parameters.map((one) => {
      const comments = ts.isConstructorDeclaration(node) && one.modifiers ? "" : commentsOf(one);
      return comments + node.getSourceFile().text.slice((one.dotDotDotToken ?? one.name).getStart(), one.end);
    });
    const opening = upTo(node, node.parameters.pos)
      .replace(/\($/, "")
      .replace(/^async$/, "async ");
    const signature = this.#checker.getSignatureFromDeclaration(node) as ts.Signature;
    const bare = ts.isConstructorDeclaration(node) || ts.isSetAccessor(node);
    const returns = bare ? undefined : (node.type?.getText() ?? this.#typeText(signature.getReturnType(), node));
    const todo = `todo(${JSON.stringify(name)})`;
    const parent =
      ts.isBlock(node.body) && node.body.statements.map((one) => ts.isExpressionStatement(one) && one.expression);
    const superCall = (parent || []).find(
      (one) => one && ts.isCallExpression(one) && one.expression.kind === Kind.SuperKeyword,
    );
    const passed = (superCall as ts.CallExpression | undefined)?.arguments.map((one) =>
      ts.isIdentifier(one) ? one.text : todo,
    );
    const lines = [
      ...(passed ? [`super(${passed.join(", ")});`] : []),
      `${!returns || returns === "void" ? "" : "return "}${todo};`,
    ];
    const head = `${opening}(${parameters.join(", ")})${returns ? `: ${returns}` : ""}${ts.isArrowFunction(node) ? " =>" : ""}`;
    return `${head} {\n${lines.map((line) => `${margin}  ${line}\n`).join("")}${margin}}`;
  }

  #class(node: ts.ClassLikeDeclaration, name: string): string {
    const constructor = node.members.find((one) => ts.isConstructorDeclaration(one) && one.body) as
      Callable | undefined;
    const fields = (constructor?.parameters ?? []).filter((one) => one.modifiers?.some(ts.isModifier));
    const members = [...fields, ...node.members]
      .filter((one) => !isPrivate(one) || one === constructor)
      .flatMap((one) => {
        const own = one.name ? `${name}.${one.name.getText()}` : name;
        if (ts.isFunctionLike(one) && !ts.isIndexSignatureDeclaration(one)) {
          return commentsOf(one) + this.#callable(one as Callable, own, "  ");
        }
        if (!ts.isPropertyDeclaration(one) && !ts.isParameter(one)) return [];
        const head = commentsOf(one) + upTo(one, (one.questionToken ?? one.name).end);
        if (
          ts.isPropertyDeclaration(one) &&
          (has(one, Kind.StaticKeyword) || this.#function(one.initializer, own, ""))
        ) {
          return `${head}${this.#value(one, own, "  ")};`;
        }
        const isSet =
          constructor || one.questionToken || has(one, Kind.AbstractKeyword) || has(one, Kind.DeclareKeyword);
        return `${head}${isSet ? "" : "!"}: ${one.type?.getText() ?? this.#typeText(this.#checker.getTypeAtLocation(one), one)};`;
      });
    return `${upTo(node, node.members.pos)}${members.map((member) => `\n  ${member}\n`).join("")}}`;
  }
}
