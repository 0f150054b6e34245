// The kit's own tests.
const { rootDir, transform, watchman } = require("./jest.config");

module.exports = {
  rootDir,
  transform,
  watchman,
  roots: ["<rootDir>/tests/kit"],
  testRegex: "\\.test\\.ts$",
  testTimeout: 240_000,
  maxWorkers: "100%",
};
