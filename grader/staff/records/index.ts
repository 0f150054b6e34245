export type { ClassGrades } from "./class-grades.ts";
export { keepWork, readKeptWork } from "./kept-work.ts";
export type { Mark } from "./mark.ts";
export type { Collection, Contents, Submission, Version } from "./submission.ts";
export type { Attempt, CheckpointRecord, Results, ReturnAddress, Student, StudentRecord } from "./types.ts";
