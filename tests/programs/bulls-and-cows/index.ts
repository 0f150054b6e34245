// Model-written programs. Each is laid over the solutions.
import type { SampleProgram } from "../program.ts";
import { modern } from "./modern.ts";
import { right as classic } from "./right.ts";

export const right: SampleProgram[] = [...classic, ...modern];
export { wrong } from "./wrong.ts";
