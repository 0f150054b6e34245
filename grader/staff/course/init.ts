import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { COURSE_FILE, newSeed } from "./course.ts";

const template = (
  seed: string,
  zone: string,
): string => `# The settings of one course. Keep this file from students: it holds the seed.
format: 1

# Hidden checks draw their inputs from this.
seed: ${seed}

# The checkpoints that are set. The kit also has bulls and nine.
checkpoints: [cp1, cp2, cp3]

# Points by check id, where you want other than the kit's. "guesswork checks" lists the ids.
# Points on a bonus check are extra credit.
points:
#  cp2/types: 0
#  cp1/ending: 1

# Deadlines need a time zone. 23:59 lasts to the end of that minute.
#timeZone: ${zone}
deadlines:
#  cp1: 2030-02-01 23:59
#  cp2: 2030-02-08 23:59
#  cp3: 2030-02-15 23:59

# Each day that is started after a deadline costs this share of the checkpoint's score.
late:
  percentPerDay: 10
  graceMinutes: 0
#  mostDays: 3 # later than this earns nothing

# A student's own deadlines, under their id.
extensions:
#  some-id:
#    cp2: 2030-02-11 23:59

# What people mark, each with its maximum. "guesswork marks --sheet NAME" writes a sheet to fill in.
byHand:
  writeup: 10
  review: 10
`;

export function init({ course = COURSE_FILE }: { course?: string }): void {
  const file = typedPath(course);
  if (existsSync(file))
    throw new UsageError(`${shownPath(file)} is there already; edit it, or name another with --course`);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, template(newSeed(), Intl.DateTimeFormat().resolvedOptions().timeZone), { flag: "wx" });
  console.log(`Wrote ${shownPath(file)}, with a new seed. Set the time zone and deadlines there, and keep it private.`);
}
