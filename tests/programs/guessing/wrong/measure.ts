import type { WrongProgram } from "../../program.ts";
import { measure } from "../source.ts";

export const programs: WrongProgram[] = [
  {
    // No cost is below 0.
    name: "measureBestStartsAtZero",
    labels: ["best-starts-low"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: costs.reduce((a, b) => Math.min(a, b), 0), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Assumes that some game costs less than 100.
    name: "measureBestStartsAtHundred",
    labels: ["best-starts-low"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: Math.min(100, ...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Takes a best of 0 for "none yet".
    name: "measureBestZeroIsUnset",
    labels: ["best-zero-as-none"],
    files: measure({
      sumUp: `
        let best = 0;
        for (const cost of costs) if (!best || cost < best) best = cost;
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best, mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Number.MIN_VALUE is above 0, which shows when no game costs anything.
    name: "measureWorstStartsAtMinValue",
    labels: ["worst-starts-high"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: Math.min(...costs), mean, worst: Math.max(Number.MIN_VALUE, ...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // A game that sets the best is never tried as the worst.
    name: "measureWorstInElse",
    labels: ["worst-misses-best"],
    files: measure({
      sumUp: `
        let best = Infinity, worst = 0;
        for (const cost of costs) {
          if (cost < best) best = cost;
          else if (cost > worst) worst = cost;
        }
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best, mean, worst, stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Takes the highest cost for the best.
    name: "measureSwapsBestAndWorst",
    labels: ["best-worst-swapped"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: Math.max(...costs), mean, worst: Math.min(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // sort() puts 10 before 9.
    name: "measureSortsAsText",
    labels: ["sorted-as-text"],
    files: measure({
      sumUp: `
        costs.sort();
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: costs[0], mean, worst: costs[rounds - 1], stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // ^ is not a power.
    name: "measureCaret",
    labels: ["xor-not-power"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + ((cost - mean) ^ 2), 0) / rounds;
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Returns the variance.
    name: "measureNoSquareRoot",
    labels: ["no-square-root"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: variance };`,
    }),
  },
  {
    // Divides by one less than the number of games.
    name: "measureSampleDeviation",
    labels: ["sample-deviation", "deviation-divisor"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / (rounds - 1);
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Takes the root before it divides.
    name: "measureDividesAfterRoot",
    labels: ["deviation-divisor"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0);
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) / rounds };`,
    }),
  },
  {
    // Gives the mean distance, with no squares.
    name: "measureMeanDistance",
    labels: ["deviation-not-squared"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + Math.abs(cost - mean), 0) / rounds;
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: variance };`,
    }),
  },
  {
    // The first cost goes into the sum of squares as it is.
    name: "measureReduceWithoutStart",
    labels: ["deviation-not-squared"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2) / rounds;
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // When all costs are equal, rounding can leave a tiny negative variance.
    name: "measureNegativeVariance",
    labels: ["negative-variance"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((sum, cost) => sum + cost / rounds, 0);
        const variance = costs.reduce((sum, cost) => sum + (cost * cost) / rounds, 0) - mean * mean;
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Divides as a language with whole-number division does.
    name: "measureFloorsMean",
    labels: ["rounded"],
    files: measure({
      sumUp: `
        const mean = Math.floor(costs.reduce((a, b) => a + b, 0) / rounds);
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Rounds as the table does.
    name: "measureRoundsToHundredths",
    labels: ["rounded"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: Math.min(...costs), mean: +mean.toFixed(2), worst: Math.max(...costs), stdDev: +Math.sqrt(variance).toFixed(2) };`,
    }),
  },
  {
    // Gives the middle cost as the mean.
    name: "measureMedian",
    labels: ["median-not-mean"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / rounds;
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: Math.min(...costs), mean: costs.sort((a, b) => a - b)[Math.floor(rounds / 2)], worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // Divides by the number of secrets, not of games.
    name: "measureDividesByRange",
    labels: ["mean-divisor"],
    files: measure({
      sumUp: `
        const mean = costs.reduce((a, b) => a + b, 0) / (max - min);
        const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / rounds;
        return { best: Math.min(...costs), mean, worst: Math.max(...costs), stdDev: Math.sqrt(variance) };`,
    }),
  },
  {
    // No secret is ever used up.
    name: "measureNewDealerEachRound",
    labels: ["new-dealer", "wrong-deck"],
    files: measure({
      play: `
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = new Dealer(min, max).deal();
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // Makes its own keepers.
    name: "measureWithoutDealer",
    labels: ["new-dealer", "wrong-deck"],
    files: measure({
      play: `
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = keeperOf(min + (i % (max - min)));
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
      imports: `keeperOf, Results, Strategy`,
    }),
  },
  {
    // Deals once, so the costs pile up.
    name: "measureOneKeeper",
    labels: ["one-keeper", "wrong-deck"],
    files: measure({
      play: `
        const keeper = new Dealer(min, max).deal();
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // Reads the cost from a fresh keeper.
    name: "measureDealsTwice",
    labels: ["wrong-deck", "counts-too-early", "one-keeper"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          strategy(dealer.deal(), min, max);
          costs.push(dealer.deal().questionsAsked);
        }`,
    }),
  },
  {
    // One dealer for each range serves every call.
    name: "measureDealerOutlivesCall",
    labels: ["wrong-deck", "keeps-state"],
    files: measure({
      play: `
        const dealer = (dealers[min + "-" + max] ??= new Dealer(min, max));
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
      above: `const dealers: Record<string, Dealer> = {};`,
    }),
  },
  {
    // The list of costs lives outside the function.
    name: "measureCostsOutliveCall",
    labels: ["keeps-state"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
      above: `const costs: number[] = [];`,
    }),
  },
  {
    // The dealer ignores min.
    name: "measureDealsFromZero",
    labels: ["wrong-deck", "wrong-arguments", "ignores-min"],
    files: measure({
      play: `
        const dealer = new Dealer(0, max);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // The dealer's range is one too wide.
    name: "measureDealerIncludesMax",
    labels: ["wrong-deck", "wrong-arguments"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max + 1);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // Gives the strategy max - 1.
    name: "measurePassesLastNumber",
    labels: ["wrong-arguments"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max - 1);
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // <= in the loop.
    name: "measureOneRoundTooMany",
    labels: ["wrong-rounds"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i <= rounds; i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // Counts from 1 with <.
    name: "measureOneRoundTooFew",
    labels: ["wrong-rounds"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 1; i < rounds; i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // Assumes that the dealer runs out.
    name: "measureStopsAfterOneDeck",
    labels: ["wrong-rounds"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i < Math.min(rounds, max - min); i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // Takes what the strategy returns for its cost.
    name: "measureRecordsTheAnswer",
    labels: ["counts-the-answer"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          costs.push(strategy(keeper, min, max));
        }`,
    }),
  },
  {
    // Reads the cost before the game.
    name: "measureReadsCostTooEarly",
    labels: ["counts-too-early"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          costs.push(keeper.questionsAsked);
          strategy(keeper, min, max);
        }`,
    }),
  },
  {
    // Verifies the answer before it reads the cost.
    name: "measureCountsItsOwnQuestion",
    labels: ["counts-own-question"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          if (!keeper.askIfEqual(strategy(keeper, min, max))) console.log("wrong answer");
          costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // Leaves out games that cost 0.
    name: "measureSkipsFreeGames",
    labels: ["best-zero-as-none", "zero-as-none"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          strategy(keeper, min, max);
          if (keeper.questionsAsked) costs.push(keeper.questionsAsked);
        }`,
    }),
  },
  {
    // Ignores the strategy that it was given.
    name: "measureAlwaysBinary",
    labels: ["wrong-rounds"],
    files: measure({
      play: `
        const dealer = new Dealer(min, max);
        const costs: number[] = [];
        for (let i = 0; i < rounds; i++) {
          const keeper = dealer.deal();
          binary(keeper, min, max);
          costs.push(keeper.questionsAsked);
        }`,
      above: `import { binary } from "./binary";`,
    }),
  },
  {
    // Takes higher for better.
    name: "isBetterThanReversed",
    labels: ["better-reversed"],
    files: measure({
      better: `return a.mean > b.mean;`,
    }),
  },
  {
    // a on both sides.
    name: "isBetterThanComparesWithItself",
    labels: ["better-ignores-figures"],
    files: measure({
      better: `return a.mean <= a.mean && a.worst <= a.worst;`,
    }),
  },
  {
    // < on two objects is always false.
    name: "isBetterThanComparesObjects",
    labels: ["better-ignores-figures"],
    files: measure({
      better: `return a < b;`,
    }),
  },
  {
    // Wants the higher best.
    name: "isBetterThanOneFigureReversed",
    labels: ["better-reversed", "better-ignores-figures"],
    files: measure({
      better: `return a.best > b.best && a.mean < b.mean && a.worst < b.worst && a.stdDev < b.stdDev;`,
    }),
  },
  {
    // Compares a's worst with b's best.
    name: "isBetterThanMixesFigures",
    labels: ["better-too-strict"],
    files: measure({
      better: `return a.worst < b.best;`,
    }),
  },
  {
    // Compares a's best with b's worst.
    name: "isBetterThanBestAgainstWorst",
    labels: ["better-too-lax"],
    files: measure({
      better: `return a.best < b.worst;`,
    }),
  },
  {
    // A narrow win on all four is not enough for it.
    name: "isBetterThanNeedsMargin",
    labels: ["better-too-strict"],
    files: measure({
      better: `return a.mean < b.mean - 1;`,
    }),
  },
  {
    // A difference in either direction is truthy.
    name: "isBetterThanAnyDifference",
    labels: ["better-ignores-figures"],
    files: measure({
      better: `return Boolean(b.mean - a.mean);`,
    }),
  },
  {
    // As text, 10.00 comes before 9.00.
    name: "isBetterThanComparesText",
    labels: ["sorted-as-text", "better-too-strict"],
    files: measure({
      better: `return a.mean.toFixed(2) < b.mean.toFixed(2);`,
    }),
  },
  {
    // Returns a difference, as a sort callback does.
    name: "isBetterThanReturnsNumber",
    labels: ["not-a-boolean", "returns-wrong-type"],
    files: measure({
      better: `return (b.mean - a.mean) as any;`,
    }),
  },
  {
    // Weighs a's worst against b's mean.
    name: "isBetterThanWorstAgainstMean",
    labels: ["better-too-strict"],
    files: measure({ better: `return a.worst < b.mean;` }),
  },
  {
    // Wants a win by a margin.
    name: "isBetterThanByAMargin",
    labels: ["better-too-strict"],
    files: measure({ better: `return a.mean + 0.005 < b.mean;` }),
  },
  {
    // Weighs a's spread against b's mean.
    name: "isBetterThanSpreadAgainstMean",
    labels: ["better-too-strict"],
    files: measure({ better: `return a.mean < b.mean && a.stdDev < b.mean;` }),
  },
];
