import { check } from "guesswork";
import { hasPlot, plotIsPng } from "../../../grader/units/guessing/plot/rules.ts";

check("cp3/plot", "plot.png is there", { points: 2 }, (work) => {
  expect(work).toKeep(hasPlot, plotIsPng);
});
