import { SourceMap } from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import { isFunctionLike, type Node, SyntaxKind } from "typescript-native/ast";
import { API, flattenDiagnosticMessage, ModuleKind, ScriptTarget } from "typescript-native/sync";
import { CONFLICT_MARKER, type Problem } from "./engine/compiler/program.ts";

let started: API | undefined;
const compiler = (): API => (started ??= new API({ cwd: "/" }));

/** A file that cannot be parsed. The problem's `file` is its place on disk. */
export class BadSyntax extends SyntaxError {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(`${path.relative(process.cwd(), problem.file)}:${problem.line}: ${problem.message}`);
    this.problem = problem;
  }
}

/**
 * A TypeScript file as CommonJS, unchecked. Never give it a submission: nothing watches this compiler. The target is
 * not ESNext, which would leave decorators as they are.
 */
export function transpile(source: string, file: string, target = ScriptTarget.ES2025): string {
  const compilerOptions = { module: ModuleKind.CommonJS, target, useDefineForClassFields: true, inlineSourceMap: true };
  const options = { fileName: `/${path.basename(file)}`, compilerOptions, reportDiagnostics: true };
  const { outputText, diagnostics = [] } = compiler().transpileModule(source, options);
  const first = diagnostics.find(({ code }) => code === CONFLICT_MARKER) ?? diagnostics[0];
  if (!first) return outputText;
  throw new BadSyntax({
    file,
    line: (first.startPosition?.line ?? 0) + 1,
    message: flattenDiagnosticMessage(first, " "),
    source: first.sourceLines?.[0]?.text.trim().slice(0, 120),
    cause: first.code === CONFLICT_MARKER ? "conflict" : "syntax",
  });
}

/** Finds what CommonJS lacks: `import.meta`, which becomes `import_meta`, and an `await` outside any function. */
export function withoutModuleSyntax(code: string): { code: string; awaits: boolean } {
  let awaits = false;
  if (!/\bawait\b|\bimport\.meta\b/.test(code)) return { code, awaits };
  using parsed = compiler().createSourceFile("/module.mjs", code);
  const visit = (node: Node): void => {
    const isAwait = node.kind === SyntaxKind.AwaitExpression || node.kind === SyntaxKind.AwaitKeyword;
    if (isAwait && !isInFunction(node)) awaits = true;
    if (node.kind === SyntaxKind.MetaProperty && code.endsWith("import.meta", node.end)) {
      code = `${code.slice(0, node.end - "import.meta".length)}import_meta${code.slice(node.end)}`;
    }
    node.forEachChild(visit);
  };
  visit(parsed.sourceFile);
  return { code, awaits };
}

const isInFunction = (node?: Node): boolean => !!node && (isFunctionLike(node) || isInFunction(node.parent));

/** Node sees some faults that a parser does not, such as a name declared twice, and would name a line of `code`. */
export function refuseWhatNodeCannotParse(code: string, file: string): void {
  try {
    new Script(code, { filename: "code" });
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const map = Buffer.from(code.slice(code.lastIndexOf("base64,") + 7).split("\n")[0], "base64").toString();
    const line = Number(/^code:(\d+)/.exec(stack)?.[1]);
    const entry = new SourceMap(JSON.parse(map)).findEntry(line - 1, code.length);
    throw new BadSyntax({ file, line: "originalLine" in entry ? entry.originalLine + 1 : 1, message, cause: "syntax" });
  }
}
