// Turns a TypeScript file into JavaScript. Loading the compiler takes longer than most commands do, so each file's
// JavaScript is kept, named by a hash of its source.
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { version } = require("typescript/package.json");

const cache = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache"), "guesswork", version);

function transpile(source, fileName) {
  const ts = require("typescript");
  const compilerOptions = { module: "commonjs", target: "es2022", esModuleInterop: true, inlineSourceMap: true };
  const { outputText, diagnostics } = ts.transpileModule(source, {
    fileName,
    compilerOptions,
    reportDiagnostics: true,
  });
  if (diagnostics.length === 0) return outputText;
  const [{ file, start, messageText }] = diagnostics;
  const where = `${path.relative(process.cwd(), fileName)}:${file.getLineAndCharacterOfPosition(start).line + 1}`;
  throw new SyntaxError(`${where}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
}

function compile(source, fileName) {
  const kept = path.join(
    cache,
    createHash("sha256")
      .update(`${path.basename(fileName)}\0${source}`)
      .digest("hex"),
  );
  if (fs.existsSync(kept)) return fs.readFileSync(kept, "utf8");
  const code = transpile(source, fileName);
  try {
    fs.mkdirSync(cache, { recursive: true });
    fs.writeFileSync(`${kept}.${process.pid}`, code);
    fs.renameSync(`${kept}.${process.pid}`, kept);
  } catch {
    // Without a cache, commands only start more slowly.
  }
  return code;
}

module.exports = { compile };
