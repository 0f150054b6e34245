export { keepWork, readKeptWork } from "./kept-work";
export type { CheckpointRecord, Handed, Mark, Results, Student, StudentRecord } from "./types";
