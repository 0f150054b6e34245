// The checks, as `npm run check`, `npm run grade` and `npx jest` run them.
const tsconfig = { isolatedModules: true };

module.exports = {
  rootDir: __dirname,
  roots: ["<rootDir>/tests"],
  testRegex: "tests/(public|hidden)/[^/]+/[^/]+\\.test\\.ts$",
  testEnvironment: "<rootDir>/grader/student/checks/environment.ts",
  setupFilesAfterEnv: ["<rootDir>/grader/student/checks/suite.ts"],
  transform: { "\\.ts$": [require.resolve("ts-jest"), { tsconfig, diagnostics: false }] },
  moduleFileExtensions: ["ts", "js", "json", "node"],
  // The sandbox and the compiler have limits of their own, which a busy machine cannot trip.
  testTimeout: 2 ** 31 - 1,
  watchman: false,
  // Looking a global up is slow inside a test, so the busiest are handed in as variables.
  sandboxInjectedGlobals: [
    "Math",
    "Object",
    "Array",
    "Set",
    "Map",
    "String",
    "Number",
    "JSON",
    "Symbol",
    "Promise",
    "Error",
  ],
  // These three let the kit work from inside another project's node_modules.
  haste: { retainAllFiles: true },
  testPathIgnorePatterns: [],
  transformIgnorePatterns: [],
};
