import type { Chooser } from "../../../../starter/provided/bulls-and-cows";
import { attempt, loadWork, Setback, withPrints } from "../../../student/local";
import { doWithout } from "../../../student/play/table";
import type { BullsOptions } from "../commands";
import { amongAll, type Picker } from "../solving";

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

function load({ file, name }: typeof PICKERS.minimax, options: BullsOptions): NamedChooser | Setback {
  const exported = loadWork<Record<string, Picker>>(file, [name], options);
  if (exported instanceof Setback) return exported;
  const tried = attempt(name, () => withPrints(() => exported[name]([1234, 1243, 5678], [1234, 5678])));
  return tried instanceof Setback ? tried : { name, choose: amongAll(exported[name]) };
}

/** The chooser that was asked for, or else the best one that works. */
export function loadChooser(options: BullsOptions): NamedChooser {
  if (options.chooser === "first") return FIRST;
  const best = load(PICKERS[options.chooser ?? "informative"], options);
  if (!(best instanceof Setback)) return best;
  if (options.chooser) throw best;
  const second = load(PICKERS.minimax, options);
  const chooser = second instanceof Setback ? FIRST : second;
  doWithout(best, `For now, the computer goes by ${chooser.name}.`);
  return chooser;
}
