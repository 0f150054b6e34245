import type { SecretKeeper } from "../../../starter/provided/guessing/index.ts";
import type { Question } from "./judge/possible.ts";

/** A keeper that hands each question, with the real keeper's answer, to `hear`, which has the last word. */
export function listeningTo(real: SecretKeeper, hear: (question: Question) => boolean): SecretKeeper {
  return {
    askIfEqual: (n) => hear({ kind: "equal", n, yes: real.askIfEqual(n) }),
    askIfGreater: (n) => hear({ kind: "greater", n, yes: real.askIfGreater(n) }),
    isStillPossible: (n) => real.isStillPossible(n),
    get questionsAsked() {
      return real.questionsAsked;
    },
  };
}
