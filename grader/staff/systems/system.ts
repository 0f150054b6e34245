// What the kit needs to know of a course system. Each system describes its names and columns in one file.
import type { Item } from "../intake/entries.ts";
import type { Row, Table } from "../intake/table.ts";

/** Someone as a download or a gradebook names them. */
export interface Person {
  /** The system's own number for them. */
  account?: string;
  /** What a roster may have under one of its id headings. */
  logins?: string[];
  name?: string;
}

/** One file or folder of a download. */
export interface Upload {
  item: Item;
  /** Each with the id that they are graded under when no roster knows them. */
  people: (Person & { id: string })[];
  /** Names in it that could be a team's. */
  teams?: string[];
  /** The name that the student gave it, if it is a file. */
  given?: string;
  /** The same for all that was handed in together, and in every download. Without a `time`, it also gives the order. */
  attempt?: string;
  /** As it is written, for `timeReader`. */
  time?: string;
  late?: boolean;
  /** The name under which the system takes feedback on it. */
  reply?: string;
}

/** What a row of the system's export adds when that is used as a roster. */
export interface Enrolment extends Person {
  team?: string;
  time?: string;
}

export interface Assignment {
  column: number;
  title: string;
  /** NaN when the export does not say. */
  outOf: number;
}

/** One export of a gradebook. */
export interface Export {
  /** The students' rows. */
  students: Map<Row, Enrolment>;
  assignments: Assignment[];
}

export interface Gradebook {
  /** How to get the export. */
  source: string;
  /** The system ignores a grade above the maximum. */
  capped?: boolean;
  /** The system may take off points for lateness itself. */
  hasLatePolicy?: boolean;
  /** Text in a cell that only says that there is no grade yet. Any other text stays. */
  ungraded?: RegExp;
  /** The headings that the import takes, if not all. */
  imported?: RegExp;
  quoted?: boolean;
  /** What goes in the feedback zip under an upload's `reply`, if not the text itself. */
  feedbackFile?(text: string): Promise<Buffer>;
  /** For a system that takes feedback in the gradebook. It gives a line for each thing that it left undone. */
  writeFeedback?(table: Table, texts: Map<Row, string>): string[];
  /** What to click, to upload the grades and then the feedback. */
  clicks: { grades: string; feedback?: string };
}

export interface System {
  name: string;
  title: string;
  /** Its numbers for students are new in each assignment. */
  renumbers?: boolean;
  /** The uploads among the files and folders at the top of a download. Receipts and metadata are added to `used`. */
  uploadsIn(items: Item[], used: Set<Item>): Upload[] | Promise<Upload[]>;
  /** One of these is in its export's header. */
  headings: string[];
  /** Nothing, unless the table is this system's export. */
  readExport(table: Table): Export | undefined;
  gradebook?: Gradebook;
}
