// Splits each author's files into pieces, and gathers the matching pieces of each pair of authors.
import { matchesAmong, type Piece } from "./compare.ts";
import { isCompared, providedNames, runsOf } from "./fingerprint.ts";

export interface TextFile {
  path: string;
  text: string;
}

export interface Author<File> {
  /** Equal files should be one object, which is then fingerprinted once. */
  files: File[];
  /** Authors with the same number worked together. */
  team: number;
  /** The solutions, which come first, or earlier work. */
  isSource: boolean;
}

export interface Copy<File> {
  /** Positions among the authors, the lower first. */
  authors: [number, number];
  strength: number;
  /** Strongest first. `share` is the part of the smaller piece's weight that the other has too. */
  parts: { name: string; share: number; files: [File[], File[]] }[];
}

/** Code is compared a folder at a time, so that a copied assignment shows beside honest ones. */
function pieceName({ path }: TextFile): string {
  return path.endsWith(".ts") ? (path.match(/^[^/]+\//)?.[0] ?? "the code") : path;
}

/** Of one author's files. A few submissions of many megabytes would otherwise fill the index. */
const MOST_CHARACTERS = 512 * 1024;

/** The largest files are the first to be left out. */
function comparedIn<File extends TextFile>(files: File[]): File[] {
  let room = MOST_CHARACTERS;
  const bySize = files.filter(({ path }) => isCompared(path)).sort((a, b) => a.text.length - b.text.length);
  const kept = new Set(bySize.filter(({ text }) => (room -= text.length) >= 0));
  return files.filter((file) => kept.has(file));
}

/** Strongest first. `given` is what every student was handed: the stubs and the provided code. */
export function copiesAmong<File extends TextFile>(authors: Author<File>[], given: TextFile[]): Copy<File>[] {
  const provided = new Set(providedNames(given.flatMap(({ path, text }) => (path.endsWith(".ts") ? text : []))));
  const handedOut = new Set(given.flatMap(({ path, text }) => runsOf(path, text, provided).hashes));
  const known = new Map<File, number[]>();
  const ownRuns = (file: File): number[] =>
    known.getOrInsertComputed(file, () =>
      runsOf(file.path, file.text, provided).hashes.filter((run) => !handedOut.has(run)),
    );

  const pieces = authors.flatMap(({ files, team, isSource }, owner) =>
    [...Map.groupBy(comparedIn(files), pieceName)].flatMap(([name, files]) => {
      const piece: Piece = {
        author: team,
        isSource,
        isCode: files[0].path.endsWith(".ts"),
        runs: new Int32Array(([] as number[]).concat(...files.map(ownRuns))),
      };
      return piece.runs.length > 0 ? { ...piece, owner, name, files } : [];
    }),
  );
  const matches = matchesAmong(pieces).sort((a, b) => b.strength - a.strength);
  const pairs = Map.groupBy(matches, (match) => match.pieces.map((piece) => pieces[piece].owner).join());
  const copies = [...pairs.values()].map((same): Copy<File> => {
    const parts = same.map(({ share, pieces: [a, b] }): Copy<File>["parts"][number] => {
      return { name: pieces[a].name, share, files: [pieces[a].files, pieces[b].files] };
    });
    const [a, b] = same[0].pieces.map((piece) => pieces[piece].owner);
    return { authors: [a, b], strength: same.reduce((total, { strength }) => total + strength, 0), parts };
  });
  return copies.sort((a, b) => b.strength - a.strength);
}
