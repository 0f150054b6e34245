import { check } from "guesswork";
import { answersEverything, answersOf } from "../../../grader/units/writeup/judge.ts";

// This only sees that each answer is there. People read and mark them.
check("cp3/writeup", "the write-up answers every question", { points: 4 }, (work) => {
  expect(answersOf(work)).toKeep(answersEverything);
});
