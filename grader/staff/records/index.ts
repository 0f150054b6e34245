export type { ClassGrades } from "./book.ts";
export { keepWork, readKeptWork } from "./kept-work.ts";
export type { Collection, Contents, Submission, Version } from "./submission.ts";
export type {
  Attempt,
  CheckpointRecord,
  Handed,
  Mark,
  Results,
  ReturnAddress,
  Student,
  StudentRecord,
} from "./types.ts";
