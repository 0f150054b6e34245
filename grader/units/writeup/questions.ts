/** A part of starter/writeup.md. A kit test holds that file to this list. */
export interface Question {
  title: string;
  /** What the stub asks under the heading. Every sentence ends with a question mark. */
  prompt: string;
  /** What a reworded heading is likely to keep. */
  topic: RegExp;
}

export const PLACEHOLDER = "Your answer here";

export const QUESTIONS: Question[] = [
  {
    title: "The best strategy",
    prompt: "Going by your plot, which strategy is best? Does your `isBetterThan` agree, and why?",
    topic: /\b(best|isbetterthan)\b/,
  },
  {
    title: "What linear costs",
    prompt: "How many questions does `linear` need for n numbers, as a function of n?",
    topic: /\blinear\b/,
  },
  {
    title: "The steps in binary's curve",
    prompt: "At which sizes does the curve of `binary` step up? What is its cost as a function of n?",
    topic: /\b(binary|steps?)\b/,
  },
  {
    title: "The shape of jump",
    prompt: "What shape does the curve of `jump` have, and why? How did you choose your stride?",
    topic: /\b(jump|stride)\b/,
  },
  {
    title: "Why lucky loses",
    prompt: "If `lucky` can stop early and `binary` cannot, why does its extra question make it worse?",
    topic: /\blucky\b/,
  },
  {
    title: "Winning in one question",
    prompt: "Which strategies can win with a single question on [0, 100)? For which secrets do they?",
    topic: /\b(one|single|1) (question|guess)\b/,
  },
  {
    title: "Is it even",
    prompt: "Suppose that the keeper also said whether the secret is even: could you beat `binary`? Why, or why not?",
    topic: /\b(even|parity)\b/,
  },
  {
    title: "The missing curve",
    prompt: "Why does the plot have no curve for `clever`?",
    topic: /\bclever\b/,
  },
  {
    title: "Something that failed first",
    prompt: "What did you try that did not work? How did you find the cause, and what did you change?",
    topic: /\b(fail(ed|ure)?|bug|mistake|wrong)\b/,
  },
  {
    title: "The merge conflict",
    prompt: "What did each side of the conflict hold? How did you settle it?",
    topic: /\b(merge|conflict)\b/,
  },
  {
    title: "Use of AI",
    prompt: "Which AI tools did you use, if any, and for what? How did you check what they gave you?",
    topic: /\b(ai|llms?)\b/,
  },
];
