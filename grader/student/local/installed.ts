import path from "node:path";
import { ROOT } from "../paths";

/** True when the kit is another project's dependency. Nothing may then be written inside it. */
export const INSTALLED = ROOT.split(path.sep).includes("node_modules");
