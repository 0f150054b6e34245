// measure is given a probe, a strategy whose costs are known, so it is judged without the student's own strategies.
import type { Results, Strategy } from "../../../../starter/provided/guessing/index.ts";
import { type Case, count, type Driver, fault, type Rule, type Subject, type Tried } from "guesswork";
import { type Label, MISTAKES } from "./mistakes.ts";

/** One call of measure. There is a round for each cost, and no cost is below `max - min - 1`. */
export interface Experiment extends Case {
  min: number;
  max: number;
  costs: number[];
}

export type Measured = Tried<Experiment>;

/** Reports text, which patched built-ins cannot touch: the figures, then what the probe met in each game. */
const driver: Driver<Experiment[]> = (tools, experiments) => {
  type Measure = (strategy: Strategy, min: number, max: number, rounds: number) => Partial<Results> | undefined;
  const measure = tools.load<Measure>("guessing/measure.ts", "measure");
  const word = (value: unknown): string => (typeof value === "number" ? "" + value : "'" + typeof value);
  for (let e = 0; e < experiments.length; e++) {
    const { min, max, costs } = experiments[e];
    let games = 0;
    let seen = "";
    const probe: Strategy = (keeper, givenMin, givenMax) => {
      const askedBefore = word(keeper.questionsAsked);
      let usedUp = 0;
      for (let n = min; n < max; n++) if (!keeper.isStillPossible(n)) usedUp++;
      let secret = min;
      let asked = 0;
      while (secret < max - 1 && (++asked, !keeper.askIfEqual(secret))) secret++;
      for (; asked < costs[games % costs.length]; asked++) keeper.askIfGreater(min);
      if (games++ < 2000)
        seen += ";" + word(givenMin) + " " + word(givenMax) + " " + askedBefore + " " + usedUp + " " + secret;
      return secret;
    };
    const got = measure(probe, min, max, costs.length);
    tools.report(word(got?.best) + " " + word(got?.mean) + " " + word(got?.worst) + " " + word(got?.stdDev) + seen);
  }
};

export const measure: Subject<Experiment> = {
  name: "measure",
  file: "guessing/measure.ts",
  run: (work, cases) => work.run("measure", driver, cases),
  describe: ({ min, max, costs }) => {
    return `measure(probe, ${min}, ${max}, ${costs.length})\nprobe is a strategy whose games cost: ${costs.join(", ")}`;
  },
};

interface Reading {
  /** A figure that is not a number is described in words. */
  figures: Record<keyof Results, number | string>;
  games: { min: number; max: number; askedBefore: number; usedUp: number; secret: number }[];
}

export function readMeasured({ seen }: Measured): Reading {
  const [head, ...games] = String(seen).split(";");
  const [best, mean, worst, stdDev] = head.split(" ").map((word) => {
    return word === "'undefined" ? "nothing" : word.startsWith("'") ? `a value of type ${word.slice(1)}` : Number(word);
  });
  return {
    figures: { best, mean, worst, stdDev },
    games: games.map((game) => {
      const [min, max, askedBefore, usedUp, secret] = game.split(" ").map(Number);
      return { min, max, askedBefore, usedUp, secret };
    }),
  };
}

export const playsFromOneDealer: Rule<Measured> = (tried) => {
  const { min, max, costs } = tried.given;
  const { games } = readMeasured(tried);
  const broke = (label: Label, what: string): ReturnType<Rule<Measured>> =>
    fault(tried, MISTAKES[label], `measure ${what}.`);
  if (games.length !== costs.length) {
    return broke("wrong-rounds", `played ${count(games.length, "game")} for ${count(costs.length, "round")}`);
  }
  const other = games.find((game) => game.min !== min || game.max !== max);
  if (other) return broke("wrong-arguments", `asked the strategy to search [${other.min}, ${other.max})`);
  if (games.some(({ askedBefore }) => askedBefore !== 0)) {
    return broke("one-keeper", "gave the strategy a keeper that had already answered questions");
  }
  const at = games.findIndex(({ usedUp }, game) => usedUp !== game % (max - min));
  if (at < 0) return undefined;
  return broke(
    min === 0 && games.every(({ usedUp }) => usedUp === 0) ? "new-dealer" : "wrong-deck",
    `dealt game ${at + 1} with ${count(games[at].usedUp, "secret")} used up; one new dealer would have ${at % (max - min)}`,
  );
};
