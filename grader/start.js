// Every process of the kit imports this first. Node runs the kit's TypeScript as it is.
import { readFileSync } from "node:fs";
import { enableCompileCache, registerHooks } from "node:module";
import { explainMissingPackages } from "./student/doctor/packages.js";

enableCompileCache();
explainMissingPackages();

// Node strips no types under node_modules. There, each of the kit's files stands for the JavaScript in dist/.
const kit = new URL("..", import.meta.url).href;
if (kit.includes("/node_modules/")) {
  const isOurs = (url = "") => url.startsWith(kit) && /^(?!node_modules\/).*\.ts$/.test(url.slice(kit.length));
  registerHooks({
    resolve(specifier, context, next) {
      if (!isOurs(context.parentURL) || !specifier.startsWith(".")) return next(specifier, context);
      try {
        return next(specifier.replace(/\.js$/, ".ts"), context);
      } catch {
        return next(specifier, context);
      }
    },
    load(url, context, next) {
      if (!isOurs(url)) return next(url, context);
      const source = readFileSync(new URL(`dist/${url.slice(kit.length, -3)}.js`, kit), "utf8");
      return { format: "module", source, shortCircuit: true };
    },
  });
}
