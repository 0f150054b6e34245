// Plain JavaScript that needs no package, because it has to run when the packages are missing.
import fs from "node:fs";
import path from "node:path";

function readJson(file) {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

export function packageTrouble(root) {
  // Installed inside another project, the kit has no lockfile, and its packages are that project's business.
  const locked = readJson(path.join(root, "package-lock.json"))?.packages;
  if (!locked) return undefined;
  if (!fs.existsSync(path.join(root, "node_modules")))
    return "The packages are not installed: there is no node_modules folder.";
  for (const name of Object.keys(locked[""]?.dependencies ?? {})) {
    const wanted = locked[`node_modules/${name}`]?.version;
    const installed = readJson(path.join(root, "node_modules", name, "package.json"))?.version;
    if (!installed) return `node_modules is out of date: ${name} is missing.`;
    if (installed !== wanted)
      return `node_modules is out of date: it has ${name} ${installed}, and ${wanted} is needed.`;
  }
  return undefined;
}

export function explainMissingPackages() {
  const root = path.resolve(import.meta.dirname, "..", "..", "..");
  process.on("uncaughtExceptionMonitor", (error) => {
    if (!/MODULE_NOT_FOUND$/.test(error?.code)) return;
    const trouble =
      packageTrouble(root) ??
      // A package that one of ours needs is missing, as after an install that was cut short.
      (error.message.includes(path.join(root, "node_modules")) && "node_modules is incomplete.");
    if (!trouble) return;
    fs.writeSync(2, `${trouble}\n\nNext: npm ci\n`);
    process.exit(1);
  });
}
