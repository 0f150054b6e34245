// Earlier years' work, or solutions found online. It is kept with the grades, so `--past` need be given only once.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import writeFile from "write-file-atomic";
import { readWorkFolder, type StudentFiles, TooLarge } from "../../engine/files.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { some } from "../one-line.ts";
import { keepWork, readKeptWork } from "../records/kept-work.ts";
import { isOutFolder } from "../records/out-folder.ts";
import { readResults } from "../records/results-file.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { isCompared } from "./fingerprint.ts";

export interface PastWork {
  /** The folder that was given, in full. */
  from: string;
  name: string;
  works: string[];
}

const listIn = (outDir: string): string => path.join(outDir, "past.json");

export function pastWorks(outDir: string): PastWork[] {
  try {
    return existsSync(listIn(outDir)) ? (JSON.parse(readFileSync(listIn(outDir), "utf8")) as PastWork[]) : [];
  } catch {
    throw new UsageError(`${shownPath(listIn(outDir))} is damaged; delete it, and give --past again`);
  }
}

/** What is not laid out as a submission, as code from the web seldom is, is taken as its files lie. */
async function filesAt(place: string): Promise<StudentFiles | undefined> {
  const read = await (await import("../intake/submission.ts")).readSubmission(place);
  if ("files" in read) return read.files;
  if (statSync(place).isDirectory()) {
    return readWorkFolder(place).catch((error) => (error instanceof TooLarge ? undefined : Promise.reject(error)));
  }
  const name = path.basename(place);
  return isCompared(name) ? { contents: new Map([[name, readFileSync(place)]]), refused: new Map() } : undefined;
}

async function* authorsIn(folder: string): AsyncGenerator<[name: string, versions: (StudentFiles | undefined)[]]> {
  if (isOutFolder(folder)) {
    for (const { id, checkpoints } of readResults(folder)?.submissions ?? []) {
      const works = checkpoints.map(({ work, seen }) => work ?? seen.findLast((sighting) => sighting.work)?.work);
      yield [id, [...new Set(works)].map((work) => readKeptWork(folder, work))];
    }
  } else if (existsSync(path.join(folder, "starter"))) yield ["", [await filesAt(folder)]];
  else {
    for (const name of readdirSync(folder).filter((name) => !name.startsWith("."))) {
      yield [name, [await filesAt(path.join(folder, name))]];
    }
  }
}

/** Each folder holds submissions, loose files or an earlier course's grades. One that is given again is read again. */
export async function addPast(outDir: string, given: string[] = []): Promise<void> {
  for (const from of given.map(typedPath)) {
    if (!statSync(from, { throwIfNoEntry: false })?.isDirectory() || from === outDir) {
      throw new UsageError(`--past: ${shownPath(from)} is not a folder of other work`);
    }
    const [found, unread]: [PastWork[], string[]] = [[], []];
    for await (const [name, versions] of authorsIn(from)) {
      const works = versions.flatMap((files) => {
        const contents = new Map(files?.contents.entries().filter(([file]) => isCompared(file)));
        return contents.size > 0 ? keepWork(outDir, { contents, refused: new Map() }) : [];
      });
      if (works.length > 0) found.push({ from, name: path.posix.join(path.basename(from), name), works });
      else unread.push(name);
    }
    if (found.length === 0) throw new UsageError(`--past: no .ts or .md files could be read in ${shownPath(from)}`);
    if (unread.length > 0) console.log(`--past: nothing to compare could be read in ${some(unread)}\n`);
    writeFile.sync(
      listIn(outDir),
      JSON.stringify([...pastWorks(outDir).filter((work) => work.from !== from), ...found]),
    );
  }
}
