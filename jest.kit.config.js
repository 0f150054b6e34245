// The kit's own tests. They and the kit are ES modules, so `npm test` gives Node the flag that jest needs for those.
const tsconfig = { isolatedModules: true, module: "esnext", target: "esnext", esModuleInterop: true };

export default {
  roots: ["<rootDir>/tests/kit"],
  testRegex: "\\.test\\.ts$",
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["ts-jest", { useESM: true, tsconfig, diagnostics: false }] },
  testTimeout: 240_000,
  maxWorkers: "100%",
  watchman: false,
};
