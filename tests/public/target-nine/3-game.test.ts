import { check, type Work } from "guesswork";
import {
  boardOf,
  brokenMethods,
  expectEach,
  followsTheRules,
  game,
  type GameScript,
  laterGame,
  hintsAtRandom,
  leavesCallersArrays,
  watched,
  without,
} from "../../../grader/units/target-nine/judge/index.ts";
import { seededChance } from "../../../starter/provided/chance.ts";

// Cells 0 and 4 solve this board. `watched` looks at the board after every step.
const START = boardOf("878 788 889");
const games = (...scripts: string[]) => scripts.map((script) => watched(START, script));

const MOVES = ["move 0", "move 8, move 8", "move 0, move 4, move 1, move 2, move 3, move 5, move 6, move 7"];
const UNDOS = [
  "move 0, undo",
  "move 0, move 5, undo, undo",
  "undo, move 7, undo, undo",
  "move 2, move 2, undo, undo",
  "move 1, undo, move 2, undo, move 3, undo",
  "move 1, move 2, undo, move 3, undo, undo, undo",
  "move 0, move 4, undo, undo",
];
const REDOS = [
  "move 0, undo, redo",
  "redo, move 1, redo, undo",
  "move 1, move 5, undo, undo, redo, redo, redo",
  "move 1, undo, redo, undo, redo, undo",
  "move 1, undo, undo, redo, redo, undo",
  "move 1, move 5, undo, redo, move 6, undo, undo, undo, redo, redo, redo",
  "move 0, move 4, undo, redo, move 8, undo, redo",
];
const BRANCHES = [
  "move 1, undo, move 2, redo",
  "move 1, move 2, move 3, undo, undo, undo, move 5, redo, undo, redo, redo",
  "move 1, move 2, undo, undo, move 1, redo",
  "move 1, move 2, undo, move 3, undo, undo, redo, redo, redo",
];

/** The same steps, with another one before and after each. */
const between = (step: string) => (script: string) => `${step}, ${script.replaceAll(", ", `, ${step}, `)}, ${step}`;

check("nine/game/move", "Game makes moves", { points: 2 }, (work) =>
  expectEach(work, game, games(...MOVES), followsTheRules),
);

check("nine/game/undo", "undo goes back as far as the start", { points: 2, needs: "nine/game/move" }, (work) =>
  expectEach(work, game, games(...UNDOS), followsTheRules),
);

check("nine/game/redo", "redo brings undone moves back", { points: 2, needs: "nine/game/undo" }, (work) =>
  expectEach(work, game, games(...REDOS), followsTheRules),
);

check("nine/game/branch", "a new move clears redo", { points: 1, needs: "nine/game/redo" }, (work) =>
  expectEach(work, game, games(...BRANCHES), followsTheRules),
);

// A wrong undo or redo has lost its points above, so the checks below are tried without it.
const needs = "nine/game/move";
const fair = async (work: Work, scripts: GameScript[]) => without(await brokenMethods(work), scripts);

check("nine/game/count", "moves counts the moves in effect", { points: 1, needs }, async (work) => {
  const scripts = games(...[UNDOS[2], REDOS[2], BRANCHES[3]].map(between("moves")));
  await expectEach(work, laterGame, await fair(work, scripts), followsTheRules);
});

check("nine/game/arrays", "Game shares no array with its caller", { points: 1.5, needs }, async (work) => {
  const looks = games("move 0, lookBack", `${UNDOS[1]}, move 6, lookBack`, `${REDOS[5]}, move 6, lookBack`);
  await expectEach(work, laterGame, await fair(work, looks), leavesCallersArrays);
  const scribbles = games(between("scribbleStart")(UNDOS[0]), between("scribble")(REDOS[3]));
  await expectEach(work, laterGame, await fair(work, scribbles), followsTheRules);
});

check("nine/game/separate", "each Game has its own board and history", { points: 0.5, needs }, async (work) => {
  const scripts = games("move 1, move 2, undo, other.undo, other.redo, other.move 5, redo, undo, undo, other.undo");
  await expectEach(work, laterGame, await fair(work, scripts), followsTheRules);
});

const chance = seededChance(1);
const HINTS = [
  ...games("hint, undo, redo, moves", "move 0, undo, hint, redo, moves", between("hint")(REDOS[6])),
  ...[4, 4, 6, 6, 8, 8, 12, 12, 20, 20].map((length) => hintsAtRandom(length, 9, chance)),
  ...[12, 20, 20].map((length) => hintsAtRandom(length, 2, chance)),
];

check("nine/game/hint", "hint gives the greedy hint, and changes nothing", { points: 2, needs }, async (work) => {
  const miscounts = (await work.failureOf("nine/game/count")) ? ["moves"] : [];
  await expectEach(work, laterGame, without(miscounts, await fair(work, HINTS)), followsTheRules);
});
