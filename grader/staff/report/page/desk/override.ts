// What the desk adds to a student's own page.
import type { Row } from "../../data.ts";
import { type Child, h } from "../dom.ts";
import { nameOf, number } from "../parts.ts";
import { load, report } from "../report.ts";
import { button, drafts, failure, field, form } from "./acts.ts";
import { marksOf, mine, post, save, state } from "./marks.ts";

export function override(student: Row, key: string): Child {
  const [{ id }, own] = [student, mine(student, key)];
  const [score, reason] = ["score", "reason"].map((part) => `${part} ${key} ${id}`);
  const forget = (): unknown => [score, reason].map((name) => drafts.delete(name));
  const submit = (): Promise<void> => {
    const change = {
      id,
      key,
      score: Number(drafts.get(score) ?? own.score),
      comment: drafts.get(reason) ?? own.comment,
    };
    return save([change], `${key} set to ${number(change.score)} for ${nameOf(student)}`, forget);
  };
  const remove = (): Promise<void> =>
    save([{ id, key, score: null, comment: "" }], `${key} set back for ${nameOf(student)}`, forget);
  const marks = marksOf(student, key).map(({ file, score }) => `${score} in ${file}`);
  const item = report.items.find((one) => one.id === key);
  const isShared = item ? student.team : load(student.detail).checkpoints.find((one) => one.id === key)?.team;
  const hasFailed = state.failed?.changes.some((change) => change.id === id && change.key === key);
  const title = item
    ? `Give one mark for all of ${key}, out of ${number(item.maxScore)}`
    : `Override the grade for ${key}`;
  return h(
    "details.override",
    { open: marks.length > 0 || hasFailed || drafts.has(score) || drafts.has(reason) },
    h("summary", marks.length > 0 ? `Set by hand: ${marks.join(", but ")}` : title),
    form(
      "override",
      submit,
      field(
        score,
        { type: "number", min: 0, step: "any", required: true, "aria-label": `Grade for ${key}`, placeholder: "Grade" },
        `${own.score ?? ""}`,
      ),
      field(
        reason,
        {
          required: true,
          pattern: ".*\\S.*",
          "aria-label": `Reason for ${key}`,
          placeholder: "The reason, which the student reads",
        },
        own.comment.replaceAll("\n", " "),
      ),
      h("button", "Save"),
      own.score !== null && button("Remove", undefined, remove),
    ),
    isShared && h("p.quiet", "This goes to the whole team."),
    hasFailed && failure(),
  );
}

/** By student and check. Each outlasts a redraw, so it is still there beside the override that it led to. */
const outputs = new Map<string, HTMLElement>();

export function replay({ id }: Row, check: string): Child {
  const output = outputs.get(`${check} ${id}`) ?? h("pre.story.staff", { hidden: true, tabindex: 0 });
  outputs.set(`${check} ${id}`, output);
  const click = async (): Promise<void> => {
    Object.assign(output, { hidden: false, textContent: "Running…" });
    output.textContent = await post("replay", { id, check }).then(
      (response) => response.text(),
      () => "The desk does not answer.",
    );
  };
  return [h("button", { click }, "Replay"), output];
}
