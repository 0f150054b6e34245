// How a cell's code is changed before it runs.
import { createRequire } from "node:module";
import remapping from "@jridgewell/remapping";
import type * as TypeScript from "typescript";
import { TARGET } from "../../grader/engine/language/language.ts";

// `import` would first scan its 9 MB for the names that it exports.
export const ts = createRequire(import.meta.url)("typescript") as typeof TypeScript;

const { factory } = ts;

/**
 * What is awaited goes through `__resume`, so that the rest of the cell can be stopped. `import.meta` becomes a plain
 * object. And tslab rewrites each use of an earlier cell's variable except in `{ n }`, which is therefore spelt out.
 */
export function rewriteCell(
  checker: TypeScript.TypeChecker,
  earlierCells: TypeScript.SourceFile,
): TypeScript.TransformerFactory<TypeScript.SourceFile> {
  return (context) => {
    function visit(original: TypeScript.Node): TypeScript.Node {
      const node = ts.visitEachChild(original, visit, context);
      if (ts.isAwaitExpression(node)) {
        const resumed = factory.createCallExpression(factory.createIdentifier("__resume"), [], [node.expression]);
        return factory.updateAwaitExpression(node, resumed);
      }
      if (ts.isMetaProperty(node) && node.name.text === "meta") return factory.createIdentifier("__meta");
      if (!ts.isShorthandPropertyAssignment(node)) return node;
      const [declared] = checker.getShorthandAssignmentValueSymbol(original)?.declarations ?? [];
      if (declared?.getSourceFile() !== earlierCells) return node;
      const name = node.name.text;
      const variable = factory.createPropertyAccessExpression(factory.createIdentifier("exports"), name);
      const fallback = node.objectAssignmentInitializer;
      return factory.createPropertyAssignment(name, fallback ? factory.createAssignment(variable, fallback) : variable);
    }
    return (cell) => ts.visitEachChild(cell, visit, context);
  };
}

const MAP = "//# sourceMappingURL=data:application/json;base64,";

function split(output: string): { code: string; map: string } {
  const at = output.lastIndexOf(MAP);
  return { code: output.slice(0, at), map: Buffer.from(output.slice(at + MAP.length), "base64").toString() };
}

/** tslab's second step. It gives an async function, with a source map that leads back through both steps. */
export function toCommonJs(esModule: string): string {
  const first = split(esModule);
  const settings = { module: "commonjs", target: TARGET, inlineSourceMap: true };
  const compilerOptions = ts.convertCompilerOptionsFromJson(settings, "").options;
  const second = split(ts.transpileModule(first.code, { fileName: "cell.js", compilerOptions }).outputText);
  const map = remapping([second.map, first.map], () => null);
  // The semicolon moves the map down by the function's first line.
  const json = JSON.stringify({ ...map, sources: [""], mappings: `;${map.mappings}` });
  return `(async (exports, require, __resume) => {\n${second.code}\n})\n${MAP}${Buffer.from(json).toString("base64")}`;
}
