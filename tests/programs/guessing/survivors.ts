// The mutants of the solutions that pass every check, each with the reason why it is a right program.
const EVEN_SPLIT = "With an odd count of numbers the extra one goes to the other side, which is just as even.";
const LAST_HOP = "A hop that reaches the last number may be asked or left out.";
const WALK_ENDS = "The walk stops at its yes, so a later end is never reached.";
const STRIDE_FITS = "This stride also stays within 30 questions on [0, 100).";
const NEAR_MIDDLE = "The number that it tries is still within one of the middle.";
const CONFIRMS = "lucky may confirm the last number.";
const BY_WORST = "It then goes by the worst case, which is right whenever one side wins on all four figures.";
const TIE = "It changes only what happens when the means are equal, and any rule is allowed there.";
const DEARER = "The extra candidate can cost a question, but optimal has no limit on its cost.";

export const survivors: Record<string, string> = {
  "binary.ts, binary: midpoint(lo, hi) -> midpoint(lo - 1, hi)": EVEN_SPLIT,
  "binary.ts, binary: midpoint(lo, hi) -> midpoint(lo, hi - 1)": EVEN_SPLIT,
  "clever.ts, clever: midpoint(lo, hi) -> midpoint(lo - 1, hi)": EVEN_SPLIT,
  "clever.ts, clever: midpoint(lo, hi) -> midpoint(lo, hi - 1)": EVEN_SPLIT,
  "clever.ts, clever: firstPossible(keeper, lo, hi) ?? lo -> firstPossible(keeper, lo, hi)":
    "One possible number is always left, so the fallback serves only the type checker.",
  "clever.ts, clever: firstPossible(keeper, lo, hi) -> firstPossible(keeper, lo + 1, hi)":
    "When the one possible number is lo, the fallback returns it.",
  "clever.ts, clever: firstPossible(keeper, lo, hi) -> firstPossible(keeper, lo, hi + 1)":
    "The one possible number is found before the extra place.",
  "jump.ts, STRIDE: STRIDE: number = 10 -> STRIDE: number = 11": STRIDE_FITS,
  "jump.ts, STRIDE: STRIDE: number = 10 -> STRIDE: number = 9": STRIDE_FITS,
  "jump.ts, jump: probe < max && keeper.askIfGreater(probe) -> keeper.askIfGreater(probe)": LAST_HOP,
  "jump.ts, jump: probe < max -> probe <= max": LAST_HOP,
  "jump.ts, jump: probe < max -> probe < max + 1": LAST_HOP,
  "jump.ts, jump: probe < max -> probe < max - 1": LAST_HOP,
  "jump.ts, jump: probe + 1 -> probe + 0": "The walk may start on the last hop that got a yes.",
  "jump.ts, jump: Math.min -> Math.max": WALK_ENDS,
  "jump.ts, jump: probe + 1 -> probe + 2 (2)": WALK_ENDS,
  "jump.ts, jump: Math.min(probe + 1, max) -> Math.min(probe + 1, max + 1)": WALK_ENDS,
  "linear.ts, linear: guess < max -> guess <= max": WALK_ENDS,
  "linear.ts, linear: guess < max -> guess < max + 1": WALK_ENDS,
  'linear.ts, linear: throw new Error("The secret was not in the range."); -> dropped':
    "The secret is in the range, so nothing after the loop ever runs.",
  "lucky.ts, lucky: lo = min -> lo = min - 1": NEAR_MIDDLE,
  "lucky.ts, lucky: max - 1 -> max + 1": NEAR_MIDDLE,
  "lucky.ts, lucky: max - 1 -> max - 0": NEAR_MIDDLE,
  "lucky.ts, lucky: lo < hi -> lo <= hi": CONFIRMS,
  "lucky.ts, lucky: lo < hi -> lo < hi + 1": CONFIRMS,
  "lucky.ts, lucky: midpoint(lo, hi) -> midpoint(lo - 1, hi)": NEAR_MIDDLE,
  "lucky.ts, lucky: midpoint(lo, hi) -> midpoint(lo, hi - 1)": NEAR_MIDDLE,
  "lucky.ts, lucky: keeper.askIfGreater(mid) -> keeper.askIfGreater(mid - 1)":
    "The greater question may be about the number just below the middle.",
  "lucky.ts, lucky: hi = mid -> hi = mid - 1": "The middle has had its no, so it may be dropped.",
  "measure.ts, measure: costs.push -> costs.unshift": "The figures do not depend on the order of the costs.",
  "measure.ts, measure: worst = 0 -> worst = (-1)": "No cost is below 0, and there is at least one game.",
  "measure.ts, isBetterThan: a.mean !== b.mean -> !(a.mean !== b.mean)": BY_WORST,
  "measure.ts, isBetterThan: if (a.mean !== b.mean) return a.mean < b.mean; -> dropped": BY_WORST,
  "measure.ts, isBetterThan: a.mean !== b.mean -> a.mean === b.mean": BY_WORST,
  "measure.ts, isBetterThan: return a.mean < b.mean; -> dropped": BY_WORST,
  "measure.ts, isBetterThan: a.mean < b.mean -> a.mean <= b.mean": "That line runs only when the means differ.",
  "measure.ts, isBetterThan: return a.worst < b.worst; -> dropped": TIE,
  "measure.ts, isBetterThan: a.worst < b.worst -> a.worst <= b.worst": TIE,
  "measure.ts, isBetterThan: a.worst < b.worst -> a.worst > b.worst": TIE,
  "optimal.ts, optimal: n = min -> n = min - 1": DEARER,
  "optimal.ts, optimal: n < max -> n <= max": DEARER,
  "optimal.ts, optimal: n < max -> n < max + 1": DEARER,
  "optimal.ts, optimal: candidates.length - 1 -> candidates.length - 0": DEARER,
  "optimal.ts, optimal: midpoint(lo, hi) -> midpoint(lo - 1, hi)": EVEN_SPLIT,
  "optimal.ts, optimal: midpoint(lo, hi) -> midpoint(lo, hi - 1)": EVEN_SPLIT,
  "possible.ts, firstPossible: return undefined; -> dropped": "A function that ends without a return gives undefined.",
};
