import type { Contents, Handed, Student } from "../records/index.ts";
import type { Arrival } from "./arrivals.ts";

export interface Source extends Pick<Handed, "source" | "submitted"> {
  student: Student;
  kind: "files" | "latest" | "commit" | "absent";
  read(): Promise<Contents>;
}

export const fromArrivals = (arrivals: Arrival[], students: Student[]): Source[] =>
  arrivals.map(({ name, source, read }) => {
    return { student: students.find(({ id }) => id === name) ?? { id: name }, kind: "files", source, read };
  });
