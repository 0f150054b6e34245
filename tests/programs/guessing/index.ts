// Model-written programs for the guessing unit. Each is laid over the solutions.
import type { SampleProgram, WrongProgram } from "../program.ts";
import { programs as rightBinary } from "./right/binary.ts";
import { programs as rightClever } from "./right/clever.ts";
import { programs as rightJump } from "./right/jump.ts";
import { programs as rightLinear } from "./right/linear.ts";
import { programs as rightLucky } from "./right/lucky.ts";
import { programs as rightMeasure } from "./right/measure.ts";
import { programs as rightModern } from "./right/modern.ts";
import { programs as rightPossible } from "./right/possible.ts";
import { programs as wrongBinary } from "./wrong/binary.ts";
import { programs as wrongClever } from "./wrong/clever.ts";
import { programs as wrongJump } from "./wrong/jump.ts";
import { programs as wrongLinear } from "./wrong/linear.ts";
import { programs as wrongLucky } from "./wrong/lucky.ts";
import { programs as wrongMeasure } from "./wrong/measure.ts";
import { programs as wrongPossible } from "./wrong/possible.ts";

export const right: SampleProgram[] = [
  rightLinear,
  rightBinary,
  rightJump,
  rightLucky,
  rightPossible,
  rightClever,
  rightMeasure,
  rightModern,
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
