// The misconceptions that the judge can recognise. A hint is given only when the evidence fits; the entries without
// one are for when it does not.
import type { Mistake } from "guesswork";

function catalogue<Label extends string>(
  entries: Record<Label, [summary: string, hint?: string]>,
): Record<Label, Mistake> {
  const mistakes = Object.entries<[string, string?]>(entries).map(([label, [summary, hint]]) => [
    label,
    { label, summary, hint },
  ]);
  return Object.fromEntries(mistakes);
}

const WRONG = "did not find the secret";
const STUCK = "kept asking without getting any closer";
const WASTED = "asked a question whose answer was already known";

export const MISTAKES = catalogue({
  // Any strategy
  "wrong-answer": [WRONG],
  "never-finishes": [STUCK],
  "over-the-limit": ["asked more questions than its limit"],
  "returns-nothing": [
    "found the secret, but returned nothing",
    "does every way through the function end in a return? The result of a call, even a recursive one, is lost unless it is returned.",
  ],
  "return-in-callback": [
    "heard a yes, went on asking, and returned something else",
    "what should happen on a yes? Mind that a return inside a callback, such as forEach's, leaves only the callback.",
  ],
  "returns-promise": ["returned a promise", "an async function always returns a promise. Nothing here has to wait."],
  "returns-wrong-type": ["returned something that is not a number", "look at the type of the value after your return."],
  "not-a-number": [
    "used a value that is not a number",
    "NaN and undefined come from a variable with no value yet, a missing argument or a slot past an array's end. Print the value just before you use it.",
  ],
  "returns-wrong-variable": [
    "had pinned the secret down, but returned another number",
    "the questions were enough. At the moment you return, which of your variables holds the last possible number?",
  ],
  "keeps-state": [
    "lost a game that it wins when that game is played first",
    "does something carry over from one game to the next, such as a variable outside the function, or depend on chance?",
  ],
  "misses-first": [
    "missed a secret at the very start of the range",
    "can min itself be the secret? Where does your search begin?",
  ],
  "misses-last": [
    "missed a secret at the very end of the range",
    "what is the highest number that can be the secret? Does your search reach it?",
  ],
  "stops-early": [
    "stopped while several numbers were still possible",
    "when does your search stop? Compare that with how many numbers are left at that moment.",
  ],
  "ignores-min": ["searched below the range", "the range does not always start at 0. Where does your code use min?"],
  "asks-after-yes": [
    "went on asking after a yes had found the secret",
    "once askIfEqual says yes, what is left to learn?",
  ],
  "asks-twice": [
    "asked the same question twice in a row",
    "every call costs a question, even in an else branch or a console.log. What did the first answer already tell you?",
  ],
  "never-asks": [
    "never asked the keeper anything",
    "only the keeper that is passed in knows the secret. Does your code reach a question, and whom does it ask?",
  ],
  "one-number-range": [
    "lost only on ranges of one number",
    "[5, 6) is a range like any other, and its secret is 5. Follow your code by hand when min and max are one apart.",
  ],
  "never-greater": [
    "only ever asked askIfEqual",
    "which of the keeper's questions tells you on which side the secret lies?",
  ],
  "condition-reversed": [
    "went on after a yes and stopped after a no",
    "read your condition aloud. For which answer should the search go on?",
  ],
  "far-from-zero": [
    "works near zero, but not on large numbers",
    "look for a loop or an array that starts at 0, and for operators such as >> and | that keep only 32 bits.",
  ],
  "wrong-question": [
    "used a kind of question that its rule does not allow there",
    "read the stub's comment again: which question may be asked, and when?",
  ],
  "overflow-32": [
    "went wrong on numbers that need more than 31 bits",
    ">>, >>>, <<, | and ~~ keep only 32 bits, and so does an Int32Array. How large do the numbers in your calculation get?",
  ],
  "lost-precision": [
    "went wrong close to Number.MAX_SAFE_INTEGER",
    "above 2^53 odd numbers cannot be stored, and above 2^52 halves cannot. Does any step of your midpoint need one? Try each step in Node.",
  ],

  // Halving: binary, lucky and clever
  "no-rounding": [
    "worked with a fraction",
    "/ does not round. What is your middle when an even count of numbers is left?",
  ],
  "swapped-branches": [
    "searched the wrong side",
    'askIfGreater(n) asks about the secret. After a "yes", is the secret above n or below it?',
  ],
  "drops-after-no": [
    'lost the secret after a "no"',
    'after a "no", can the number you asked about be the secret? Compare that with your new upper bound.',
  ],
  "drops-after-yes": [
    'lost the secret after a "yes"',
    'after a "yes", what is the lowest number that can be the secret? Compare that with your new lower bound.',
  ],
  "stuck-after-yes": [
    STUCK,
    'the same "yes" keeps coming, so the lower bound has stopped moving. After that "yes", can the number you asked about be the secret?',
  ],
  "stuck-after-no": [
    STUCK,
    'the same "no" keeps coming, so the upper bound has stopped moving. With two numbers left, which is your middle, and what does a "no" rule out?',
  ],
  "never-stops": [
    "kept asking when only one number was left",
    "what makes your search stop? Work out your bounds by hand for when one number is left.",
  ],
  "middle-not-updated": [
    STUCK,
    "the question never changes, whatever the answer. Where is your middle worked out, and does that happen in every round?",
  ],
  "midpoint-formula": [
    "asked about a number outside the part that was left",
    "work your midpoint out by hand for 10 and 14. Is the result a position or only a distance, and which operator goes first?",
  ],
  "not-halving": [
    "does not halve the range",
    "how many numbers does one of your questions rule out? Which question would rule out the most, whatever the answer?",
  ],
  "uneven-split": [
    "needed more questions than halving does",
    'count the numbers on each side of your question. A "no" keeps the number that you asked about.',
  ],
  "max-included": [WASTED, "can max itself be the secret? Compare that with your first upper bound."],
  "below-min-included": [
    WASTED,
    "what is the lowest number that can be the secret? Compare that with your first lower bound.",
  ],
  "asks-when-one-left": [
    "asked again when only one number was left",
    "how many numbers are left when your loop goes round for the last time? Is there anything to ask then?",
  ],
  "confirms-answer": [
    "confirmed a secret that it already knew",
    "when one number is left, what could a last question tell you?",
  ],
  "wasted-question": [WASTED],

  // linear, and the walk of jump
  "walks-downward": ["walked downward", "the rule fixes the order of the questions. Which end does it start from?"],
  "walk-skips": [
    "did not go up one number at a time",
    "by how much does your number change between two questions? Is it changed in more than one place?",
  ],
  "walk-stuck": [STUCK, "the number that you ask about never changes. What should happen to it after a no?"],
  "walk-order": ["did not try the numbers in order"],

  // jump
  "bad-stride": [
    "has a STRIDE that is not a whole number of at least 1",
    "which numbers do your hops land on with this STRIDE, and can they be secrets?",
  ],
  "stride-too-small": [
    "needed too many hops",
    "count the hops and the steps in this game. What happens to each when STRIDE changes?",
  ],
  "stride-too-large": [
    "needed too long a walk",
    "count the hops and the steps in this game. What happens to each when STRIDE changes?",
  ],
  "not-hopping": [
    "does not hop and then walk",
    "this is another strategy. Read the stub's comment again: the first questions are STRIDE apart.",
  ],
  "first-hop": [
    "started hopping in the wrong place",
    "the stub's comment allows three places for the first hop. Which is yours?",
  ],
  "hop-length": [
    "made a hop that was not STRIDE long",
    "subtract each hop from the next, and compare that with STRIDE.",
  ],
  "hop-stuck": [
    STUCK,
    "the hops have stopped moving. Follow your position by hand: what happens to it after a yes, and near the end of the range?",
  ],
  "hops-after-no": [
    'went on hopping after a "no"',
    'a "no" means that the secret has been passed. What should happen next?',
  ],
  "stops-hopping-early": [
    'stopped hopping before a "no"',
    "a hop may be left out only when it reaches the last number. When does your hopping stop?",
  ],
  "walk-misses-probe": [
    "missed a secret that a hop had landed on",
    'after "greater than n? no", can n be the secret? Does your walk reach it? Mind that linear leaves out its max.',
  ],
  "skips-last-stretch": [
    "missed a secret beyond the last hop",
    'when no hop gets a "no", where is the secret? What does your code do then?',
  ],
  "walk-starts-low": [
    "walked through numbers that were already ruled out",
    'what did the last "yes" tell you? Where can the walk start, and where when there was no "yes"?',
  ],
  "walk-starts-high": [
    "started its walk past numbers that were still possible",
    "where is your position when the hopping ends, and where does the stretch that is left begin?",
  ],
  "never-walks": [
    "stopped after the hops",
    "the hops only find the stretch that holds the secret. What comes after them?",
  ],
  "linear-range": [
    "gave linear a range that does not hold the secret",
    "linear searches from its min up to, but not including, its max. Compare what you pass with what is still possible.",
  ],
  "own-walk": [
    "asked askIfEqual itself",
    "the walk is a search that you have already written. What range would you hand to it?",
  ],

  // lucky
  "plain-binary": ["never tried its luck", "this is binary. What makes lucky different comes first in every round."],
  "lucky-once": [
    "tried its luck in only some rounds",
    "the equality question belongs to every round. Is it inside your loop, with no condition around it?",
  ],
  "greater-first": [
    "asked its two questions in the wrong order",
    "which question can end the game at once? That one comes first.",
  ],
  "no-greater": [
    "did not ask which side to keep",
    'after a "no" to the equality question, how do you learn which half holds the secret?',
  ],
  "off-middle": [
    "did not try the middle",
    "compare the number that you try with the two ends of what is still possible.",
  ],
  "greater-elsewhere": [
    "asked its two questions about different places",
    "both questions of a round are about the same middle. Does it change between them?",
  ],

  // clever
  "ignores-used-up": [
    "asked again when only one possible number was left",
    "several numbers can be left between your bounds while only one is possible. What does your loop count?",
  ],
  "returns-used-up": [
    "returned a secret that was used up",
    "when one possible number is left between your bounds, must it be at either end?",
  ],
  "zero-as-none": [
    "treated 0 as if it were nothing",
    "0 is a number like any other, but if (x) and || treat it like undefined.",
  ],
  "used-up-misleads": [
    "lost only when some secrets were used up",
    "with a fresh deck it works. Follow this game by hand: what does your code do differently because of a used-up number, and did an answer justify it?",
  ],
  "saves-too-little": ["saves too few questions over a deck"],

  // possibleCount and firstPossible
  "wrong-result": ["gave a wrong result"],
  "never-returns": [
    "always returned undefined",
    "which return should give the result? Does your code reach it, and is it inside a callback?",
  ],
  "spends-questions": ["spent a question", "one of the keeper's three methods is free. Is it all that you need?"],
  "one-number-stretch": [
    "is wrong only when lo equals hi",
    "a single number can be used up, or not. Follow your code by hand for both.",
  ],
  "hi-left-out": ["left out hi", "unlike a strategy's max, hi belongs to the range. Does your loop reach it?"],
  "lo-left-out": ["left out lo", "lo belongs to the range. Where does your loop begin?"],
  "before-lo": ["looked at the number below lo", "which is the first number that your loop looks at?"],
  "count-stops-short": [
    "stopped counting too soon",
    "the count is right only while it is small. Does your loop always get as far as hi?",
  ],
  "past-hi": ["looked past hi", "which is the last number that your loop looks at?"],
  "ignores-lo": ["looked below lo", "the range does not always start at 0. Where does your code use lo?"],
  "possible-reversed": ["picked the used-up numbers", "for which numbers is isStillPossible true?"],
  "never-looks": ["treated used-up numbers as possible", "does your code call isStillPossible, and with which number?"],
  "tests-position": [
    "asked whether a position was possible, not a number",
    "isStillPossible wants the number itself. What do you pass it when lo is not 0?",
  ],
  "stops-at-gap": [
    "gave up at the first used-up number",
    "possible numbers can follow a used-up one. When does your loop end?",
  ],
  "first-is-used-up": [
    "gave a number that is used up",
    "has the number that you return been put to isStillPossible? Several numbers in a row can be used up.",
  ],
  "last-not-first": ["gave the last possible number", "once you have found a possible number, does your loop go on?"],
  "position-not-number": ["gave a position instead of a number", "is your result counted from lo, or from 0?"],
  "none-not-undefined": [
    "gave a value although nothing was possible",
    "what does the stub's comment ask for when every number is used up?",
  ],

  // measure and isBetterThan
  "wrong-rounds": [
    "played the wrong number of games",
    "how often does your code call the strategy, for 1 round and for 2?",
  ],
  "wrong-arguments": [
    "gave the strategy another range",
    "the strategy and the dealer both need measure's own min and max.",
  ],
  "one-keeper": [
    "used one keeper for several games",
    "a keeper has one secret, and its count never goes back to 0. How often do you call deal?",
  ],
  "new-dealer": [
    "did not deal its games from one deck",
    "only a dealer remembers earlier secrets. Is there one, and is it the same one in every round?",
  ],
  "wrong-deck": [
    "dealt its games from the wrong deck",
    "each call needs one new dealer, for min and max, and one deal for each round.",
  ],
  "counts-too-early": [
    "found that every game cost nothing",
    "when do you read questionsAsked: before the strategy has played, or after?",
  ],
  "counts-the-answer": [
    "measured the secrets instead of the costs",
    "a strategy returns the secret. Who knows how many questions it took?",
  ],
  "counts-own-question": [
    "counted one question too many in every game",
    "does measure itself ask the keeper something before it reads questionsAsked?",
  ],
  "worst-starts-high": [
    "gave a worst that is higher than every cost",
    "what is worst before the first game? Can every cost be lower than that?",
  ],
  "best-starts-low": [
    "gave a best that is lower than every cost",
    "what is best before the first game? Can a cost ever be lower than that?",
  ],
  "best-zero-as-none": [
    "overlooked a cost of 0",
    "a game can cost 0 questions. Does 0 also mean something else in your code?",
  ],
  "best-worst-swapped": ["swapped best and worst", "is it better to ask few questions, or many?"],
  "worst-misses-best": [
    "overlooked a cost when it looked for the worst",
    "can one game be both the best and the worst so far? Follow the first game through your ifs.",
  ],
  "sorted-as-text": ["ordered the costs as text", "what does [9, 10].sort() give?"],
  "median-not-mean": ["gave the median", "the middle cost is not the mean. Does every game count toward your figure?"],
  "mean-divisor": [
    "divided the total by the wrong number",
    "a mean is a total, divided by how many there are. How many games were there?",
  ],
  rounded: ["rounded a figure", "leave rounding to the code that prints the figures."],
  "xor-not-power": ["gave a wrong standard deviation", "in JavaScript ^ is not a power. What is 3 ^ 2?"],
  "no-square-root": [
    "gave the variance",
    "your figure is in squared questions. What is the last step of a standard deviation?",
  ],
  "sample-deviation": [
    "gave the sample standard deviation",
    "the stub's comment asks for the population's. What do you divide by?",
  ],
  "deviation-not-squared": [
    "did not square the distances",
    "compare each step of your calculation with the stub's comment.",
  ],
  "deviation-divisor": [
    "did not take the mean of the squared distances",
    "the square root is of a mean. Do you divide by the number of games, and before the root?",
  ],
  "negative-variance": [
    "gave NaN when all costs were the same",
    "rounding errors can leave a variance a hair below 0. What is the square root of that?",
  ],
  "better-reversed": ["prefers the higher figures", "the figures count questions. Which is better, more or fewer?"],
  "better-ignores-figures": [
    "gives the same answer whichever way round it is asked",
    "when a wins on all four figures, b loses on all four. Does your rule compare a figure of a with the same figure of b?",
  ],
  "better-too-strict": [
    "turned down a win on all four figures",
    "a win by a hair is still a win. Follow your rule by hand with these figures: is each compared with its own counterpart, as a number?",
  ],
  "better-too-lax": [
    "accepted a loss on all four figures",
    "follow your rule by hand with these figures. Is each compared with its own counterpart, and the right way round?",
  ],
  "not-a-boolean": [
    "returned something other than true or false",
    "does every way through the function return true or false?",
  ],
});

export type Label = keyof typeof MISTAKES;
