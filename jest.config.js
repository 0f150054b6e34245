// The tests of the course, as `npx jest` and an editor's plug-in run them.
import path from "node:path";

const inKit = (file) => path.join(import.meta.dirname, "grader", "jest", file);

export default {
  testRegex: "tests/(public|hidden)/.+\\.(test|spec)\\.ts$",
  testEnvironment: inKit("environment.mjs"),
  transform: { "\\.ts$": inKit("transform.js") },
  modulePathIgnorePatterns: ["<rootDir>/dist/"],
  watchman: false,
};
