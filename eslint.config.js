import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Imports point one way: staff -> student -> jest -> engine. Units and checks use the package's entry points. */
const mayNotImport = (files, ...places) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex: `^\\..*/(${places.join("|")})(/|$)` }] }] },
});
const COURSE = ["units", "starter", "solutions", "tests", "notebooks"];
const INSIDE = ["engine", "jest", "student", "staff", "(here|project|transpile|user-code)\\.ts"];

export default defineConfig(
  { ignores: ["dist", "dungeon", "grades"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.{js,mjs,cjs}"],
    languageOptions: {
      globals: Object.fromEntries(
        ["console", "process", "URL", "module", "__dirname"].map((name) => [name, "readonly"]),
      ),
    },
  },
  {
    rules: {
      "@typescript-eslint/consistent-type-imports": [
        "error",
        { fixStyle: "inline-type-imports", disallowTypeAnnotations: false },
      ],
      "@typescript-eslint/no-import-type-side-effects": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreUsingDeclarations: true }],
    },
  },
  {
    files: ["{grader,starter,solutions,notebooks}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // A stub names the parameters that the student will use.
  { files: ["starter/**"], rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] } },
  mayNotImport(["starter/**"], "grader", "solutions", "tests"),
  mayNotImport(["grader/engine/**"], ...COURSE, "jest", "student", "staff", "(here|transpile|user-code)\\.ts"),
  mayNotImport(["grader/jest/**"], ...COURSE, "student", "staff"),
  mayNotImport(["grader/student/**"], ...COURSE, "staff"),
  mayNotImport(["grader/staff/**"], "units"),
  mayNotImport(["grader/units/**", "notebooks/*.ts", "tests/public/**"], ...INSIDE, "solutions", "hidden", "programs"),
  mayNotImport(["tests/hidden/**"], ...INSIDE, "solutions", "programs"),
);
