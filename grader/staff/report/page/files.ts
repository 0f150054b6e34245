// One student's code, pictures and history.
import type { Detail, ShownFile } from "../data.ts";
import { type Child, h, heads } from "./dom.ts";
import { highlighted } from "./highlight.ts";
import { count, empty, timeZone, when } from "./parts.ts";
import { choices, place } from "./place.ts";
import { load } from "./report.ts";

type Version = Detail["checkpoints"][number];

/** Checkpoints that were graded on different work each have their own. The latest is shown first. */
export function versioned({ checkpoints }: Detail, show: (version: Version, files?: ShownFile[]) => Child): Child {
  const versions = [...Map.groupBy(checkpoints, ({ files, history }) => `${files} ${history}`).values()];
  const current = versions.find((same) => same.some(({ id }) => id === place().version)) ?? versions.at(-1);
  if (!current) return empty("Nothing has been handed in.");
  const options = versions.map((same) => {
    return {
      to: { version: same[0].id },
      text: `As graded for ${same.map(({ id }) => id).join(", ")}`,
      current: same === current,
    };
  });
  const [version] = current;
  return [
    versions.length > 1 && choices("pills", "Version", options),
    show(version, version.files === undefined ? undefined : load(version.files)),
  ];
}

const noFiles = ({ status }: Version): Child => {
  return empty(
    status === "unreadable"
      ? "The submission could not be read."
      : "The files are no longer in the work folder beside this report.",
  );
};

const noteOn = ({ path, note }: ShownFile): Child => note && h("p.notice.warning", `${path} ${note}.`);

/** The one that was chosen, or else the first that the student wrote in the folder where they wrote most. */
function fileShown(files: ShownFile[]): ShownFile | undefined {
  const code = files.filter(({ path, isStub }) => !isStub && path.endsWith(".ts"));
  const [most] = [...Map.groupBy(code, ({ path }) => path.match(/.*\//)?.[0]).values()].sort(
    (a, b) => b.length - a.length,
  );
  return (
    files.find(({ path }) => path === place().file) ?? most?.[0] ?? files.find(({ isStub }) => !isStub) ?? files.at(0)
  );
}

export function codeOf(version: Version, all?: ShownFile[]): Child {
  if (!all) return noFiles(version);
  const files = all.filter(({ isPicture }) => !isPicture);
  const file = fileShown(files);
  if (!file) return empty("The submission has no code.");
  const menu = files.map(({ path, isStub }) => {
    return {
      to: { file: path },
      text: [
        h(isStub ? "span.quiet" : "span", h("span.folder", path.replace(/[^/]*$/, "")), path.replace(/.*\//, "")),
        isStub && h("span.quiet", "stub"),
      ],
      current: path === file.path,
    };
  });
  const text = file.content === undefined ? undefined : load(file.content);
  const numbers = text?.split("\n").map((_, line) => line + 1);
  const source =
    text !== undefined &&
    h(
      "div.source",
      { tabindex: 0, role: "region", "aria-label": file.path },
      h("pre.quiet", { "aria-hidden": true }, numbers?.join("\n")),
      h("pre", highlighted(file.path, text)),
    );
  return h("div.sided", choices("menu", "Files", menu), h("div.stack", noteOn(file), source));
}

export function picturesOf(version: Version, files?: ShownFile[]): Child {
  const pictures = files
    ?.filter(({ isPicture }) => isPicture)
    .map((file) => {
      if (file.content === undefined) return noteOn(file);
      const error = (): void =>
        image.replaceWith(empty(`${file.path} is not a picture, or the pictures folder is not beside this report.`));
      const image = h("img", {
        alt: `The student's ${file.path}`,
        src: load(file.content),
        error,
      });
      return h("figure", image, h("figcaption.quiet", file.path));
    });
  return pictures?.length === 0 ? empty("The submission has no plot.") : (pictures ?? noFiles(version));
}

export function historyOf(version: Version, files: ShownFile[] = []): Child {
  const history = load(version.history);
  if (history.status === "unavailable")
    return empty(`The history is unavailable: ${history.reason}. That costs nothing.`);
  const { commits, head, partial } = history;
  const byFile = files
    .filter(({ isStub }) => !isStub)
    .map(({ path }) => {
      const own = commits.filter(({ files }) => files.includes(path));
      const dates = [own.at(-1), own.at(0)].map((commit) => h("td.date", commit && when(commit.date)));
      const list = h(
        "ul",
        own.map(({ date, subject }) => h("li", h("span.quiet", `${when(date)} `), h("bdi", subject))),
      );
      const cell =
        own.length > 0
          ? h("details", h("summary", count(own.length, "commit")), list)
          : h("span.warn", partial ? "none listed" : "never committed");
      return h("tr", h("th", { scope: "row" }, h("code", path)), h("td.wide", cell), dates);
    });
  const log = commits.map(({ id, date, author, subject, files }) => {
    const what = h("td.wide", h("bdi", subject), h("p.quiet", files.join(", ")));
    return h(
      "tr",
      h("td.date", when(date)),
      what,
      h("td.date", h("bdi", author)),
      h("td", h("code.quiet", id.slice(0, 7))),
    );
  });
  return [
    h(
      "p.quiet",
      `Up to commit ${head.slice(0, 10)}. Times are in ${timeZone}, by the student's own clock, which they can set.`,
    ),
    partial &&
      h("p.notice.warning", "There are older commits than these: the clone is shallow, or the history is very long."),
    h("table.log", heads("File", "Commits", "First", "Last"), h("tbody", byFile)),
    h("h3", `${count(commits.length, "commit")} to these files`),
    h("table.log", heads("Date", "Message", "Author", "Commit"), h("tbody", log)),
  ];
}
