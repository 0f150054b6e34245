// Model-written programs for the guessing unit. Each is laid over the solutions.
import type { SampleProgram, WrongProgram } from "../program";
import { programs as rightBinary } from "./right/binary";
import { programs as rightClever } from "./right/clever";
import { programs as rightJump } from "./right/jump";
import { programs as rightLinear } from "./right/linear";
import { programs as rightLucky } from "./right/lucky";
import { programs as rightMeasure } from "./right/measure";
import { programs as rightPossible } from "./right/possible";
import { programs as wrongBinary } from "./wrong/binary";
import { programs as wrongClever } from "./wrong/clever";
import { programs as wrongJump } from "./wrong/jump";
import { programs as wrongLinear } from "./wrong/linear";
import { programs as wrongLucky } from "./wrong/lucky";
import { programs as wrongMeasure } from "./wrong/measure";
import { programs as wrongPossible } from "./wrong/possible";

export const right: SampleProgram[] = [
  rightLinear,
  rightBinary,
  rightJump,
  rightLucky,
  rightPossible,
  rightClever,
  rightMeasure,
].flat();

export const wrong: WrongProgram[] = [
  wrongLinear,
  wrongBinary,
  wrongJump,
  wrongLucky,
  wrongPossible,
  wrongClever,
  wrongMeasure,
].flat();
