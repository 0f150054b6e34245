import type { Secrets } from "../secrets.ts";
import { type Files, within } from "./props.ts";

export const entrance: Files = {
  letter: `
  THE CASE OF THE MISSING ZERO

  To our newest intern, from the Royal Office of Numbers.

  Zero is gone. Since Tuesday every array has started at 1, no match
  can kick off at nil-nil, and the royal rocket has been stuck at
  "three, two, one..." with the crew getting restless.

  Small round tracks lead down into this dungeon. Our best people are
  busy, so we are sending you. Your equipment is four spells:

      ls            look around
      cat NAME      read, or listen to, a thing
      cd NAME       walk into a room
      cd ..         walk back out

  Type the start of a name and press Tab, and the shell finishes it.

  Five answers will make up your report. Write each one into
  starter/dungeon/answers.ts as you find it. Begin at the gatehouse:

      cd gatehouse

  Then look around. If you get lost, there is a map beside this letter.
`,
  map: `
                        you came in here
                               |
      +-----------+-------+----+----+--------+-------+
      |           |       |         |        |       |
  gatehouse     crypt  library     maze    chasm   tower
     (1)         (2)     (3)       (4)      (5)   (no stairs)

  Not on the official tour: the kitchen, the well and the museum.

  Lost? The spell pwd tells you where you are. Each cd .. takes you
  one room nearer to this map. Broke something? npm run dungeon
  repairs it.
`,
};

export const gatehouse = ({ gatehouse }: Secrets): Files =>
  within("gatehouse", {
    guard: `
  "HALT! What's the watchword?

  "No, really, what is it? They changed it this morning. I wrote it
  down and put it somewhere safe, like they tell us not to.

  "Have a look in my locker, would you? It's a room, so you cd into
  it. It's a very good locker."
`,
    poster: `
  THIS DUNGEON HAS GONE   DAYS WITHOUT AN ACCIDENT

  Someone has been trying to fill in the gap since Tuesday.
`,
    "locker/sock": `
  It is a sock. It has seen things. It has no watchword.
`,
    "locker/helmet": `
  A label inside says: "I have NOT hidden the watchword in my lunchbox."
`,
    "locker/lunchbox/apple": `
  A worm looks out. "Try the sandwich," it says. "Everyone does."
`,
    "locker/lunchbox/sandwich": `
  Written across the cheese, in mustard:

      ${gatehouse}

  That is the watchword, and ANSWER 1.

  "That's the one!" the guard shouts. "Zero? Rolled past on Tuesday,
  sniffling. Ask in the crypt. They're up all night down there."

  You are three rooms deep. Use cd .. until ls shows the crypt.
`,
  });

export const crypt = ({ crypt }: Secrets): Files =>
  within("crypt", {
    coffin: `
  Empty, but for a card: "Out haunting. Back in 5 centuries."
`,
    tombstone: `
  HERE LIES ... (moss has eaten the name) ... WHO WAS ALWAYS SHY

  Your neck prickles. Somebody is here, and ls does not show them.
  A name that starts with a dot stays hidden, unless you ask for all:

      ls -a
`,
    ".cobweb": `
  The spider is a web developer. She is sorry, but she can't help:
  it works on her machine.
`,
    ".ghost": `
  "Oh! You can SEE me? And I haven't a thing on but this sheet.

      ${crypt}

  "That's me, and ANSWER 2. Yes, I met Zero. The poor thing said that
  everybody calls it nothing. I lent it my library book to cheer it
  up, and off it went, reading.

  "Which book? My dear, I've been dead for four hundred years. The
  library will have it written down. Don't mention the fine."
`,
  });
