import { type Failure, fault, type Mistake, returned, studentFunction, type Tried } from "guesswork";
import { ENTROPY } from "./mistakes.ts";
import { KNOWN_GROUPS, sizesOf, type Split } from "./position.ts";

/** Far more than any order of adding loses, and far less than the gap between two different splits. */
const ROUNDING = 1e-9;

export const entropy = studentFunction<Split>({
  file: "bulls-and-cows/entropy.ts",
  name: "entropy",
  argumentsOf: ({ candidates, guess }) => [candidates, guess],
  standIns: [KNOWN_GROUPS],
  blames: ["bulls/partition/groups"],
});

function diagnose(tried: Tried<Split>): Mistake {
  const always = (fits: (result: number, bits: number) => boolean): boolean =>
    tried.all.every((one) => typeof one.result === "number" && fits(one.result as number, one.given.bits));
  const times = (factor: number): boolean => always((result, bits) => Math.abs(result - factor * bits) < ROUNDING);
  if (!Number.isFinite(tried.result)) return ENTROPY.notANumber;
  if (times(-1)) return ENTROPY.sign;
  if (times(Math.LN2) || times(Math.log10(2))) return ENTROPY.base;
  const roundedTo = (places: number): boolean => always((result, bits) => result === Number(bits.toFixed(places)));
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].some(roundedTo) ? ENTROPY.rounded : ENTROPY.wrong;
}

export function countsBits(tried: Tried<Split>): Failure | undefined {
  const result = tried.result;
  const { bits } = tried.given;
  if (typeof result === "number" && Math.abs(result - bits) < ROUNDING) return undefined;
  const note = `The sizes of the groups are: ${sizesOf(tried.given).join(", ")}.`;
  const mistake = diagnose(tried);
  const nearMiss = [ENTROPY.sign, ENTROPY.base, ENTROPY.rounded].includes(mistake) || undefined;
  return fault(tried, mistake, returned(tried, `, but the entropy is ${bits}.`), { note, nearMiss });
}
