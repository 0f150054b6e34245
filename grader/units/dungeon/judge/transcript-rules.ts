import { count, type Mistake, notWritten, type Rule, type Work } from "guesswork";
import { COUNTED, type Counted, readTranscript, type Transcript } from "./transcript.ts";

const FILE = "dungeon/transcript.txt";
const TRANSCRIPT_STUB = "Your shell transcript goes in this file. docs/student.md says how to record it.";

interface Recorded extends Transcript {
  path: string;
  text: string;
}

const NO_COMMANDS: Mistake = {
  label: "transcript-without-prompts",
  summary: "shows no commands typed at a prompt",
  hint: 'keep each prompt with its command, as in "ada@laptop:~$ ls". A list from `history` has no prompts. With `script`, type exit first: the file is complete only then.',
};
const RICH_TEXT: Mistake = {
  label: "rich-text",
  summary: "was saved as rich text, not as plain text",
  hint: "paste the transcript into the file with your code editor.",
};
const tooFew = (command: Counted): Mistake => ({
  label: `too-few-${command}`,
  summary: `does not show ${command} often enough`,
  hint:
    command === "ln"
      ? "there is a chasm that you cannot cross without it. If you crossed it unrecorded, remove your link and make it again."
      : "explore some more, and add that sitting to the end of the file.",
});

export function transcriptOf(work: Work): Recorded {
  return work.once(FILE, () => {
    const text = work.text(FILE);
    return { path: work.pathOf(FILE), text, ...readTranscript(text) };
  });
}

export function showsTyped(command: Counted, times: number): Rule<Recorded> {
  return ({ path: subject, text, typed, windowsShell }) => {
    if (typed[command] >= times) return undefined;
    if (text.replace(TRANSCRIPT_STUB, "").trim() === "") {
      return notWritten(subject, `${subject} has no transcript in it yet.`);
    }
    const note = windowsShell ? "This looks like PowerShell or cmd. On Windows, play in Git Bash." : undefined;
    const isRich = text.startsWith("{\\rtf");
    if (isRich || COUNTED.every((name) => typed[name] === 0)) {
      const mistake = isRich ? RICH_TEXT : NO_COMMANDS;
      return { subject, mistake, what: `${subject} ${mistake.summary}.`, note };
    }
    return {
      subject,
      mistake: tooFew(command),
      what: `${subject} shows ${command} typed ${count(typed[command], "time")}, and needs ${times}.`,
      evidence: `Typed at a prompt: ${COUNTED.map((name) => `${name} ${typed[name]}`).join(", ")}`,
      note: note ?? "Text that the dungeon printed does not count.",
    };
  };
}
