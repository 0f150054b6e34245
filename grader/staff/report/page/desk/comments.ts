// Each line of a comment can be given again with one key, and mended wherever this marker has given it.
import { type Child, h } from "../dom.ts";
import { count } from "../parts.ts";
import { report } from "../report.ts";
import { act, button, drafts, field, form, key } from "./acts.ts";
import { entriesOf, mine, save, state } from "./marks.ts";
import type { Stop } from "./tasks.ts";

export const COMMENT_KEYS = [..."asdfg"];

const linesOf = (comment = ""): string[] => comment.split("\n").filter(Boolean);

/** By row, the lines in the order in which they were first seen, so that each keeps its key. */
const banks = new Map<string, string[]>();
let mending: string | undefined;

export function bankOf({ row }: Stop): string[] {
  const given = report.students.flatMap((student) =>
    entriesOf(student, row.key).flatMap(({ comment }) => linesOf(comment)),
  );
  const bank = [...new Set([...(banks.get(row.key) ?? []), ...given])];
  banks.set(row.key, bank);
  return bank;
}

export function toggle({ row, students }: Stop, line: string, isOn?: boolean, then?: () => void): Promise<void> {
  const adds = isOn ?? !linesOf(mine(students[0], row.key).comment).includes(line);
  const changes = students.map((student) => {
    const others = linesOf(mine(student, row.key).comment).filter((other) => other !== line);
    return { id: student.id, key: row.key, comment: [...others, ...(adds ? [line] : [])].join("\n") };
  });
  return save(changes, adds ? "comment added" : "comment removed", then);
}

function mend({ row }: Stop, old: string, mended: string): Promise<void> {
  const changes = report.students.flatMap((student) => {
    const lines = linesOf(mine(student, row.key).comment);
    const comment = [...new Set(lines.map((line) => (line === old ? mended : line)))].filter(Boolean).join("\n");
    return lines.includes(old) ? { id: student.id, key: row.key, comment } : [];
  });
  return save(changes, `comment mended for ${count(changes.length, "student")}`, () => {
    banks.set(
      row.key,
      banks
        .get(row.key)
        ?.map((line) => (line === old ? mended : line))
        .filter(Boolean) ?? [],
    );
    mending = undefined;
  });
}

/** The lines that this marker has given in this row. Another's are theirs to mend. */
const ownLines = ({ row }: Stop): Set<string> =>
  new Set(report.students.flatMap((student) => linesOf(mine(student, row.key).comment)));

/** The last comment on this answer, or else the newest in this row. */
export function mendLast(stop: Stop): void {
  const own = ownLines(stop);
  startMending(
    linesOf(mine(stop.students[0], stop.row.key).comment).at(-1) ?? bankOf(stop).findLast((line) => own.has(line)),
  );
}

export function startMending(line?: string): void {
  mending = line;
  drafts.delete("mend");
}

export function addDraft(stop: Stop): Promise<void> | undefined {
  const line = drafts.get("comment")?.trim();
  return line ? toggle(stop, line, true, () => drafts.delete("comment")) : undefined;
}

export function comments(stop: Stop): Child {
  const [given, own] = [entriesOf(stop.students[0], stop.row.key), ownLines(stop)];
  const lines = bankOf(stop).map((line, at) => {
    if (line === mending) {
      const box = field("mend", { "aria-label": "Mend the comment", id: "mend" }, line);
      return h(
        "li",
        form("mend", () => mend(stop, line, (drafts.get("mend") ?? line).trim()), box, h("button", "Mend everywhere")),
      );
    }
    const files = given.filter(({ comment }) => linesOf(comment).includes(line)).map(({ file }) => file);
    const other = files.find((file) => file !== state.news?.file);
    const shortcut = COMMENT_KEYS.at(at);
    const attributes = {
      click: () => act(() => toggle(stop, line)),
      "aria-pressed": String(files.length > 0),
      "aria-keyshortcuts": shortcut,
    };
    const choice = h(
      "button.choice",
      attributes,
      shortcut && key(shortcut),
      h("span", line, other && h("span.quiet", ` (${other})`)),
    );
    return h("li", choice, own.has(line) && button("Mend", undefined, () => startMending(line)));
  });
  const box = field("comment", {
    id: "comment",
    "aria-label": "A comment for the student",
    placeholder: "A comment for the student  ( c )",
  });
  return [lines.length > 0 && h("ul.bank", lines), form("comment", () => addDraft(stop), box)];
}
