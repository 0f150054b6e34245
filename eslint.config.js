const js = require("@eslint/js");
const { defineConfig } = require("eslint/config");
const typescript = require("typescript-eslint");

/** Imports point one way: staff -> student -> starter/provided, and units -> student. */
const mayNotImport = (files, ...folders) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex: `^\\..*/(${folders.join("|")})(/|$)` }] }] },
});

module.exports = defineConfig(
  { ignores: ["dist", "dungeon", "grades"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: { __dirname: "readonly", process: "readonly" } },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["{grader,starter,solutions,notebooks}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // A stub names the parameters that the student will use.
  { files: ["starter/**"], rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] } },
  mayNotImport(["starter/**"], "grader", "solutions", "tests"),
  mayNotImport(["grader/student/**"], "staff", "units", "solutions", "tests"),
  mayNotImport(["grader/units/**", "notebooks/**", "tests/public/**"], "staff", "solutions", "hidden", "programs"),
  mayNotImport(["grader/staff/**"], "units"),
);
