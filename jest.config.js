// The tests of the course, and a student's own, as `npx jest` and an editor's plug-in run them. It is also the preset.
import path from "node:path";

const inKit = (file) => path.join(import.meta.dirname, "grader", "jest", file);

export default {
  testMatch: ["<rootDir>/{tests/public,tests/hidden,starter}/**/*.{test,spec}.ts"],
  testEnvironment: inKit("environment.mjs"),
  resolver: inKit("resolver.cjs"),
  // Without a flag, jest loads no ES modules, which is all that fast-check ships.
  transform: { "\\.ts$|/node_modules/(fast-check|pure-rand)/.*\\.js$": inKit("transform.js") },
  transformIgnorePatterns: ["/node_modules/(?!(.*/)?(guesswork|fast-check|pure-rand)/)"],
  modulePathIgnorePatterns: ["<rootDir>/dist/", "<rootDir>/grades/"],
  watchman: false,
};
