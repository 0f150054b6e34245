// The instruments of notebook 5.
import { scoreText } from "../grader/units/bulls-and-cows/words.ts";
import { compareNumbers } from "../starter/provided/bulls-and-cows/index.ts";
import { barChart, showChart } from "./show.ts";

export { amongAll, guessesForEverySecret } from "../grader/units/bulls-and-cows/solving.ts";
export { scoreText };

/** Draws the groups that `partition` made for a guess, largest first. */
export function showGroups(groups: number[][], guess: number): void {
  const sorted = [...groups].sort((a, b) => b.length - a.length);
  const categories = sorted
    .map(([member]) => compareNumbers(member, guess))
    .map(({ bulls, cows }) => `${bulls}B ${cows}C`);
  showChart(
    barChart({
      title: `How ${guess} splits ${groups.flat().length.toLocaleString("en")} candidates`,
      subtitle: `${groups.length} groups, of which the largest holds ${sorted[0]?.length.toLocaleString("en")}`,
      x: { label: "Score, in bulls and cows", categories },
      y: { label: "Candidates" },
      bars: [{ name: "candidates", values: sorted.map((group) => group.length) }],
    }),
  );
}
