// ts-jest translates ordinary tests and the code that they import. A file of checks is run by environment.ts instead.
import { TsJestTransformer } from "ts-jest";
import { declaresChecks } from "./kinds.js";

const tsconfig = { isolatedModules: true, module: "commonjs", target: "esnext", esModuleInterop: true };

class Transformer extends TsJestTransformer {
  process(source, file, options) {
    return declaresChecks(source) ? { code: "testEachCheck(test);" } : super.process(source, file, options);
  }
}

export default { createTransformer: () => new Transformer({ tsconfig, diagnostics: false }) };
