import type { Changes, WrongProgram } from "../program.ts";
import { entropy, minimax, partition, partitionWith, solver, solverWith } from "./source.ts";

const program = (name: string, labels: string, files: Changes): WrongProgram => ({
  name,
  labels: labels.split(" "),
  files,
});

const NARROW = "left = filterSet(left, guess, score);";
const WIN = "if (score.bulls === 4) return guesses;";
const KEY = `score.bulls + "," + score.cows`;
const MINIMAX_TIE = " || (worst === lowest && candidates.includes(guess))";
const ENTROPY_TIE = " || (bits === highest && candidates.includes(guess))";

const ASK = "const score = ask(guess);";
const tolerant = (margin: string): Changes =>
  entropy(
    "bits > highest ||",
    `bits > highest + ${margin} ||`,
    "bits === highest",
    `Math.abs(bits - highest) <= ${margin}`,
  );

export const wrong: WrongProgram[] = [
  program(
    "solverListsARepeatOnce",
    "skips-repeat",
    solver(WIN, "if (score.bulls === 4) return [...new Set(guesses)];"),
  ),
  program(
    "solverSkipsARepeat",
    "skips-repeat",
    solver("guesses.push", "if (guesses.includes(guess)) continue;\n    guesses.push"),
  ),
  program(
    "solverGivesUpAtARepeat",
    "skips-repeat",
    solver(ASK, `if (guesses.indexOf(guess) < guesses.length - 1) break;\n    ${ASK}`),
  ),
  program("informativeTiesWithinAHundredth", "near-tie", tolerant("0.01")),
  program("informativeTiesWithinTooMuch", "near-tie", tolerant("1e-5")),
  program(
    "informativeComparesFourPlaces",
    "near-tie",
    entropy("bits = entropy(candidates, guess)", "bits = +entropy(candidates, guess).toFixed(4)"),
  ),
  program(
    "partitionLeavesHoles",
    "empty-group",
    partitionWith(`
  const groups: number[][] = [];
  for (const n of candidates) {
    const { bulls, cows } = compareNumbers(n, guess);
    (groups[5 * bulls + cows] ??= []).push(n);
  }
  return groups;`),
  ),
  program("solverDropsFilterResult", "not-narrowed", solver(NARROW, "filterSet(left, guess, score);")),
  program("solverOnlyRemovesGuess", "not-narrowed", solver(NARROW, "left = left.filter((n) => n !== guess);")),
  program(
    "solverComparesOnlyBulls",
    "not-narrowed",
    solver(NARROW, "left = left.filter((n) => compareNumbers(n, guess).bulls === score.bulls);"),
  ),
  program("solverChoosesFromOriginal", "not-narrowed", solver("choose(left)", "choose(candidates)")),
  program("solverFiltersOriginal", "forgets-scores", solver("filterSet(left,", "filterSet(candidates,")),
  program("solverStartsFromFullSet", "ignores-candidates", solver("[...candidates]", "getDefaultSet()")),
  program(
    "solverComparesScoreObjects",
    "stops-early",
    solver(NARROW, "left = left.filter((n) => compareNumbers(n, guess) === score);"),
  ),
  program(
    "solverDropsFirstSurvivor",
    "drops-candidates stops-early",
    solver("const guess = choose(left);", "const guess = choose(left.length > 2 ? left.slice(1) : left);"),
  ),
  program("solverIgnoresChoose", "ignores-choose", solver("choose(left)", "left[0]")),
  program(
    "solverOverrulesChoose",
    "ignores-choose",
    solver(
      "const guess = choose(left);",
      "const pick = choose(left);\n    const guess = left.includes(pick) ? pick : left[0];",
    ),
  ),
  program(
    "solverAsksTwice",
    "asks-twice",
    solver("filterSet(left, guess, score)", "filterSet(left, guess, ask(guess))"),
  ),
  program("solverChoosesTwice", "wrong-record", solver("guesses.push(guess)", "guesses.push(choose(left))")),
  program(
    "solverLeavesOutWinner",
    "wrong-record",
    solver("    guesses.push(guess);\n", "", NARROW, `guesses.push(guess);\n    ${NARROW}`),
  ),
  program(
    "solverStopsWhenItKnows",
    "stops-early",
    solver("const guess =", "if (left.length === 1) return [...guesses, left[0]];\n    const guess ="),
  ),
  program("solverCountsCowsAsWin", "stops-early", solver("score.bulls === 4", "score.bulls + score.cows === 4")),
  program("solverGivesUpAfterTen", "stops-early", solver("left.length > 0", "left.length > 0 && guesses.length < 10")),
  program("solverNeverStops", "plays-on", solver(WIN, "")),
  program("solverLoopsForEver", "chooses-from-none", solver("left.length > 0", "true")),
  program("solverReturnsGuessesOnContradiction", "misses-contradiction", solver("return undefined", "return guesses")),
  program(
    "solverAssumesSomeCandidates",
    "chooses-from-none",
    solver("while (left.length > 0) {", "do {", "  }\n  return", "  } while (left.length > 0);\n  return"),
  ),
  program(
    "solverKeepsGuessesOnTheFunction",
    "keeps-state",
    solver("const guesses: number[] = []", "const guesses: number[] = ((findSecret as any).guesses ??= [])"),
  ),
  program(
    "solverNarrowsInPlace",
    "changes-input",
    solverWith(`
  const guesses: number[] = [];
  const left = candidates as number[];
  while (left.length > 0) {
    const guess = choose(left);
    const score = ask(guess);
    guesses.push(guess);
    if (score.bulls === 4) return guesses;
    left.splice(0, left.length, ...filterSet(left, guess, score));
  }`),
  ),

  program("partitionKeysByObject", "splits-score", partition(KEY, "score")),
  program("partitionAddsBullsAndCows", "merges-scores", partition(KEY, "score.bulls + score.cows")),
  program("partitionOnlyByBulls", "merges-scores", partition(KEY, "score.bulls")),
  program("partitionKeysCollide", "merges-scores", partition(KEY, "4 * score.bulls + score.cows")),
  program("partitionStringifiesObject", "merges-scores", partition(KEY, "String(score)")),
  program("partitionSkipsGuess", "drops-guess", partition("const key", "if (n === guess) continue;\n    const key")),
  program("partitionLosesFirstOfGroup", "drops-candidates", partition("groups.get(key)!", "else groups.get(key)!")),
  program("partitionOverwritesGroup", "drops-candidates", partition("if (!groups.has(key)) ", "")),
  program("partitionAddsFirstTwice", "repeats-candidates", partition("groups.set(key, [])", "groups.set(key, [n])")),
  program("partitionPushesGuess", "not-a-candidate", partition("push(n)", "push(guess)")),
  program(
    "partitionReturnsSizes",
    "not-groups",
    partition("[...groups.values()]", "[...groups.values()].map((group) => group.length) as any"),
  ),
  program(
    "partitionKeepsEmptyGroups",
    "empty-group",
    partitionWith(`
  const groups: number[][] = Array.from({ length: 25 }, () => []);
  for (const n of candidates) groups[5 * compareNumbers(n, guess).bulls + compareNumbers(n, guess).cows].push(n);
  return groups;`),
  ),
  program(
    "partitionMissesFourCows",
    "drops-candidates",
    partitionWith(`
  const groups: number[][] = [];
  for (let bulls = 0; bulls <= 4; bulls++) {
    for (let cows = 0; cows < 4; cows++) groups.push(filterSet(candidates, guess, { bulls, cows }));
  }
  return groups.filter((group) => group.length > 0);`),
  ),
  program("partitionSortsItsInput", "changes-input", partition("of candidates", "of (candidates as number[]).sort()")),

  program("minimaxStartsAtZero", "always-first", minimax("Infinity", "0")),
  program("minimaxMaximises", "picks-worst", minimax("Infinity", "0", "worst < lowest", "worst > lowest")),
  program("minimaxSmallestGroup", "not-minimax", minimax("Math.max", "Math.min")),
  program("minimaxMostGroups", "not-minimax", minimax("Math.max(...sizes)", "-sizes.length")),
  program(
    "minimaxExpectedSize",
    "not-minimax",
    minimax("Math.max(...sizes)", "sizes.reduce((sum, size) => sum + size * size, 0)"),
  ),
  program("minimaxSortsSizesAsText", "not-minimax", minimax("Math.max(...sizes)", "sizes.sort()[sizes.length - 1]")),
  program("minimaxForgetsLowest", "not-minimax", minimax("      lowest = worst;\n", "")),
  program("minimaxLoopsOverCandidates", "not-offered", minimax("guess of guesses", "guess of candidates")),
  program(
    "minimaxAlwaysPrefersCandidate",
    "only-candidates",
    minimax(
      "of guesses",
      "of guesses.some((g) => candidates.includes(g)) ? guesses.filter((g) => candidates.includes(g)) : guesses",
    ),
  ),
  program("minimaxReturnsSize", "not-a-guess", minimax("return best", "return lowest")),
  program("minimaxNeedsProgress", "not-a-guess", minimax("guesses[0]", "-1", "Infinity", "candidates.length")),
  program("minimaxKeepsFirstOfTie", "tie-not-candidate", minimax(MINIMAX_TIE, "")),
  program("minimaxKeepsLastOfTie", "tie-not-candidate", minimax(MINIMAX_TIE, " || worst === lowest")),
  program(
    "minimaxStopsAtFirstPerfect",
    "tie-not-candidate",
    minimax("if (worst < lowest", "if (worst === 1) return guess;\n    if (worst < lowest"),
  ),
  program("minimaxTriesOnlyHundred", "not-minimax", minimax("of guesses", "of guesses.slice(0, 100)")),

  program("entropyNegative", "wrong-sign", entropy("1 / p", "p")),
  program("entropyInNats", "wrong-base", entropy("Math.log2", "Math.log")),
  program("entropyUnweighted", "wrong-entropy", entropy("p * Math", "Math")),
  program(
    "entropyDividesByGroups",
    "wrong-entropy",
    entropy("/ candidates.length", "/ partition(candidates, guess).length"),
  ),
  program("entropyOverAllNumbers", "wrong-entropy", entropy("/ candidates.length", "/ 4536")),
  program("entropyRounds", "rounded", entropy("return sum", "return Number(sum.toFixed(2))")),
  program("entropyNeverStartsSum", "not-a-number", entropy("let sum = 0", "let sum: any")),
  program(
    "informativeMinimises",
    "picks-worst",
    entropy("highest = -1", "highest = Infinity", "bits > highest", "bits < highest"),
  ),
  program("informativeNeedsSomeBits", "not-a-guess", entropy("guesses[0]", "0", "highest = -1", "highest = 0")),
  program(
    "informativeIsMinimax",
    "not-most-informative",
    entropy("= entropy(candidates, guess)", "= 1 / Math.max(...partition(candidates, guess).map((g) => g.length))"),
  ),
  program(
    "informativeCountsGroups",
    "not-most-informative",
    entropy("= entropy(candidates, guess)", "= partition(candidates, guess).length"),
  ),
  program("informativeIgnoresTies", "tie-not-candidate", entropy(ENTROPY_TIE, "")),
  program("informativeSortsGuesses", "changes-input", entropy("of guesses", "of (guesses as number[]).sort()")),
  program("entropyWithTypeError", "type-error", entropy("let sum = 0", "let sum: 0 = 0, unused: string = 0")),
];
