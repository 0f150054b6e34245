// Both sides of a lead, with what they have in common marked.
import { isCompared, providedNames, type Runs, runsOf } from "../../leads/fingerprint.ts";
import type { Lead, ShownFile, Side } from "../data.ts";
import { type Child, h } from "./dom.ts";
import { highlighted } from "./highlight.ts";
import { card, count, nameOf, people, when } from "./parts.ts";
import { link } from "./place.ts";
import { load, report } from "./report.ts";

interface Read {
  path: string;
  text: string;
  runs: Runs;
  /** Its runs that are not in the stubs. */
  own: Set<number>;
}

export const sideName = ({ source, students }: Side): string =>
  source ?? students.map((one) => nameOf(report.students[one])).join(", ");

export function whoWasFirst(sides: Side[]): string {
  const [first, second] = sides.toSorted((a, b) => Date.parse(a.committed ?? "") - Date.parse(b.committed ?? ""));
  if (first.committed && second.committed) {
    return first.committed === second.committed
      ? "Both committed at the same moment."
      : `${sideName(first)} committed first.`;
  }
  return sides.some(({ source }) => source) ? "" : "No history says who was first.";
}

const textOf = ({ content }: ShownFile): string => (content === undefined ? "" : load(content));

function filesOf(sides: Side[]): Read[][] {
  const given = report.given.filter(({ path }) => isCompared(path));
  const provided = new Set(providedNames(given.filter(({ path }) => path.endsWith(".ts")).map(textOf)));
  const handedOut = new Set(given.flatMap((file) => runsOf(file.path, textOf(file), provided).hashes));
  const comments = new Set(given.flatMap((file) => textOf(file).match(/\/\*\*[^]*?\*\/\n/g) ?? []));
  return sides.map(({ files }) =>
    load(files).map((file) => {
      // The stubs' long comments would push the code off the screen.
      const text = [...comments].reduce((rest, comment) => rest.replace(comment, ""), textOf(file));
      const runs = runsOf(file.path, text, provided);
      return { path: file.path, text, runs, own: new Set(runs.hashes).difference(handedOut) };
    }),
  );
}

function marked({ path, text, runs }: Read, common: Set<number>): HTMLElement {
  const marks = new Uint8Array(text.length);
  runs.hashes.forEach((hash, at) => common.has(hash) && marks.fill(1, runs.starts[at], runs.ends[at]));
  for (const { index, 0: margin } of text.matchAll(/^\s+/gm)) marks.fill(0, index, index + margin.length);
  return h("div", h("h3", h("code", path)), h("pre.source", highlighted(path, text, marks)));
}

export function sideBySide({ text, sides = [] }: Lead): Child {
  const [left, right] = filesOf(sides);
  // A file stands beside the one that it is most like, whatever their names.
  const pairs = left.flatMap((ours) =>
    right.map((theirs) => ({ ours, theirs, common: ours.own.intersection(theirs.own) })),
  );
  const paired = new Set<Read>();
  const rows = pairs
    .sort((a, b) => b.common.size - a.common.size)
    .flatMap(({ ours, theirs, common }) => {
      if (common.size === 0 || (paired.has(ours) && paired.has(theirs))) return [];
      paired.add(ours).add(theirs);
      return h("div.pair.sides", marked(ours, common), marked(theirs, common));
    });
  const who = sides.map(({ source, students, committed }) => {
    const name = source
      ? h("b", source)
      : people(
          students.map((one) => report.students[one]),
          "history",
        );
    return h("div", name, committed && h("p.quiet", `Last committed ${when(committed)}, by their own clock`));
  });
  const rest = left.length + right.length - paired.size;
  return [
    h("p", link("a", { lead: undefined }, "← All leads")),
    card(
      text,
      whoWasFirst(sides),
      h(
        "div.stack",
        h("div.pair.sides.names", who),
        rows,
        rest > 0 && h("p.quiet", `${count(rest, "file")} with no match not shown.`),
      ),
    ),
  ];
}
