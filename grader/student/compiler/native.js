// TypeScript 7's client is an ES module. In a .ts file, our require hook would turn this `import()` into a `require`.
exports.loadNative = () => import("typescript-native/async");
