import type { Secrets } from "../secrets.ts";
import { creature, type Files, say, within } from "./props.ts";

const NO_BRIDGE = `
  "Bridge inspector. I'd be under it, only there isn't one. Budget cuts.

  "The dragon lives at ../tower/.roost, and you'll have to build your
  own way there. A link is a new name that leads to a far-off place:

      ln -s WHERE-IT-LEADS NEW-NAME

  "Regulations say that the new name must be bridge. Make it here, in
  the chasm, and then talk to me again."
`;

const BAD_BRIDGE = `
  The troll puts one foot on your bridge, and takes it off again.

  "That doesn't lead to ../tower/.roost. That's a pier. Check your
  spelling, dot and all. Knock it down and have another go:

      rm -r bridge"
`;

const approval = (name: string): string => `
  The troll jumps on your bridge, licks it, and stamps a form.

  "Lovely bit of linking. I hereby name it

      ${name}

  "and that's ANSWER 5. Your report is complete, so you could go home.
  Or you could cd over that bridge and actually rescue somebody."
`;

export const chasm = (secrets: Secrets): Files => ({
  ...within("chasm", {
    edge: `
  The floor stops. You drop a pebble, and it never returns. Far away, on
  top of a tower, something large is humming a lullaby.

  A troll with a clipboard stands nearby. He is a program, so cat won't
  get much out of him. Run him, with ./ for "the one in this room":

      ./troll
`,
    // Git Bash makes a copy where others make a link, so he looks only at what lies across the bridge.
    troll: creature(
      "troll",
      `cd "$(dirname "$0")" || exit
if [ -f bridge/dragon ]; then ${say(approval(secrets.chasm))}
elif [ -e bridge ] || [ -L bridge ]; then ${say(BAD_BRIDGE)}
else ${say(NO_BRIDGE)}
fi`,
    ),
  }),
  "tower/notice": `
  STAIRS REMOVED FOR CLEANING. Visitors, please go round by the chasm.
`,
});
