// The one require hook: lets plain Node load TypeScript.
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { addHook } = require("pirates");
const { compile } = require("./transpile.js");

addHook(compile, { exts: [".ts"], ignoreNodeModules: false });

// As in tsc, "./x.js" in a TypeScript file means x.ts when that exists.
const resolve = Module._resolveFilename;
Module._resolveFilename = function (request, parent, ...rest) {
  if (parent?.filename?.endsWith(".ts") && request.startsWith(".")) {
    const source = path.resolve(path.dirname(parent.filename), `${request.replace(/\.js$/, "")}.ts`);
    if (fs.existsSync(source)) request = source;
  }
  return resolve.call(this, request, parent, ...rest);
};
