// ts-jest translates ordinary tests and the code that they import. A file of checks is run by environment.ts instead.
import { TsJestTransformer } from "ts-jest";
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
    return declaresChecks(source) ? { code: "testEachCheck(test);" } : super.process(source, file, options);
  }
}

export default { createTransformer: () => new Transformer({ tsconfig, diagnostics: false }) };
