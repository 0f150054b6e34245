import { readFileSync, statSync } from "node:fs";
import { Folders } from "../../engine/folders.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { folders, KIT } from "../../here.ts";

/** Files on their way to students or to Gradescope, by path with "/". */
export type Files = Map<string, Buffer>;

/** What editors and merges leave behind. */
const LITTER = /~$|\.(orig|bak)$/;

const kitAlone = new Folders([KIT]);

/** A course's content comes from the project first. Its package.json, its docs and the like never stand in for the kit's. */
const homeOf = (place: string): Folders =>
  /^(starter|solutions|tests|notebooks)(\/|$)/.test(place) ? folders : kitAlone;

export const inKit = (place: string): boolean => homeOf(place).locate(place) !== undefined;

export const isBinary = (bytes: Buffer): boolean => bytes.includes(0);

export const isFile = (place: string): boolean => inKit(place) && statSync(locate(place)).isFile();

function locate(place: string): string {
  const file = homeOf(place).locate(place);
  if (!file) throw new UsageError(`${place} is missing.`);
  return file;
}

/** Text gets LF endings, whichever editor saved it: a script with CRLF does not start, and every line would conflict. */
export function readKitFile(file: string): Buffer {
  const bytes = readFileSync(locate(file));
  return isBinary(bytes) ? bytes : Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

/** The file at this path, or all the files under it. */
export function listKit(place: string): string[] {
  if (statSync(locate(place)).isFile()) return [place];
  return [...homeOf(place).filesIn(place).keys()]
    .filter((file) => !LITTER.test(file))
    .map((file) => `${place}/${file}`);
}

export function readKit(...places: string[]): Files {
  return new Map(places.flatMap(listKit).map((file) => [file, readKitFile(file)]));
}

export const asJson = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

/** A tsconfig.json for the editor. It accepts any way of writing an import. */
export function editorConfig(...include: string[]): Buffer {
  const compilerOptions = {
    strict: true,
    target: "ESNext",
    lib: ["ESNext"],
    module: "Preserve",
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
    types: ["node", "jest"],
  };
  return asJson({ compilerOptions, include });
}

/** What makes the editor underline in starter/ just what the grader refuses. */
export const STARTER_CONFIG = ["starter/tsconfig.json", "starter/.language.d.ts"];

export interface Manifest {
  name: string;
  license: string;
  engines: Record<string, string>;
  scripts: Record<string, string>;
  exports: Record<string, string | { default: string }>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
  overrides?: object;
  allowScripts: Record<string, boolean>;
}

export const manifest: Manifest = JSON.parse(readKitFile("package.json").toString());

/** The file behind each of the package's entry points, by its key in `exports`. */
export const entryPoints = new Map(
  Object.entries(manifest.exports).map(([key, to]) => [key, (typeof to === "string" ? to : to.default).slice(2)]),
);
