import { check, hiddenChance } from "guesswork";
import { play, sameRules } from "guesswork/guessing";
import { FIRST, shifted } from "../../public/guessing/ranges.ts";
import { wide, windows } from "./ranges.ts";

for (const [name, points, draw] of [
  ["linear", 2, windows],
  ["binary", 3, wide],
  ["jump", 3, windows],
  ["lucky", 3, wide],
] as const) {
  const ranges = draw(hiddenChance(`cp2/${name}`));
  const options = { points, needs: `cp2/${name}/shifted` };
  check(`cp2/${name}/hidden`, `${name} keeps its rules on hidden ranges`, options, async (work) => {
    const rules = await sameRules(work, name, ...FIRST[name], await shifted(work, name));
    expect(await play(work, name, ranges)).toKeep(...rules);
  });
}
