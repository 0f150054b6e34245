import { check } from "guesswork";
import { showsTyped, transcriptOf } from "../../../grader/units/dungeon/judge/index.ts";

for (const command of ["ls", "cd", "cat"] as const) {
  check(`cp1/transcript/${command}`, `the transcript shows ${command} five times`, { points: 2 }, (work) => {
    expect(transcriptOf(work)).toKeep(showsTyped(command, 5));
  });
}

check("cp1/transcript/ln", "the transcript shows ln", { points: 2 }, (work) => {
  expect(transcriptOf(work)).toKeep(showsTyped("ln", 1));
});
