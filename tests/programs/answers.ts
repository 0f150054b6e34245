// Model-written write-ups. An answer is one of a few lines of thought, and "{a|b}" is a choice of words.
import { readFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import type { Chance } from "../../starter/provided/chance.ts";
import { choose } from "./writers.ts";

const I =
  "{I think|I found that|It seems|From my results,|As far as I can tell|Looking at it again,|My answer is that|Basically}";
const Q = "{questions|guesses|queries|asks|steps}";
const PLOT = "{the plot|my plot|the graph|my chart|the picture|plot.png}";
const NEEDS = "{needs|takes|uses|asks|requires|spends}";
const SINCE = "{because|since|as|given that}";

const THOUGHTS = [
  [
    `{Binary|Binary search|The binary strategy} {is best|wins|comes out ahead|does best} ${SINCE} its {curve|line} {stays|is|sits} {lowest|under the rest|at the bottom} {in|on} ${PLOT}. {My|The|Our} isBetterThan {agrees|says the same|picks it too}, ${SINCE} it {compares|looks at|goes by} the {mean|average|worst case}.`,
    `${I} binary. {At|For|With} 100 numbers it ${NEEDS} {only |just |}7 ${Q} {while|and|but|whereas} linear ${NEEDS} {100|up to 100|a hundred}, and isBetterThan {ranks it first|returned true for it|prefers it} {every time|against the others|as well}.`,
    `{Going by|According to|In} ${PLOT} {nothing beats|no other strategy gets below|nobody is near} binary. {I wrote|I made} isBetterThan {to count|so it weighs|check} {all four figures|the average first|mostly the worst game} and {it agreed|the order was the same|got the same winner}.`,
    "Binary.",
  ],
  [
    `{Linear|It|Linear search} ${NEEDS} n ${Q} {in the worst case|at worst|at most|if the secret is last} and {about|roughly|around} {n/2|half that|(n + 1) / 2} {on average|for a typical secret|usually}.`,
    "O(n)",
    `${I} {every|each} {question|guess} {removes|rules out|eliminates|checks} {one|only one|a single} {number|value|candidate}, so {the cost|the count|the work} {grows|goes up|rises} {in a straight line|linearly|in step} with n.`,
    "n",
  ],
  [
    `{It|The curve|The line} {steps up|jumps|goes up by one|rises} {just after|right past|after} {each|every} power of {two|2}, {like|such as|for example} {3, 5, 9 and 17|17, 33, 65|5 and 9}. {The cost is|That makes it|So it ${NEEDS}} {ceil(log2 n)|log2(n) rounded up|about log n}.`,
    `${I} {doubling|twice} the {range|numbers|size} {adds|costs|means} {one more|a single extra|just one} {question|guess}, {which is|so it is|and that is} {logarithmic|log base 2|O(log n)}. {You can see|I see|There are} {stairs|steps|flat stretches} {that get wider|getting longer} {in|on} ${PLOT}.`,
    "At the powers of two.",
  ],
  [
    `{It|Jump|The curve} {looks like|is|makes} a {staircase|shallow ramp|saw|slow slope} ${SINCE} it ${NEEDS} {n / stride|one for each hop|some} hops {and then|plus|followed by} {a walk|up to a stride of walking|a short linear search}. I {chose|picked|went with|used} {10|ten|my stride} ${SINCE} {it is near|that is about} the square root of {100|n|the range}.`,
    `I {tried|tested|ran} {a few|several|lots of|five} strides and {kept|took|stayed with} the one {with the lowest|that gave the best} {worst case|mean|number}. {Small|Short|Tiny} ones {hop|jump} {too often|for ever|a lot} and {big|long|large} ones {walk too far|leave too much to check|turn into linear}.`,
  ],
  [
    `The {equality|extra|first|equal} question {almost always|nearly always|usually|mostly} {gets a no|fails|misses} and {only removes|rules out just|gets rid of} one {number|value|option}, so {each|every} {round|halving|loop} ${NEEDS} {two|2|double the} ${Q}.`,
    `${I} {being lucky|hitting the middle|an early win} is {too rare|very unlikely|a 1 in n chance} to {pay for|make up for|be worth} {asking twice|the second question|what it wastes} {each time|in all the other rounds|on the way down}.`,
    "It asks more questions.",
  ],
  [
    `Linear {wins|gets it|finishes} {in one|at once|straight away} {when|if} the secret is {0|zero|min}, and lucky {when|if} it is {49|50|the middle}. {Binary|Binary search} {never can|cannot|always ${NEEDS} more}{| here|, it has to narrow down first}.`,
    `{Only|Just} the ones that {ask|use|start with} askIfEqual{| first| right away}: lucky {for|on|with} {its first midpoint|the middle number|49} and linear {for|on|with} {the first number|the lowest one|0}. {Random|Clever} {could too|might as well|can sometimes}.`,
  ],
  [
    `No, ${SINCE} {any|a|every} {yes or no|two-way|true or false} question {can at best|at most can|will only} {halve|cut in half|split in two} {what is left|the possibilities|the candidates}, {and|which} binary {already does|does anyway|is doing already}.`,
    `${I} it {would not help|makes no difference|is a tie}. {Knowing|Learning} {the parity|even or odd|the last bit} {gives|is worth|tells you} one bit, {the same as|just like|no more than} {a greater question|asking about the middle|what binary gets}.`,
    "No.",
    `Yes, ${SINCE} {you could skip|it removes|we lose} half of the numbers {for free|at the start|right away}.`,
  ],
  [
    `{Clever|It} {only saves|gains|saves} ${Q} {when|once|after} {earlier|some|previous} secrets are {used up|gone|dealt}, {and|but} ${PLOT} {uses|makes|starts with} a {fresh|new} keeper {for each game|every time}, so it {would match|is the same as|would lie on top of} binary.`,
    `${I} its cost {depends on|changes with|comes from} {the history|how far into the deck you are|the games before} {and not just|rather than|more than} {n|the size|max}, so there is no {single|one} {value|point|number} to {draw|plot|show}.`,
  ],
  [
    `My {binary|lucky|clever} {looped for ever|never stopped|got stuck} ${SINCE} I {wrote|had|set} lo = mid {without|and forgot|with no} {the plus one|+ 1|adding one}. I {printed the bounds|replayed the game|traced it on paper} and {saw|noticed} {they stopped moving|the same question again and again}.`,
    `{At first|Originally|In my first try} {jump|my jump|the walk} {missed|skipped|never reached} the last {number|stretch|probe}. The {check|message|failing test} {showed|gave me|pointed at} a {tiny|small|short} range, and I {fixed|changed|moved} the {upper end|bound|limit} {by one|that I pass to linear}.`,
    `{The midpoint|My middle|Averaging the bounds} {broke|went wrong|overflowed} {near|on|with} {huge numbers|MAX_SAFE_INTEGER|the big ranges}. {It took me|I needed|After} {an hour|a while|office hours|two evenings} {to see|and I saw|I learned} that {the sum|lo + hi} {is rounded|loses digits|is too large}.`,
    `{I forgot|I left out|I missed} {the square root|to divide by rounds|that best must start high} in measure, {so|and} {my figures|the results|the numbers} were {far off|too big|nonsense} until I {worked|did|checked} the example {by hand|on paper|with a calculator}.`,
  ],
  [
    `{My side|Mine|HEAD|My version} had {my answer|what I typed|the maze word} {under|with|in} the old name, and {the update|upstream|theirs} had {the new name|it renamed|INCANTATION} {with nothing in it|but empty|and a blank}. I {kept|combined|used} {both|the new name and my answer} and {deleted|removed|took out} the markers.`,
    `${I} {we both|the template and I|both branches} {changed|edited|touched} {the same line|one line} of answers.ts. I {opened it in|fixed it with|used} {VS Code|nano|the merge editor|vim}, {accepted|took} {the incoming change|their line} and {pasted|typed|put} my {answer|word} back{| in| before committing}.`,
  ],
  [
    "None.",
    "I did not use any.",
    `I {asked|used} {a chatbot|an assistant} {to explain|about} {an error message|reduce|git merge|standard deviation}, and {checked|tested} it {with the checks|by hand}.`,
  ],
];

export function ownWriteUp(chance: Chance, author: string): string {
  const answers = THOUGHTS.map((thoughts) => {
    let text = choose(chance, thoughts);
    while (text.includes("{"))
      text = text.replace(/\{([^{}]*)\}/g, (_, options: string) => choose(chance, options.split("|")));
    return text;
  });
  const stub = readFileSync(path.join(KIT, "starter/writeup.md"), "utf8").replace("YOUR NAME HERE", author);
  return stub.replace(/^Your answer here\.$/gm, () => answers.shift() ?? "");
}
