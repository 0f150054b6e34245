import type { SampleProgram } from "../../program.ts";
import { measure } from "../source.ts";

export const programs: SampleProgram[] = [
  {
    name: "measureWelford",
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        let best = Infinity, worst = -Infinity, mean = 0, squares = 0;
        for (let n = 1; n <= rounds; n++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          const cost = keeper.questionsAsked, delta = cost - mean;
          mean += delta / n;
          squares += delta * (cost - mean);
          if (cost < best) best = cost;
          if (cost > worst) worst = cost;
        }`,
      sumUp: `return { best, mean, worst, stdDev: Math.sqrt(squares / rounds) };`,
    }),
  },
  {
    name: "measureMeanOfSquares",
    files: measure({
      sumUp: `
        let sum = 0, squares = 0;
        costs.forEach((cost) => { sum += cost; squares += Math.pow(cost, 2); });
        const mean = sum / rounds;
        const stdDev = Math.max(0, squares / rounds - mean * mean) ** 0.5;
        return { stdDev, worst: Math.max(...costs), mean, best: Math.min(...costs) };`,
    }),
  },
  {
    name: "measureSortsAndUsesHypot",
    files: measure({
      sumUp: `
        if (rounds === 0) throw new RangeError("no rounds");
        costs.sort((a, b) => a - b);
        const mean = costs.reduce((sum, cost) => sum + cost / rounds, 0);
        const stdDev = Math.hypot(...costs.map((cost) => cost - mean)) / Math.sqrt(rounds);
        return { best: costs[0], mean, worst: costs[rounds - 1], stdDev };`,
    }),
  },
  {
    name: "measureHistogram",
    files: measure({
      sumUp: `
        const times = new Map<number, number>();
        for (const cost of costs) times.set(cost, (times.get(cost) ?? 0) + 1);
        const expected = (f: (cost: number) => number) => [...times].reduce((sum, [c, n]) => sum + (f(c) * n) / rounds, 0);
        const mean = expected((cost) => cost);
        const stdDev = Math.sqrt(expected((cost) => (cost - mean) ** 2));
        const results = { best: Math.min(...times.keys()), mean, worst: Math.max(...times.keys()), stdDev, rounds, times };
        return Object.freeze(results);`,
    }),
  },
  {
    name: "measureDealsFirst",
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const keepers = Array.from({ length: rounds }, () => dealer.deal());
        for (const keeper of keepers) strategy(keeper, min, max);
        const costs = keepers.map(({ questionsAsked }) => questionsAsked);`,
    }),
  },
  {
    name: "measureSeedsItsDealer",
    files: measure({
      play: `
        if (rounds <= 0) return { best: 0, mean: 0, worst: 0, stdDev: 0 };
        const dealer = new Dealer(min, max, 42);
        const costs: number[] = [];
        while (rounds--) {
          const keeper = dealer.deal();
          const before = keeper.questionsAsked;
          strategy(keeper, min, max);
          costs.unshift(keeper.questionsAsked - before);
        }`,
    }),
  },
  {
    name: "measureVerifiesAfterCounting",
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs = [...Array(rounds)].map(() => {
          const keeper = dealer.deal();
          const answer = strategy(keeper, min, max);
          const cost = keeper.questionsAsked;
          if (!keeper.askIfEqual(answer)) console.warn("wrong answer", answer);
          return cost;
        });`,
    }),
  },
  {
    name: "measureCountsForItself",
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = new Array(rounds).fill(0);
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          const counting = {
            askIfEqual: (n: number) => (costs[i]++, keeper.askIfEqual(n)),
            askIfGreater: (n: number) => (costs[i]++, keeper.askIfGreater(n)),
            isStillPossible: (n: number) => keeper.isStillPossible(n),
            get questionsAsked() { return costs[i]; },
          };
          strategy(counting, min, max);
        }`,
    }),
  },
  {
    name: "isBetterThanOnAllFour",
    files: measure({
      better: `return a.best < b.best && a.mean < b.mean && a.worst < b.worst && a.stdDev < b.stdDev;`,
    }),
  },
  {
    name: "isBetterThanOnAnyOne",
    files: measure({
      better: `return a.best <= b.best || a.mean <= b.mean || a.worst <= b.worst || a.stdDev <= b.stdDev;`,
    }),
  },
  {
    name: "isBetterThanByVote",
    files: measure({
      better: `return (["best", "mean", "worst", "stdDev"] as const).filter((key) => a[key] < b[key]).length >= 3;`,
    }),
  },
  {
    name: "isBetterThanByWeights",
    files: measure({
      better: `
        const score = (r: Results) => 0.1 * r.best + 0.5 * r.mean + 0.3 * r.worst + 0.1 * r.stdDev;
        return score(a) < score(b);`,
    }),
  },
  {
    name: "isBetterThanBySteadiness",
    files: measure({
      better: `return !(a.stdDev > b.stdDev);`,
    }),
  },
  {
    name: "isBetterThanWithCloseMeansTied",
    files: measure({
      better: `
        if (Math.abs(a.mean - b.mean) > 0.5) return a.mean / b.mean < 1;
        return a.worst < b.worst;`,
    }),
  },
];
