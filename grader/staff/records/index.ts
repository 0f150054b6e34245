export { keepWork, readKeptWork } from "./kept-work.ts";
export type { CheckpointRecord, Handed, Mark, Results, Student, StudentRecord } from "./types.ts";
