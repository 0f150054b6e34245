import { check } from "guesswork";
import { answers, hasKey, sheetOf } from "../../../grader/units/dungeon/judge/index.ts";

check("cp1/key", "the key is set", { points: 1 }, async (work) => {
  expect(await sheetOf(work)).toKeep(hasKey);
});

for (const place of ["gatehouse", "crypt", "library", "maze", "chasm"] as const) {
  check(
    `cp1/answers/${place}`,
    `the answer from the ${place} is right`,
    { points: 2, needs: "cp1/key" },
    async (work) => {
      expect(await sheetOf(work)).toKeep(answers(place));
    },
  );
}

check("cp1/ending", "you reached the ending", { points: 0, bonus: true, needs: "cp1/key" }, async (work) => {
  expect(await sheetOf(work)).toKeep(answers("ending"));
});
