// The class that `guesswork demo` grades. Every sample is model-written, and its id says what it shows.
import { folders } from "../../grader/here.ts";
import { seededChance } from "../../starter/provided/chance.ts";
import { ownWriteUp } from "./answers.ts";
import { disguised, DISGUISES } from "./disguise.ts";
import * as dungeon from "./dungeon/index.ts";
import * as guessing from "./guessing/index.ts";
import type { Changes } from "./program.ts";
import { ownCode, stubOf } from "./writers.ts";

export interface Sample {
  id: string;
  /** Oldest first. The changes are laid over the solutions, unless `base` says otherwise. */
  uploads: { at: string; changes: Changes; base?: "starter" }[];
}

export const COURSE = `format: 1
seed: the sample class
checkpoints: [cp1, cp2, cp3]
timeZone: UTC
deadlines:
  cp3: 2026-02-20
late:
  percentPerDay: 10
`;
const [EARLY, ON_TIME, LATE] = ["18T15:10", "20T21:40", "21T09:25"].map((time) => `2026-02-${time}:00Z`);

const PROGRAMS = [dungeon, guessing].flatMap(({ right, wrong }) => [...right, ...wrong]);
/** Of the solutions, a sample keeps only the plot. */
const NOT_THEIRS = Object.fromEntries(
  folders
    .filesIn("solutions")
    .keys()
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [name, null]),
);
const chance = seededChance(1);

/** A student's own right code and write-up, with these sample programs in place of some files. */
function sample(name: string, names: string[], own: Changes = {}, at = ON_TIME): Sample {
  const programs = names.map((name) => {
    const program = PROGRAMS.find((other) => other.name === name);
    if (!program) throw new Error(`No sample program is called ${name}.`);
    return program.files;
  });
  const id = `sample-${name}`;
  const rest = {
    ...NOT_THEIRS,
    "guessing/optimal.ts": stubOf("optimal"),
    "writeup.md": ownWriteUp(chance, id),
  };
  return {
    id,
    uploads: [{ at, changes: Object.assign(rest, dungeon.finishedDungeon(id), ownCode(chance), ...programs, own) }],
  };
}

/** On time, only the first two checkpoints are done. */
function late(): Sample {
  const { id, uploads } = sample("late", [], {}, LATE);
  const stubs = ["possible", "clever", "measure"].map((name) => [`guessing/${name}.ts`, stubOf(name)]);
  return {
    id,
    uploads: [{ at: ON_TIME, changes: { ...uploads[0].changes, ...Object.fromEntries(stubs) } }, ...uploads],
  };
}

const ORIGINAL = ownCode(chance);
const COPY = disguised(
  ORIGINAL,
  [DISGUISES.renaming, DISGUISES.comments, DISGUISES.reordering, DISGUISES["dead code"]],
  chance,
);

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
  sample("fails-a-hidden-check", ["linearGivesUpAfterHundred"]),
  late(),
  sample("original", [], { "guessing/middle.ts": null, ...ORIGINAL }, EARLY),
  sample("disguised-copy", [], { "guessing/middle.ts": null, ...COPY }),
  { id: "sample-untouched-stubs", uploads: [{ at: ON_TIME, changes: {}, base: "starter" }] },
];
