import path from "node:path";
import { API, flattenDiagnosticMessage, ModuleKind, ScriptTarget } from "typescript-native/sync";

const compilerOptions = { module: ModuleKind.CommonJS, target: ScriptTarget.ESNext, inlineSourceMap: true };
let api: API | undefined;

/** A TypeScript file as CommonJS, unchecked. Never give it a submission: nothing watches this compiler. */
export function transpile(source: string, file: string): string {
  api ??= new API({ cwd: "/" });
  const options = { fileName: `/${path.basename(file)}`, compilerOptions, reportDiagnostics: true };
  const { outputText, diagnostics: [first] = [] } = api.transpileModule(source, options);
  if (!first) return outputText;
  const where = `${path.relative(process.cwd(), file)}:${(first.startPosition?.line ?? 0) + 1}`;
  throw new SyntaxError(`${where}: ${flattenDiagnosticMessage(first, " ")}`);
}
