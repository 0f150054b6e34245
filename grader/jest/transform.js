// ts-jest translates ordinary tests and the code that they import. A file of checks is run by environment.ts instead.
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { TsJestTransformer } from "ts-jest";
import "../start.js";
import { declaresChecks } from "./kinds.js";

// These are laid over the project's tsconfig.json, so that any style of import works.
const tsconfig = {
  isolatedModules: true,
  module: "commonjs",
  moduleResolution: "bundler",
  target: "es2025",
  allowJs: true,
  esModuleInterop: true,
  verbatimModuleSyntax: false,
  rewriteRelativeImportExtensions: false,
};

class Transformer extends TsJestTransformer {
  process(source, file, options) {
    if (declaresChecks(source)) return { code: "testEachCheck(test);" };
    const translated = super.process(source, file, options);
    if (!translated.code.includes("import.meta")) return translated;
    // CommonJS has no `import.meta`. What stands in for it is a function's parameter, so that no line moves.
    const meta = JSON.stringify({ main: false, url: pathToFileURL(file), filename: file, dirname: path.dirname(file) });
    const { withoutModuleSyntax } = createRequire(import.meta.url)("../transpile.ts");
    return { ...translated, code: `((import_meta) => {${withoutModuleSyntax(translated.code).code}\n})(${meta});` };
  }
}

export default { createTransformer: () => new Transformer({ tsconfig, diagnostics: false }) };
