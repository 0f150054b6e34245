import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { gradescope } from "./gradescope.ts";
import { moodle } from "./moodle.ts";
import type { System } from "./system.ts";

/** Canvas comes last, since other names can look like its own. */
export const SYSTEMS: System[] = [gradescope, moodle, brightspace, blackboard, canvas];
