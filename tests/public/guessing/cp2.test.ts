// Checkpoint 2. Each check plays some games with your strategy, then judges the questions and the answer.
import { check, checkTypes } from "guesswork";
import {
  asksAtMost,
  findsTheSecret,
  halvesWithGreater,
  hopsThenWalks,
  isThatStrategy,
  missesNoWorse,
  play,
  sameRules,
  strideOf,
  triesEachInTurn,
  triesTheMiddleFirst,
  walkTip,
  wastesNoQuestion,
} from "guesswork/guessing";
import { FIRST, FOR_JUMP, FROM_ZERO, type Name, shifted, WIDE } from "./ranges.ts";

/** The same rules as before, on ranges that do not start at 0. */
function checkShifted(name: Name): void {
  const options = { points: 1, needs: `cp2/${name}/method` };
  check(`cp2/${name}/shifted`, `${name} works when the range does not start at 0`, options, async (work) => {
    expect(await play(work, name, await shifted(work, name))).toKeep(...(await sameRules(work, name, ...FIRST[name])));
  });
}

check("cp2/linear/finds", "linear finds the secret", { points: 3 }, async (work) => {
  expect(await play(work, "linear", FROM_ZERO)).toKeep(findsTheSecret, isThatStrategy);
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
  expect(await play(work, "binary", FROM_ZERO)).toKeep(findsTheSecret, isThatStrategy);
});

check(
  "cp2/binary/method",
  "binary halves the range with askIfGreater",
  { points: 1, needs: "cp2/binary/finds" },
  async (work) => {
    expect(await play(work, "binary", FROM_ZERO)).toKeep(halvesWithGreater);
    expect(await play(work, "binary", WIDE)).toKeep(await missesNoWorse(work, "binary", FROM_ZERO), halvesWithGreater);
  },
);

check("cp2/binary/cost", "binary wastes no question", { points: 2, needs: "cp2/binary/method" }, async (work) => {
  expect([...(await play(work, "binary", FROM_ZERO)), ...(await play(work, "binary", WIDE))]).toKeep(wastesNoQuestion);
});

checkShifted("binary");

check("cp2/jump/finds", "jump finds the secret", { points: 2 }, async (work) => {
  expect(await play(work, "jump", FOR_JUMP)).toKeep(findsTheSecret, isThatStrategy);
});

check("cp2/jump/method", "jump hops by STRIDE, then walks", { points: 2, needs: "cp2/jump/finds" }, async (work) => {
  await strideOf(work);
  const games = await play(work, "jump", FOR_JUMP);
  expect(games).toKeep(hopsThenWalks);
  return { tip: walkTip(games) };
});

check(
  "cp2/jump/cost",
  "jump asks at most 30 questions on [0, 100)",
  { points: 1, needs: "cp2/jump/method" },
  async (work) => {
    expect((await play(work, "jump", FOR_JUMP)).filter(({ max }) => max === 100)).toKeep(asksAtMost(30));
  },
);

checkShifted("jump");

check("cp2/lucky/finds", "lucky finds the secret", { points: 2 }, async (work) => {
  expect(await play(work, "lucky", FROM_ZERO)).toKeep(findsTheSecret, isThatStrategy);
});

check(
  "cp2/lucky/method",
  "lucky tries the middle in every round",
  { points: 3, needs: "cp2/lucky/finds" },
  async (work) => {
    expect(await play(work, "lucky", FROM_ZERO)).toKeep(triesTheMiddleFirst);
    expect(await play(work, "lucky", WIDE)).toKeep(await missesNoWorse(work, "lucky", FROM_ZERO), triesTheMiddleFirst);
  },
);

checkShifted("lucky");

const NAMES = ["linear", "binary", "jump", "lucky"];
checkTypes("cp2", {
  points: 1,
  files: NAMES.map((name) => `guessing/${name}.ts`),
  onceWritten: NAMES.map((name) => `cp2/${name}/finds`),
});
