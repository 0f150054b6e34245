import type { Problem } from "../compiler/program.ts";
import { IMPORT_ADVICE, refusalOf } from "../language/language.ts";
import type { Crash } from "../sandbox/sandbox.ts";
import { type Failure, type Mistake, mistake, notWritten } from "./failure.ts";

const LOOP_HINT = "follow one pass of each loop by hand. What changes, so that the loop can end?";
const RUNAWAYS = {
  endless: mistake("endless-loop", "did not finish: it is in an endless loop, or takes far too long", LOOP_HINT),
  printing: mistake("endless-printing", "did not finish: it kept printing, in an endless loop", LOOP_HINT),
  recursion: mistake(
    "endless-recursion",
    "ran out of stack: its recursion is endless, or far too deep",
    "does every call work on a smaller problem than the one before? Which call is the last?",
  ),
  memory: mistake(
    "out-of-memory",
    "ran out of memory",
    "look for an array or a string that grows without end, or that holds every number of a huge range.",
  ),
};
const BAD_IMPORT = mistake(
  "bad-import",
  "imports something that is not available",
  `check the spelling. ${IMPORT_ADVICE}`,
);
const MISSING_EXPORT = mistake(
  "missing-export",
  "is not exported",
  "keep the stub's name, and the word export before it.",
);
const THREW = mistake("throws", "threw an error");
const OUTSIDE_WORLD = mistake(
  "outside-world",
  "uses something that graded code does not have",
  "graded code has all of JavaScript, but no process, files, timers, network or packages. docs/language.md has the list.",
);
const PROBLEMS: Record<Problem["cause"], Mistake> = {
  syntax: mistake("syntax-error", "has a syntax error", "the cause can be a little above the line that is named."),
  conflict: mistake(
    "conflict-markers",
    "still has merge conflict markers",
    "git left both versions between <<<<<<< and >>>>>>>. Keep what you want, and delete the three marker lines.",
  ),
  unavailable: OUTSIDE_WORLD,
  type: mistake(
    "type-error",
    "has a type error",
    "your editor underlines it. The code still runs in the other checks.",
  ),
};

/** What a crash's message needs to know about the submission. */
export interface Sources {
  /** A file's name as the student knows it. */
  pathOf(file: string): string;
  /** The innermost place in the student's own code, with that line's text. */
  placeOf(stack: string): string | undefined;
  missing(file: string): Failure;
}

export function problemFailure(problems: Problem[], sources: Sources): Failure {
  const [{ file, cause, byClock }] = problems;
  const subject = sources.pathOf(file);
  const lines = problems.map(({ file, line, message, source }) => {
    return `${sources.pathOf(file)}${line ? `:${line}` : ""}: ${message}${source ? `\n    ${source}` : ""}`;
  });
  const mistake = PROBLEMS[cause];
  return {
    subject,
    file,
    mistake,
    what: `${subject} ${mistake.summary}.`,
    evidence: lines.join("\n"),
    ...(byClock && { byClock }),
  };
}

export function crashFailure(subject: string, crash: Crash, sources: Sources): Failure {
  switch (crash.cause) {
    case "syntax":
      return problemFailure([crash.problem], sources);
    case "no-file":
      return sources.missing(crash.file);
    case "no-export":
      return {
        subject: crash.name,
        file: crash.file,
        mistake: MISSING_EXPORT,
        what: `${sources.pathOf(crash.file)} does not export ${crash.name}.`,
      };
    case "import":
      return {
        subject: sources.pathOf(crash.file),
        file: crash.file,
        mistake: BAD_IMPORT,
        what: `${sources.pathOf(crash.file)} imports "${crash.specifier.slice(0, 100)}", which is not available.`,
      };
    case "threw": {
      const { name, message, stack } = crash;
      if (name === "NotWrittenYet") return notWritten(message.split(" ")[0]);
      const place = sources.placeOf(stack);
      // QuickJS does not say which function is not there, so the line that threw is searched for one that we know.
      const missing =
        name === "TypeError"
          ? place?.match(/\b[A-Z]\w+\.\w+/g)
          : name === "ReferenceError" && /\w+(?='? is not defined)/.exec(message);
      const refusal = (missing || []).map(refusalOf).find(Boolean);
      return {
        subject,
        mistake: refusal ? OUTSIDE_WORLD : THREW,
        what: `${subject} threw ${name ? `${name}: ` : ""}${message}${refusal ? `\n${refusal}` : ""}`,
        note: place,
      };
    }
    default:
      return { subject, mistake: RUNAWAYS[crash.cause], what: `${subject} ${RUNAWAYS[crash.cause].summary}.` };
  }
}
