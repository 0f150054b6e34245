// The class that `guesswork demo` grades. Every sample is model-written, and its id says what it shows.
import * as dungeon from "./dungeon/index.ts";
import * as guessing from "./guessing/index.ts";
import type { Changes } from "./program.ts";

export interface Sample {
  id: string;
  changes: Changes;
  /** What the changes are laid over. The solutions, unless it says otherwise. */
  base?: "starter";
}

export const CHECKPOINTS = ["cp1", "cp2", "cp3"];

const PROGRAMS = [dungeon, guessing].flatMap(({ right, wrong }) => [...right, ...wrong]);

function sample(id: string, names: string[], own: Changes = {}): Sample {
  const programs = names.map((name) => {
    const program = PROGRAMS.find((other) => other.name === name);
    if (!program) throw new Error(`No sample program is called ${name}.`);
    return program.files;
  });
  const key = `sample-${id}`;
  return { id: key, changes: Object.assign(dungeon.finishedDungeon(key), ...programs, own) };
}

const CONFLICT = `export function binary(): number {
<<<<<<< HEAD
  return 0;
=======
  return 1;
>>>>>>> upstream/update
}
`;

export const samples: Sample[] = [
  sample("all-right", ["binaryHalfOpen", "linearWhileLoop", "luckyDropsMiddle", "optimalWalksWhatIsLeft"]),
  sample("all-right-recursive", ["binaryRecursive", "linearRecursive", "jumpRecursive", "optimalIsClever"]),
  sample("off-by-one", ["binaryDropsMidpoint", "possibleCountLeavesOutHi", "jumpWalkLeavesOutProbe"]),
  sample("overflowing-midpoint", ["binarySignedShift", "luckySignedShift", "cleverSignedShift"]),
  sample("wasted-question", ["binaryClassicLoop", "measureWelford"]),
  sample("borrowed-key", ["binaryClassicLoop"], dungeon.finishedDungeon("sample-wasted-question")),
  sample("lucky-is-binary", ["luckyIsBinary", "binaryFloorsTheSum", "cleverIsBinary", "measureNoSquareRoot"]),
  sample("ignores-min", ["linearStartsAtZero", "binaryStartsAtZero", "luckyStartsAtZero", "transcriptWithoutLn"]),
  sample("endless-loop", ["binaryKeepsMidAfterYes", "luckyKeepsMidAfterYes", "jumpStrideLeftAtOne"]),
  sample("conflict-markers", ["luckyOnlyOnce"], { "guessing/binary.ts": CONFLICT }),
  sample("stopped-after-cp2", ["binaryFloorsTheSum", "jumpOwnCopyOfLinear"], {
    "guessing/possible.ts": null,
    "guessing/clever.ts": null,
    "guessing/measure.ts": null,
    "guessing/optimal.ts": null,
    "plot.png": null,
  }),
  { id: "sample-untouched-stubs", changes: {}, base: "starter" },
];
