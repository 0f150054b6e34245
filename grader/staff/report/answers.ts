import { project } from "../../project.ts";
import type { StudentRecord } from "../records/types.ts";
import type { RubricRow } from "../records/mark.ts";
import type { OpenWork, Works } from "./works.ts";

const words = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** What stands under this heading, up to the next of its rank. Without the heading, all of the text. */
function section(markdown: string, title: string): string {
  const lines = markdown.split("\n");
  let inCode = false;
  const ranks = lines.map((line) => {
    if (line.startsWith("```")) inCode = !inCode;
    return (!inCode && line.match(/^#+(?= )/)?.[0].length) || Infinity;
  });
  const start = lines.findIndex((line, at) => ranks[at] < Infinity && words(line) === words(title));
  const end = ranks.findIndex((rank, at) => start >= 0 && at > start && rank <= ranks[start]);
  return lines.slice(start + 1, end < 0 ? undefined : end).join("\n");
}

/** By question: the answers that a check has noted, and those to which a rubric points. */
export function answersOf({ checkpoints }: StudentRecord, rows: RubricRow[], works: Works): Map<string, string> {
  const answers = new Map<string, string>();
  /** Each checkpoint has its own attempt, so a file is taken from one that it belongs to. */
  const owns = (id: string, file: string): boolean =>
    file.startsWith(`${id}/`) || project.checkpoints.findLast(({ files }) => files.includes(file))?.id === id;
  /** A file that belongs to no checkpoint is taken from the last that has it. */
  function workWith(file: string): OpenWork | undefined {
    const isOwned = project.checkpoints.some(({ id }) => owns(id, file));
    const opened = checkpoints.flatMap(({ id, work }) => ((!isOwned || owns(id, file)) && works.open(work)) || []);
    return opened.findLast(({ written }) => written.some(({ path }) => path === file)) ?? opened.at(-1);
  }
  const noting = checkpoints.filter(({ notes }) => notes.answers);
  const owner = noting.find(({ id }) => rows.some(({ answer }) => answer && owns(id, answer))) ?? noting.at(-1);
  for (const { question, answer } of owner?.notes.answers ?? []) answers.set(question, answer.trim());
  for (const { title, answer: file } of rows) {
    const work = file && !answers.has(title) && workWith(file);
    if (!work) continue;
    const [theirs, stub] = [work.written, works.given].map(
      (files) => files.find(({ path }) => path === file)?.text ?? "",
    );
    const asked = new Set(stub.split("\n").filter(Boolean));
    const lines = section(theirs, title)
      .split("\n")
      .filter((line) => !asked.has(line));
    answers.set(title, lines.join("\n").trim());
  }
  return answers;
}
