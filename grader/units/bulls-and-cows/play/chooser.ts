import type { Chooser } from "../../../../starter/provided/bulls-and-cows/index.ts";
import { attempt, doWithout, importWork, CodeError, withPrints } from "guesswork/local";
import type { BullsOptions } from "../options.ts";
import { amongAll, type Picker } from "../solving.ts";

export interface NamedChooser {
  name: string;
  choose: Chooser;
}

/** A choice can take three million comparisons, and a student's may be slow ones. */
export const SECONDS_TO_CHOOSE = 30;

const FIRST: NamedChooser = { name: "the first candidate", choose: (candidates) => candidates[0] };

const PICKERS = {
  informative: { file: "bulls-and-cows/entropy.ts", name: "mostInformative" },
  minimax: { file: "bulls-and-cows/minimax.ts", name: "minimax" },
};

async function load({ file, name }: typeof PICKERS.minimax, options: BullsOptions): Promise<NamedChooser | CodeError> {
  const exported = await importWork<Record<string, Picker>>(file, [name], options);
  if (exported instanceof CodeError) return exported;
  const tried = attempt(name, () => withPrints(() => exported[name]([1234, 1243, 5678], [1234, 5678])));
  return tried instanceof CodeError ? tried : { name, choose: amongAll(exported[name]) };
}

/** The chooser that was asked for, or else the best one that works. */
export async function loadChooser(options: BullsOptions): Promise<NamedChooser> {
  if (options.chooser === "first") return FIRST;
  const best = await load(PICKERS[options.chooser ?? "informative"], options);
  if (!(best instanceof CodeError)) return best;
  if (options.chooser) throw best;
  const second = await load(PICKERS.minimax, options);
  const chooser = second instanceof CodeError ? FIRST : second;
  doWithout(best, `For now, the computer goes by ${chooser.name}.`);
  return chooser;
}
