import { pickBetween } from "../../../../starter/provided/chance.ts";
import { chanceFor, type Secrets } from "../secrets.ts";
import { creature, type Files, say } from "./props.ts";

const PLEA = `
  "Hush! You'll wake my egg. It rolled away last week and I have only
  just got it back. It has gone a bit hollow, and it reads, but I love it.

  "...Not an egg? Then WHERE IS MY EGG? It was by the kitchen door, just
  where the cook keeps her... oh no.

  "Find out its number and tell me, like this, and you can have your
  little friend:

      ./dragon 1234"
`;

const WRONG_EGG = `
  The dragon flaps off to the kitchen, and comes back with yolk on her chin.

  "That one was a hen's. Please don't guess. Ask the cook."
`;

const finale = (name: string): string => `
  The dragon dives, and returns with an egg a moment ahead of the whisk.
  It wobbles. It cracks. It sneezes, and your eyebrows are gone.

            \\|/  __
           (o o)/  \\        ___
         __(  ~ )__/       / _ \\
        \\/\\/\\/\\/\\/\\/      | (_) |   "Can I get up now?"
         \\________/        \\___/

  "I shall call you

      ${name}

  That is the BONUS ANSWER.

  Zero doesn't want to go home. "I'm nothing," it says. So you explain
  that without it, nobody could tell 1 from 1000, and that every array
  in the kingdom has been keeping the first place free.

  Zero rolls home ahead of you. Far away, at last, a rocket takes off.

  THE END. Save your answers and your transcript, then: npm run check cp1
`;

const WELL_RULES = `
  "I know the egg you seek, from 0 to 99. But I am a well, not a search
  engine. Name a number, and I shall say higher or lower:

      ./echo 12

  "Fools take a hundred tries. The wise never need more than seven."
`;

/** Shell code that ends the script with this speech unless its argument is a number, which it leaves in `n`. */
const needNumber = (speech: string): string =>
  `case $1 in '' | *[!0-9]* | ??????????*) ${say(speech)}; exit ;; esac\nn=$1`;

export function ending(key: string, secrets: Secrets): Files {
  const egg = `"$(${say(String(pickBetween(0, 100, chanceFor(key, "egg"))))})"`;
  return {
    // Git Bash copies the roost, and a rebuild leaves that copy alone, so nothing in it may depend on the key.
    // The roost and the bridge are equally deep, so one path leads backstage from both.
    "tower/.roost/dragon": creature("dragon", `exec sh "$(dirname "$0")/../../.backstage/dragon-lines" "$@"`),
    "tower/.roost/zero": `
  A muffled voice comes from underneath the dragon.

  "She thinks I'm an egg. It's the nicest anyone has been to me, but
  it is getting very warm. Could you have a word? Try ./dragon"
`,
    ".backstage/dragon-lines": `${needNumber(PLEA)}
if [ "$n" -eq ${egg} ]; then ${say(finale(secrets.ending))}; else ${say(WRONG_EGG)}; fi
`,
    "kitchen/cook": `
  "A dragon's egg? In with mine? I've a hundred here, numbered 0 to 99,
  or they were until Tuesday, and they all go in tonight's omelette.

  "I couldn't tell you which. Ask the echo in the well. It knows
  everything, and it will make you work for it."
`,
    "well/plaque": `
  WISHING WELL. No wishes. The echo will see you now: ./echo
`,
    "well/echo": creature(
      "echo",
      `${needNumber(WELL_RULES)}
if [ "$n" -lt ${egg} ]; then echo '  "Higher... igher... igher..."'
elif [ "$n" -gt ${egg} ]; then echo '  "Lower... ower... ower..."'
else echo '  "That is the egg! Tell the dragon... agon... agon..."'
fi`,
    ),
  };
}
