// One made-up class, as each course system would give out its work and its gradebook.
import type { Files } from "../grade/support.ts";

export interface Handing {
  /** Several for a group. */
  by: Member[];
  team?: string;
  /** In the course's zone, America/New_York, in winter. */
  at: string;
  late?: boolean;
  /** By the name that the student gave. */
  files: Files;
}

export interface Member {
  login: string;
  first: string;
  last: string;
  number: number;
  team?: string;
}

export interface Made {
  download: Files;
  /** The gradebook's export, which is the roster too. */
  sheet: string;
}

const full = ({ first, last }: Member) => `${first} ${last}`;
const csv = (rows: unknown[][]) => rows.map((row) => row.map((cell) => `"${cell ?? ""}"`).join(",")).join("\r\n");
const shown = (at: string, locale: string, options: Intl.DateTimeFormatOptions) =>
  Temporal.PlainDateTime.from(at).toLocaleString(locale, options);
const named = (handings: Handing[], nameOf: (handing: Handing, file: string, index: number) => string): Files =>
  Object.fromEntries(
    handings.flatMap((one, index) => Object.entries(one.files).map(([file, data]) => [nameOf(one, file, index), data])),
  );
/** Most systems keep only the newest upload. */
const newest = (handings: Handing[]) => [...new Map(handings.map((one) => [one.by[0], one])).values()];

export function canvas(members: Member[], handings: Handing[]): Made {
  let attachment = 9000;
  const download = named(handings, ({ by: [{ first, last, number }], team, late }, file) => {
    const name = team?.toLowerCase().replace(" ", "_") ?? `${last}${first}`.toLowerCase().replace(/\d/g, "");
    return `${name}${late ? "_LATE" : ""}_${number}_${++attachment}_${file}`;
  });
  const sheet = csv([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Checkpoint 2 (77)", "Quiz (80)"],
    ["    Points Possible", "", "", "", "", "40.00", "10.00"],
    ...members.map(({ first, last, number, login }) => [
      `${last}, ${first}`,
      number,
      `U${number}`,
      login,
      "A",
      "",
      "7.50",
    ]),
    ["Student, Test", 99, "", "5f1c", "A", "", ""],
  ]);
  return { download, sheet };
}

const MOODLE = {
  en: {
    header:
      "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed," +
      "Last modified (submission),Last modified (grade),Feedback comments",
    cells: ["Participant ", "40.00", "Yes"],
    time: (at: string) => `${shown(at, "en-GB", { dateStyle: "full" })}, ${shown(at, "en", { timeStyle: "short" })}`,
  },
  de: {
    header:
      "ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden," +
      "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar",
    cells: ["Teilnehmer/in", "40,00", "Ja"],
    time: (at: string) => `${shown(at, "de", { dateStyle: "full" })}, ${at.slice(11, 16)}`,
  },
};

export function moodle(members: Member[], handings: Handing[], language: "en" | "de" = "en", group = 35): Made {
  const { header, cells, time } = MOODLE[language];
  const download = named(newest(handings), ({ by: [one], team }, file) => {
    return `${team ? `${team}_${group}` : `${full(one)}_${one.number}`}_assignsubmission_file/${file}`;
  });
  const rows = members.map((one) => {
    const last = handings.findLast(({ by }) => by.includes(one));
    const who = [
      cells[0] + one.number,
      full(one),
      `${one.login}@example.edu`,
      "",
      one.team ?? (last ? "" : "No group"),
    ];
    return [...who, "", cells[1], cells[2], last ? time(last.at) : "-", "-", "Seen."];
  });
  return { download, sheet: `\uFEFF${header}\r\n${csv(rows)}` };
}

export function brightspace(members: Member[], handings: Handing[]): Made {
  const download = named(handings, ({ by: [one], team, at }, file) => {
    const time = `${shown(at, "en", { dateStyle: "medium" })} ${shown(at, "en", { timeStyle: "short" }).replace(":", "")}`;
    return `${one.number}-80001 - ${team ? `${team} - ` : ""}${full(one)} - ${time.replace(/\s/g, " ")}/${file}`;
  });
  const points = (title: string, most: number) => `${title} Points Grade <Numeric MaxPoints:${most} Weight:10>`;
  const sheet = csv([
    [
      "OrgDefinedId",
      "Username",
      "Last Name",
      "First Name",
      points("Checkpoint 2", 40),
      points("Quiz", 10),
      "End-of-Line Indicator",
    ],
    ...members.map(({ first, last, number, login }) => [`#00${number}7`, `#${login}`, last, first, "", "7.50", "#"]),
  ]);
  return { download: { ...download, "index.html": "" }, sheet };
}

export function blackboard(members: Member[], handings: Handing[]): Made {
  const stem = ({ by, team, at }: Handing) =>
    `Check_point 2_${team ?? by[0].login}_attempt_${at.replace(/[T:]/g, "-")}`;
  const download = named(handings, (one, file) => `${stem(one)}_${file}`);
  for (const one of handings) {
    download[`${stem(one)}.txt`] = [
      ...one.by.map((member) => `Name: ${full(member)} (${member.login})`),
      `Assignment: Checkpoint 2\nDate Submitted: ${shown(one.at, "en", { dateStyle: "full", timeStyle: "medium" })} EST`,
      `\nComments:\nName: Someone Else (${members[0].login})\n\nFiles:`,
      ...Object.keys(one.files).map((file) => `\tOriginal filename: ${file}\n\tFilename: ${stem(one)}_${file}\n`),
    ].join("\n");
  }
  const comments = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"];
  const sheet = csv([
    ["Last Name", "First Name", "Username", "Student ID", "Checkpoint 2 [Total Pts: 40 Score] |123456", ...comments],
    ...members.map((one) => {
      const grade = handings.some(({ by }) => by.includes(one)) ? "Needs Grading" : "";
      return [one.last, one.first, one.login, one.number, grade, "7.50", "", "", ""];
    }),
  ]);
  return { download, sheet: `\uFEFF${sheet}` };
}

export function gradescope(members: Member[], handings: Handing[]): Made {
  const active = newest(handings);
  const folder = (one: Handing) => `submission_${4000 + handings.indexOf(one)}`;
  const download = named(active, (one, file) => `assignment_5_export/${folder(one)}/${file}`);
  const results = `  :results:\n    tests:\n${"    - name: a check\n      score: 1.0\n      output: |-\n        :created_at: never\n".repeat(30)}`;
  const entries = active.map((one) => {
    const people = one.by.map(
      (member) => `  - :name: ${full(member)}\n    :sid: '${member.login}'\n    :email: ${member.login}@example.edu\n`,
    );
    const utc = new Date(`${one.at}-05:00`).toISOString().replace("T", " ").replace("Z", "000000 Z");
    return `${folder(one)}:\n  :submitters:\n${people.join("")}  :created_at: ${utc}\n  :score: 0.0\n${results}  :history: []\n`;
  });
  download["assignment_5_export/submission_metadata.yml"] = `---\n${entries.join("...\n")}`;
  const sheet = csv([
    ["Name", "SID", "Email", "Total Score", "Max Points", "Status", "Submission ID", "Submission Time"],
    ...members.map((one) => {
      const last = active.find(({ by }) => by.includes(one));
      const handed = last ? ["Graded", folder(last).slice(11), `${last.at.replace("T", " ")} -0500`] : ["Missing"];
      return [full(one), one.login, `${one.login}@example.edu`, "", "40.0", ...handed];
    }),
  ]);
  return { download, sheet };
}
