import { mistake } from "guesswork";

export const SOLVER = {
  notNarrowed: mistake(
    "not-narrowed",
    "kept candidates that the latest score rules out",
    "each score should shorten the list. Where does the shorter list go, and which list does choose get?",
  ),
  forgets: mistake(
    "forgets-scores",
    "brought back candidates that an earlier score had ruled out",
    "the list fits the latest score, but not the ones before. Which list do you narrow down?",
  ),
  foreign: mistake(
    "ignores-candidates",
    "gave choose numbers that were never candidates",
    "the game does not always start from all 4,536 numbers.",
  ),
  drops: mistake(
    "drops-candidates",
    "left out candidates that fit every score",
    "score the missing number against each guess by hand. What ruled it out?",
  ),
  notAList: mistake("not-a-list", "gave choose something other than an array of the candidates, each once"),
  choosesFromNone: mistake(
    "chooses-from-none",
    "went on when no candidate was left",
    "when do you look at how many candidates there are? It can be none at the start, or after any score.",
  ),
  ignoresChoose: mistake(
    "ignores-choose",
    "asked about a number that choose had not picked",
    "the choice of guess belongs to the caller, even when it is not a candidate.",
  ),
  asksTwice: mistake(
    "asks-twice",
    "asked about the same guess twice",
    "every call of ask is a turn. How can you use one score in two places?",
  ),
  skipsRepeat: mistake(
    "skips-repeat",
    "did not treat a repeated guess as a turn",
    "choose may pick the same number again. What does your code do differently the second time?",
  ),
  playsOn: mistake("plays-on", "did not stop after scoring 4 bulls", "what exactly ends your loop?"),
  stopsEarly: mistake(
    "stops-early",
    "stopped before a guess had scored 4 bulls",
    "look at the last turn. Which of your conditions took that for the end of the game?",
  ),
  wrongRecord: mistake(
    "wrong-record",
    "did not return the guesses that it asked about",
    "compare what you return with the turns, one by one. The first and the winning guess both count.",
  ),
  noContradiction: mistake(
    "misses-contradiction",
    "did not return undefined when no candidate was left",
    "a loop can end for two reasons. Does the code after yours know which?",
  ),
};

export const PARTITION = {
  shape: mistake(
    "not-groups",
    "did not return an array of arrays of numbers",
    "the caller needs the groups themselves, not their sizes or their scores.",
  ),
  emptyGroup: mistake("empty-group", "returned an empty group", "not every score occurs."),
  foreign: mistake(
    "not-a-candidate",
    "put a number in a group that is not a candidate",
    "where does that number come from? Check what you loop over, and what you add to a group.",
  ),
  dropsGuess: mistake("drops-guess", "left out the guess itself", "4 bulls is a score like any other."),
  drops: mistake(
    "drops-candidates",
    "left out a candidate",
    "follow the missing number through your code. Is it reached, is it added, and is its group kept?",
  ),
  repeats: mistake("repeats-candidates", "returned a candidate more than once", "a candidate has only one score."),
  merges: mistake(
    "merges-scores",
    "put candidates with different scores in one group",
    "work out what your code uses to tell groups apart, for each of those two scores.",
  ),
  splits: mistake(
    "splits-score",
    "put candidates with the same score in different groups",
    "how do you find the group that a score already has? Two objects are never ===, however alike, even as Map keys.",
  ),
};

export const ENTROPY = {
  notANumber: mistake(
    "not-a-number",
    "did not return a finite number",
    "print each group's term. What are log2(0), 0 * Infinity, and undefined + 1?",
  ),
  sign: mistake("wrong-sign", "returned the right size with the wrong sign", "is log2 of a share above or below 0?"),
  base: mistake("wrong-base", "returned a fixed multiple of the right figure", "which logarithm counts in bits?"),
  rounded: mistake("rounded", "returned a rounded figure", "close guesses can differ only in the later digits."),
  wrong: mistake(
    "wrong-entropy",
    "returned the wrong number of bits",
    "print each group's share and its term, and compare them with the example above the function.",
  ),
};

export const CHOICE = {
  notAGuess: mistake(
    "not-a-guess",
    "returned something that is not one of the guesses",
    "return the guess itself, not its figure or its place. Could your starting value come back unchanged?",
  ),
  notOffered: mistake(
    "not-offered",
    "returned a number that is not among the guesses on offer",
    "one array says what the secret could be, and the other what you may ask. Which does your answer come from?",
  ),
  alwaysFirst: mistake(
    "always-first",
    "returned the first guess every time",
    "print what you compare for each guess. Can any guess beat the figure that you start with?",
  ),
  backwards: mistake("picks-worst", "picked the worst guess every time", "is a higher figure better here, or worse?"),
  onlyCandidates: mistake(
    "only-candidates",
    "picked a candidate every time, even when another guess was better",
    "a guess that cannot win can still tell you more. Being a candidate only settles a tie.",
  ),
  notMinimax: mistake(
    "not-minimax",
    "returned a guess whose largest group is not the smallest",
    "print the figure that you work out for each guess. Is it the size of its largest group, and is every guess compared with the best so far?",
  ),
  notInformative: mistake(
    "not-most-informative",
    "returned a guess that does not have the highest entropy",
    "print the figure that you work out for each guess. Is it the entropy, and is every guess compared with the best so far?",
  ),
  nearTie: mistake(
    "near-tie",
    "took two entropies that differ for a tie",
    "a guess that is better by a hair is still better. How far apart can two figures be, and count as equal in your code?",
  ),
  tie: mistake(
    "tie-not-candidate",
    "passed over a candidate that was just as good",
    "of two guesses that split equally well, only one might win at once. What does your code do on a tie?",
  ),
};
