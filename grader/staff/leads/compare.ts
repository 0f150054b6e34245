// Finds the pieces of work that share much of what is rare in the class. Honest ten-line searches look alike, so a run
// of tokens weighs more the fewer people wrote it.

/** One author's code for one assignment, or one of their Markdown files. */
export interface Piece {
  /** The pieces of one author, or one team, are never compared. */
  author: number;
  /** The hashes of its runs, less those of the stubs. */
  runs: Int32Array;
  /** The solutions, or earlier work. These come last, and two such are never compared. */
  isSource: boolean;
  isCode: boolean;
}

export interface Match {
  /** Positions among the pieces, the lower first. */
  pieces: [number, number];
  /** The weight of the runs that both have, as a part of the lighter piece's weight. */
  share: number;
  /** That weight, discounted the smaller the share is. A run that nobody else has weighs 1. */
  strength: number;
}

/**
 * The larger the class, the more pairs are alike by chance. Set on classes like those of tests/accuracy/leads.test.ts,
 * from other seeds.
 */
const leastStrength = (authors: number): number => Math.max(14, 9.5 + 3 * Math.log10(authors));
/** A long piece that is the same as a source is a lead even when the whole class has it. */
const RUNS_OF_A_LONG_PIECE = 150;
/** How many others' runs each piece looks at, rarest first. This keeps the time in proportion to the class. */
const MOST_VISITS = 1500;
const MOST_CANDIDATES = 8;
const MOST_MATCHES = 4;

/** Numbers the distinct runs. The pieces that have run `n` are `holders[firsts[n]]` up to `holders[firsts[n + 1]]`. */
function indexOf(pieces: Piece[]): { holders: Int32Array; firsts: number[]; runsIn: number[][] } {
  const numbers = new Map<number, number>();
  const [counts, lastHolders]: number[][] = [[], []];
  const runsIn = pieces.map(({ runs }, piece) => {
    const distinct: number[] = [];
    for (const hash of runs) {
      const run = numbers.get(hash) ?? counts.push(0) - 1;
      if (lastHolders[run] === piece) continue;
      if (counts[run]++ === 0) numbers.set(hash, run);
      lastHolders[run] = piece;
      distinct.push(run);
    }
    return distinct;
  });
  const firsts = [0];
  counts.forEach((count, run) => firsts.push(firsts[run] + count));
  const [holders, free] = [new Int32Array(firsts[counts.length]), [...firsts]];
  runsIn.forEach((runs, piece) => runs.forEach((run) => (holders[free[run]++] = piece)));
  return { holders, firsts, runsIn };
}

export function matchesAmong(pieces: Piece[]): Match[] {
  const { holders, firsts, runsIn } = indexOf(pieces);
  const authors = new Set(pieces.map(({ author }) => author)).size;
  const spread = (run: number): number => firsts[run + 1] - firsts[run];
  // A run that two have weighs as much as one that is unique. A small class says little about what is rare.
  const rarity = (holding: number): number => Math.max(0, Math.log((authors + 4) / Math.max(2, holding)));
  const weights = new Float64Array(firsts.length - 1).map((_, run) => rarity(spread(run)) / rarity(2));
  const totals = runsIn.map((runs) => runs.reduce((total, run) => total + weights[run], 0));
  // The solutions come first among the sources, and are always compared.
  const firstSource = pieces.find(({ isSource }) => isSource);
  const solutions = [...pieces.keys()].filter((piece) => pieces[piece].author === firstSource?.author);
  const [votes, heldBy] = [new Float64Array(pieces.length), new Int32Array(weights.length).fill(-1)];

  function candidatesFor(piece: number): number[] {
    const shared = runsIn[piece].filter((run) => spread(run) > 1).sort((a, b) => spread(a) - spread(b));
    const seen: number[] = [];
    let visits = MOST_VISITS;
    for (const run of shared) {
      for (let at = firsts[run]; at < firsts[run + 1] && visits-- > 0; at++) {
        if (votes[holders[at]] === 0) seen.push(holders[at]);
        votes[holders[at]] += weights[run] + 1e-9;
      }
    }
    const others = seen.filter((other) => pieces[other].author !== pieces[piece].author);
    const best = others.sort((a, b) => votes[b] - votes[a]).slice(0, MOST_CANDIDATES);
    for (const other of seen) votes[other] = 0;
    return best;
  }

  const matches = new Map<string, Match>();
  for (const piece of pieces.keys()) {
    if (pieces[piece].isSource) continue;
    for (const run of runsIn[piece]) heldBy[run] = piece;
    const found = [...new Set([...solutions, ...candidatesFor(piece)])].flatMap((other): Match[] => {
      let [weight, common] = [0, 0];
      for (const run of runsIn[other]) {
        if (heldBy[run] !== piece) continue;
        weight += weights[run];
        common++;
      }
      const share = weight / Math.min(totals[piece], totals[other]) || 0;
      // Honest programs often agree in a third of their code. Honest essays do not.
      const strength = weight * share ** (pieces[piece].isCode ? 3 : 1);
      const isWhole = pieces[other].isSource && common >= RUNS_OF_A_LONG_PIECE && common === runsIn[piece].length;
      if (!isWhole && strength < leastStrength(authors)) return [];
      return [{ pieces: piece < other ? [piece, other] : [other, piece], strength, share: isWhole ? 1 : share }];
    });
    for (const match of found.slice(0, MOST_MATCHES)) matches.set(match.pieces.join(), match);
  }
  // Two who took the same source are no more alike than that explains.
  const shareOf = (piece: number, source: number): number => matches.get(`${piece},${source}`)?.share ?? 0;
  const byPiece = Map.groupBy(matches.values(), ({ pieces: [first] }) => first);
  return [...matches.values()].filter(({ pieces: [a, b], share }) => {
    const sources = byPiece.get(a)?.flatMap(({ pieces: [, other] }) => (pieces[other].isSource ? other : []));
    return !sources?.some((source) => Math.min(shareOf(a, source), shareOf(b, source)) >= share - 1e-9);
  });
}
