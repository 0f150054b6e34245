// What intake hands to grading. Times are ISO 8601 with an offset.
import type { StudentFiles } from "../../engine/files.ts";
import type { Course } from "../course/course.ts";
import type { ReturnAddress, ServerWord, Student } from "./types.ts";

/** All that one call of `grade` found. */
export interface Collection {
  course: Course;
  submissions: Submission[];
  /** The whole roster, if there is one, even when only one student is graded. */
  roster?: Student[];
  /** The folder or download, when all of it was read: whoever turns up there later was not there now. */
  place?: string;
  /** When a zipped download was saved. */
  asOf?: string;
  /** Staff named one folder or archive and said whose it is, so it takes the time of the attempt that it replaces. */
  byStaff?: boolean;
  /** Lines for "To look at". */
  notices: string[];
}

/** What a student or a team handed in. No student is in two. */
export interface Submission {
  members: (Student & { returnTo?: ReturnAddress })[];
  /** Set when there are several members: the team's or group's name, or else the repo that they share. */
  team?: string;
  /** Oldest first. None when nothing was handed in. */
  versions: Version[];
}

/** One upload, folder or repo, not read yet. */
export type Version = ServerWord & {
  /** The path or URL, without any password. */
  source: string;
} & (Repo | { read(): Promise<Contents> });

/** A repo to clone. */
export interface Repo {
  /** A URL or a full path. */
  repo: string;
  /** The commit to grade, in place of the latest. */
  commit?: string;
}

export type Contents =
  | {
      files: StudentFiles;
      /** The `.git` of a folder that is a clone, and where the work folder is in that repository, with "/". */
      git?: { gitDir: string; folder: string };
      /** What staff should know of it, such as finished work beside an untouched `starter/`. */
      notices?: string[];
    }
  | {
      /** For the student too. It completes "The submission could not be read: ...". */
      problem: string;
      /** It could be looked into and held no work, which shows that any work came later. */
      empty?: boolean;
    };
