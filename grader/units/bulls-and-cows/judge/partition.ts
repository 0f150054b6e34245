import { compareNumbers } from "../../../../starter/provided/bulls-and-cows/index.ts";
import { type Failure, fault, type Mistake, returned, studentFunction, type Tried } from "guesswork";
import { scoreText } from "../words.ts";
import { PARTITION } from "./mistakes.ts";
import { isNumbers, PARTITION_FILE, type Split } from "./position.ts";

export const partition = studentFunction<Split>({
  ...PARTITION_FILE,
  argumentsOf: ({ candidates, guess }) => [candidates, guess],
});

export function groupsByScore(tried: Tried<Split>): Failure | undefined {
  const { candidates, guess } = tried.given;
  const result = tried.result;
  const wrong = (mistake: Mistake, note?: string): Failure => {
    const evidence = `${partition.describe(tried.given)}\n${returned(tried, "").replace("partition ", "")}`;
    return fault(tried, mistake, `partition ${mistake.summary}.`, { evidence, note });
  };
  const filled = Array.isArray(result) ? result.filter((group) => group !== undefined) : undefined;
  if (!filled?.every(isNumbers)) return wrong(PARTITION.shape);
  const groups = filled.filter((group) => group.length > 0);

  const placed = groups.flat();
  const foreign = placed.find((n) => !candidates.includes(n));
  if (foreign !== undefined) return wrong(PARTITION.foreign, `${foreign} is not one of the candidates.`);
  if (new Set(placed).size < placed.length) return wrong(PARTITION.repeats);
  const missing = candidates.filter((n) => !placed.includes(n));
  if (missing.length > 0) {
    const onlyTheGuess = missing.length === 1 && missing[0] === guess && candidates.length > 1;
    return wrong(onlyTheGuess ? PARTITION.dropsGuess : PARTITION.drops, `${missing[0]} is in no group.`);
  }

  const scoreOf = (n: number): string => scoreText(compareNumbers(n, guess));
  for (const [first, ...rest] of groups) {
    const odd = rest.find((n) => scoreOf(n) !== scoreOf(first));
    if (odd) return wrong(PARTITION.merges, `${first} scores ${scoreOf(first)}, but ${odd} scores ${scoreOf(odd)}.`);
    const [twin] = groups.find(([n]) => n !== first && scoreOf(n) === scoreOf(first)) ?? [];
    if (twin) return wrong(PARTITION.splits, `${first} and ${twin} both score ${scoreOf(first)}.`);
  }
  if (groups.length === (result as unknown[]).length) return undefined;
  const hasGaps = filled.length < (result as unknown[]).length;
  const note = hasGaps ? "Setting array[5] in an empty array leaves five empty places before it." : undefined;
  return { ...wrong(PARTITION.emptyGroup, note), nearMiss: true };
}
