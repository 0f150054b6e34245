import path from "node:path";
import ts from "typescript";

export interface Mutant {
  file: string;
  /** Says what changed with no line numbers, so that it outlasts edits elsewhere in the file. */
  description: string;
  source: string;
}

const OTHER_OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["/"],
  "**": ["*", "^"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "&&": ["||"],
  "||": ["&&"],
};

const PARTNERS = [
  ["askIfEqual", "askIfGreater"],
  ["min", "max"],
  ["floor", "ceil"],
  ["sqrt", "abs"],
  ["push", "unshift"],
  ["pop", "shift"],
  ["some", "every"],
  ["undo", "redo"],
];

/** A piece of the source, and what to put in its place. */
type Edit = [ts.Node, string];
type Rule = (node: ts.Node, isNumber: (node: ts.Node) => boolean) => Edit[];

const operators: Rule = (node) => {
  if (ts.isBinaryExpression(node)) {
    const [left, operator, right] = [node.left, node.operatorToken, node.right].map((part) => part.getText());
    const swapped = (OTHER_OPERATORS[operator] ?? []).map((other) => `${left} ${other} ${right}`);
    const oneSide = ["&&", "||", "??"].includes(operator) ? [left, right] : [];
    return [...swapped, ...oneSide].map((text) => [node, text]);
  }
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return [];
  const operand = node.operand.getText();
  if (node.operator === ts.SyntaxKind.PlusPlusToken) return [[node, `${operand}--`]];
  if (node.operator === ts.SyntaxKind.MinusMinusToken) return [[node, `${operand}++`]];
  return [[node, operand]];
};

const constants: Rule = (node) => {
  if (ts.isNumericLiteral(node)) {
    return [Number(node.text) + 1, Number(node.text) - 1].map((n) => [node, n < 0 ? `(${n})` : `${n}`]);
  }
  const other = new Map(Object.entries({ true: "false", false: "true", Infinity: "0", undefined: "0" }));
  return other.has(node.getText()) && node.getChildCount() === 0 ? [[node, other.get(node.getText())!]] : [];
};

/** A number that is passed, stored, returned or compared with, off by one. */
const bounds: Rule = (node, isNumber) => {
  if (!ts.isIdentifier(node) || node.text === "Infinity") return [];
  const { parent } = node;
  const isUsedAsItIs =
    ts.isReturnStatement(parent) ||
    (ts.isVariableDeclaration(parent) && parent.initializer === node) ||
    (ts.isCallOrNewExpression(parent) && parent.expression !== node) ||
    (ts.isBinaryExpression(parent) && parent.right === node && /[<=>]/.test(parent.operatorToken.getText()));
  return isUsedAsItIs && isNumber(node) ? ["+", "-"].map((sign) => [node, `${node.text} ${sign} 1`]) : [];
};

const negatedConditions: Rule = (node) => {
  const isTested = ts.isIfStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node);
  const hasCondition = ts.isForStatement(node) || ts.isConditionalExpression(node);
  const condition = isTested ? node.expression : hasCondition ? node.condition : undefined;
  return condition ? [[condition, `!(${condition.getText()})`]] : [];
};

// Without a declaration, the code that follows would only crash.
const droppedStatements: Rule = (node) => {
  const isDeclaration = ts.isVariableStatement(node) || ts.isFunctionDeclaration(node);
  return ts.isStatement(node) && !ts.isBlock(node) && !isDeclaration && !ts.isSourceFile(node.parent)
    ? [[node, "{}"]]
    : [];
};

const swappedCalls: Rule = (node) => {
  if (!ts.isPropertyAccessExpression(node) || !ts.isCallExpression(node.parent)) return [];
  if (node.parent.expression !== node) return [];
  const pair = PARTNERS.find((names) => names.includes(node.name.text)) ?? [];
  return pair.filter((name) => name !== node.name.text).map((name) => [node.name, name]);
};

const RULES = [operators, constants, bounds, negatedConditions, droppedStatements, swappedCalls];

const oneLine = (text: string) => text.replace(/\s+/g, " ");

/** The innermost named function, method or top-level constant around a node. */
function ownerOf(node: ts.Node): string {
  const owner = ts.findAncestor(node, (around) => {
    const isTopLevel = ts.isVariableDeclaration(around) && ts.isSourceFile(around.parent.parent.parent);
    return isTopLevel || ts.isFunctionDeclaration(around) || ts.isClassElement(around);
  });
  return (owner as ts.NamedDeclaration | undefined)?.name?.getText() ?? "constructor";
}

function describeEdit([node, text]: Edit): string {
  const change = (before: string, after: string) => `${ownerOf(node)}: ${oneLine(before)} -> ${oneLine(after)}`;
  if (ts.isStatement(node)) return change(node.getText().split("\n")[0], "dropped");
  // A lone name or number says little, so it is shown in its expression.
  const shown = node.getChildCount() > 0 ? node : node.parent;
  const before = shown.getText().slice(0, node.getStart() - shown.getStart());
  return change(shown.getText(), before + text + shown.getText().slice(node.end - shown.getStart()));
}

/** Every program that differs from these files by one small mechanical change. */
export function mutantsOf(files: string[]): Mutant[] {
  const program = ts.createProgram(files, { strict: true, lib: ["lib.es2022.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  const isNumber = (node: ts.Node) => (checker.getTypeAtLocation(node).flags & ts.TypeFlags.NumberLike) !== 0;

  return files.flatMap((file) => {
    const tree = program.getSourceFile(file)!;
    const edits: Edit[] = [];
    tree.forEachChild(function visit(node) {
      if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
      edits.push(...RULES.flatMap((rule) => rule(node, isNumber)));
      node.forEachChild(visit);
    });

    const times = new Map<string, number>();
    return edits.map((edit) => {
      const [node, text] = edit;
      const said = `${path.basename(file)}, ${describeEdit(edit)}`;
      times.set(said, (times.get(said) ?? 0) + 1);
      const source = tree.text.slice(0, node.getStart()) + text + tree.text.slice(node.end);
      return { file, description: times.get(said) === 1 ? said : `${said} (${times.get(said)})`, source };
    });
  });
}
