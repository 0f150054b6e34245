import type { Strategy } from "../../../starter/provided/guessing/index.ts";
import { loadWork, CodeError } from "guesswork/local";
import { playGame } from "./game.ts";
import { named } from "./strategies.ts";

/**
 * The student's own jump, with another stride. Compiled code reads an `export const` from the module's exports each
 * time, so a private copy of the module can be given a different one.
 */
export function jumpWithStride(stride: number): Strategy {
  if (!Number.isSafeInteger(stride) || stride < 1) throw new CodeError("A stride is a whole number, at least 1.");
  const file = loadWork<{ jump: Strategy; STRIDE: number }>("guessing/jump.ts", ["jump", "STRIDE"]);
  if (file instanceof CodeError) throw file;
  Reflect.set(file, "STRIDE", stride);
  const jump = named(`stride ${stride}`, file.jump);

  const { questions, error } = playGame(jump, { min: 0, max: 4 * stride + 2, secret: 3 * stride, used: [] });
  if (error) throw error;
  if (questions[2]?.n - questions[1]?.n === stride) return jump;
  throw new CodeError(
    `With STRIDE set to ${stride}, jump did not hop by ${stride}.\n` +
      `This experiment needs "export const STRIDE" in jump.ts, and a jump that uses it for every hop.`,
  );
}
