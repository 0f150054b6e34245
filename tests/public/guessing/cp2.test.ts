// Checkpoint 2. Each check plays some games with your strategy, then judges the questions and the answer.
import { check, checkTypes } from "guesswork";
import {
  aroundHops,
  asksAtMost30,
  ends,
  everySecret,
  findsTheSecret,
  halvesWithGreater,
  hopsThenWalks,
  longGames,
  play,
  sameRules,
  strideOf,
  triesEachInTurn,
  triesTheMiddleFirst,
  walkTip,
  wastesNoQuestion,
} from "guesswork/guessing";

// Smallest first, so that the first failure is easy to follow by hand.
const TINY = [1, 2, 3, 4, 5].map((max) => everySecret(0, max));
const FROM_ZERO = [...TINY, everySecret(0, 8), everySecret(0, 11), ends(0, 100, 37, 73)];
const WIDE = [longGames(0, 16), longGames(0, 127), longGames(0, 1024), longGames(0, 1_000_001)];
const SHIFTED = [
  everySecret(1, 2),
  everySecret(5, 7),
  everySecret(7, 10),
  everySecret(10, 14),
  ends(40, 57, 41, 48, 50),
];

/** The same rules as before, on ranges that do not start at 0. */
function checkShifted(name: "linear" | "binary" | "jump" | "lucky"): void {
  const options = { points: 1, needs: `cp2/${name}/method` };
  check(`cp2/${name}/shifted`, `${name} works when the range does not start at 0`, options, async (work) => {
    const nearHops = name === "jump" ? aroundHops(33, Number(await strideOf(work))) : [];
    // linear tries used-up numbers too. Skipping them is for clever.
    const midDeck = name === "linear" ? [{ ...ends(20, 26), used: [22] }] : [];
    expect(await play(work, name, [...SHIFTED, ...nearHops, ...midDeck])).toKeep(...(await sameRules(work, name)));
  });
}

check("cp2/linear/finds", "linear finds the secret", { points: 3 }, async (work) => {
  expect(await play(work, "linear", FROM_ZERO)).toKeep(findsTheSecret);
});

check(
  "cp2/linear/method",
  "linear tries each number in turn",
  { points: 2, needs: "cp2/linear/finds" },
  async (work) => {
    expect(await play(work, "linear", FROM_ZERO)).toKeep(triesEachInTurn);
  },
);

checkShifted("linear");

check("cp2/binary/finds", "binary finds the secret", { points: 3 }, async (work) => {
  expect(await play(work, "binary", FROM_ZERO)).toKeep(findsTheSecret);
});

check(
  "cp2/binary/method",
  "binary halves the range with askIfGreater",
  { points: 1, needs: "cp2/binary/finds" },
  async (work) => {
    expect(await play(work, "binary", FROM_ZERO)).toKeep(halvesWithGreater);
    expect(await play(work, "binary", WIDE)).toKeep(findsTheSecret, halvesWithGreater);
  },
);

check("cp2/binary/cost", "binary wastes no question", { points: 2, needs: "cp2/binary/method" }, async (work) => {
  expect([...(await play(work, "binary", FROM_ZERO)), ...(await play(work, "binary", WIDE))]).toKeep(wastesNoQuestion);
});

checkShifted("binary");

const FOR_JUMP = [...TINY, ends(0, 12, 9, 10), ends(0, 25, 10, 20, 21), everySecret(0, 100)];

check("cp2/jump/finds", "jump finds the secret", { points: 2 }, async (work) => {
  expect(await play(work, "jump", FOR_JUMP)).toKeep(findsTheSecret);
});

check("cp2/jump/method", "jump hops by STRIDE, then walks", { points: 2, needs: "cp2/jump/finds" }, async (work) => {
  const games = await play(work, "jump", FOR_JUMP);
  expect(games).toKeep(hopsThenWalks);
  return { tip: walkTip(games) };
});

check(
  "cp2/jump/cost",
  "jump asks at most 30 questions on [0, 100)",
  { points: 1, needs: "cp2/jump/method" },
  async (work) => {
    expect(await play(work, "jump", FOR_JUMP)).toKeep(asksAtMost30);
  },
);

checkShifted("jump");

check("cp2/lucky/finds", "lucky finds the secret", { points: 2 }, async (work) => {
  expect(await play(work, "lucky", FROM_ZERO)).toKeep(findsTheSecret);
});

check(
  "cp2/lucky/method",
  "lucky tries the middle in every round",
  { points: 3, needs: "cp2/lucky/finds" },
  async (work) => {
    expect(await play(work, "lucky", FROM_ZERO)).toKeep(triesTheMiddleFirst);
    expect(await play(work, "lucky", WIDE)).toKeep(findsTheSecret, triesTheMiddleFirst);
  },
);

checkShifted("lucky");

const NAMES = ["linear", "binary", "jump", "lucky"];
checkTypes("cp2", {
  points: 1,
  files: NAMES.map((name) => `guessing/${name}.ts`),
  onceWritten: NAMES.map((name) => `cp2/${name}/finds`),
});
