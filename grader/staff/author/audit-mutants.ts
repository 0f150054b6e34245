// Small mechanical changes to a program, of the kinds that people make by mistake.
import path from "node:path";
import ts from "typescript";

export interface Mutant {
  file: string;
  /** Says what changed with no line numbers, so that it outlasts edits elsewhere in the file. */
  description: string;
  source: string;
  line: number;
  /** The changed lines as they were, and as they are. */
  before: string;
  after: string;
  /** The file with a stop, which no test can catch, in place of the statement that holds the change. */
  trapped: string;
}

const OTHER_OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["/"],
  "**": ["*", "^"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["/=", "="],
  "&&": ["||"],
  "||": ["&&"],
};

const PARTNERS = [
  ["min", "max"],
  ["floor", "ceil"],
  ["sqrt", "abs"],
  ["push", "unshift"],
  ["pop", "shift"],
  ["some", "every"],
  ["toSorted", "sort"],
  ["toReversed", "reverse"],
  ["toLowerCase", "toUpperCase"],
  ["indexOf", "lastIndexOf"],
];
const TRAP = "(function again(): never { return again(); })()";

/** A piece of the source, and what to put in its place. */
type Edit = [ts.Node, string];
type Rule = (node: ts.Node, around: { checker: ts.TypeChecker; partners: string[][] }) => Edit[];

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
const bounds: Rule = (node, { checker }) => {
  if (!ts.isIdentifier(node) || node.text === "Infinity") return [];
  const { parent } = node;
  const isUsedAsItIs =
    ts.isReturnStatement(parent) ||
    (ts.isVariableDeclaration(parent) && parent.initializer === node) ||
    (ts.isCallOrNewExpression(parent) && parent.expression !== node) ||
    (ts.isBinaryExpression(parent) && parent.right === node && /[<=>]/.test(parent.operatorToken.getText()));
  const isNumber = isUsedAsItIs && checker.getTypeAtLocation(node).flags & ts.TypeFlags.NumberLike;
  return isNumber ? ["+", "-"].map((sign) => [node, `${node.text} ${sign} 1`]) : [];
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

const swappedCalls: Rule = (node, { partners }) => {
  if (!ts.isPropertyAccessExpression(node) || !ts.isCallExpression(node.parent)) return [];
  if (node.parent.expression !== node) return [];
  const pair = partners.find((names) => names.includes(node.name.text)) ?? [];
  return pair.filter((name) => name !== node.name.text).map((name) => [node.name, name]);
};

const droppedCopies: Rule = (node, { checker }) => {
  const [only, ...others] = ts.isArrayLiteralExpression(node) ? node.elements : [];
  const isCopy = only && others.length === 0 && ts.isSpreadElement(only);
  return isCopy && checker.isArrayType(checker.getTypeAtLocation(only.expression))
    ? [[node, only.expression.getText()]]
    : [];
};

const RULES = [operators, constants, bounds, negatedConditions, droppedStatements, swappedCalls, droppedCopies];

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

/** The innermost named function, method or top-level constant around a node. */
function ownerOf(node: ts.Node): string {
  const owner = ts.findAncestor(node, (around) => {
    const isTopLevel = ts.isVariableDeclaration(around) && ts.isSourceFile(around.parent.parent.parent);
    return isTopLevel || ts.isFunctionDeclaration(around) || ts.isClassElement(around);
  });
  return (owner as ts.NamedDeclaration | undefined)?.name?.getText() ?? "constructor";
}

function describeEdit([node, text]: Edit): string {
  const change = (before: string, after: string): string => `${ownerOf(node)}: ${oneLine(before)} -> ${oneLine(after)}`;
  if (ts.isStatement(node)) return change(node.getText().split("\n")[0], "dropped");
  // A lone name or number says little, so it is shown in its expression.
  const shown = node.getChildCount() > 0 ? node : node.parent;
  const before = shown.getText().slice(0, node.getStart() - shown.getStart());
  return change(shown.getText(), before + text + shown.getText().slice(node.end - shown.getStart()));
}

const edited = ([node, text]: Edit): string => {
  const whole = node.getSourceFile().text;
  return whole.slice(0, node.getStart()) + text + whole.slice(node.end);
};

function placeOf([node, text]: Edit): Pick<Mutant, "line" | "before" | "after" | "trapped"> {
  const tree = node.getSourceFile();
  const { line, character } = tree.getLineAndCharacterOfPosition(node.getStart());
  const start = tree.text.slice(node.getStart() - character, node.getStart());
  const end = tree.text.slice(node.end, tree.getLineEndOfPosition(node.end));
  const held = ts.findAncestor(
    node,
    (part) => ts.isStatement(part) || (ts.isArrowFunction(part.parent) && part.parent.body === part),
  )!;
  return {
    line: line + 1,
    before: oneLine(start + node.getText() + end).trim(),
    after: oneLine(start + text + end).trim(),
    trapped: edited([held, ts.isStatement(held) ? `{ ${TRAP}; }` : TRAP]),
  };
}

/** Every program that differs from these files by one change. Methods in one list of `partners` stand in for each other. */
export function mutantsOf(files: string[], partners: string[][] = []): Mutant[] {
  const program = ts.createProgram(files, { strict: true, lib: ["lib.esnext.d.ts"], types: [] });
  const around = { checker: program.getTypeChecker(), partners: [...partners, ...PARTNERS] };

  return files.flatMap((file) => {
    const edits: Edit[] = [];
    program.getSourceFile(file)!.forEachChild(function visit(node) {
      if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
      edits.push(...RULES.flatMap((rule) => rule(node, around)));
      node.forEachChild(visit);
    });

    const times = new Map<string, number>();
    return edits.map((edit) => {
      const said = `${path.basename(file)}, ${describeEdit(edit)}`;
      times.set(said, (times.get(said) ?? 0) + 1);
      const description = times.get(said) === 1 ? said : `${said} (${times.get(said)})`;
      return { file, description, source: edited(edit), ...placeOf(edit) };
    });
  });
}
