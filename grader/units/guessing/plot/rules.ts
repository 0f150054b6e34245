import { notWritten, type Rule, type Work } from "guesswork";

const PLOT = "plot.png";
// Every PNG starts with its signature and a header, and has a closing chunk, which a cut-off copy lacks.
const START = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");

export const hasPlot: Rule<Work> = (work) => {
  if (work.has(PLOT)) return undefined;
  const missing = work.missing(PLOT);
  // A file that is too large, or has nearly the right name or place, deserves its own explanation.
  if (missing.mistake.label !== "missing-file" || missing.note) return missing;
  return notWritten(missing.subject, `There is no ${missing.subject} yet. Make it with "npm run plot", and commit it.`);
};

export const plotIsPng: Rule<Work> = (work) => {
  const bytes = Buffer.from(work.bytes(PLOT));
  if (bytes.subarray(0, START.length).equals(START) && bytes.includes("IDAT") && bytes.includes("IEND"))
    return undefined;
  const subject = work.pathOf(PLOT);
  const mistake = {
    label: "not-a-png",
    summary: "is not a whole PNG picture",
    hint: '"npm run plot" makes a new one.',
  };
  return { subject, mistake, what: `${subject} ${mistake.summary}.` };
};
