// A project is a folder, and the assignments found in it.
import type { Command } from "commander";
import type { Folders } from "./folders.ts";

/** A part of the course that is graded on its own. Its id is the first part of its checks' ids. */
export interface Checkpoint {
  id: string;
  title: string;
  /** The student's files that its checks read, relative to the work folder. What they import comes along. */
  files: string[];
}

/** What a built-in unit says about itself, beyond what its folders show. Every command loads it, so it imports little. */
export interface Unit {
  /** Assignments, and so checkpoints and checks, are listed in this order. */
  order: number;
  /** The release phase that first ships it. */
  phase: 1 | 2;
  /** One that lists no files reads all of the unit's stubs. */
  checkpoints: (Omit<Checkpoint, "files"> & Partial<Checkpoint>)[];
  /** What ships with it besides the folders and files that bear its name, relative to the top of the kit. */
  ships?: string[];
  /** Declares its commands, and its game as a subcommand of `play`. */
  addCommands?(program: Command, play: Command): void;
}

export interface Assignment extends Unit {
  /** The name of its folders under `starter/`, `solutions/`, `tests/public/` and `tests/hidden/`. */
  name: string;
  builtIn: boolean;
  checkpoints: Checkpoint[];
}

export interface Project {
  folders: Folders;
  assignments: Assignment[];
  /** Several assignments may add to one checkpoint; the first gives it its title. */
  checkpoints: Checkpoint[];
  /** The checkpoints that are set when nothing says otherwise: the project's own assignments, or else the built-in ones. */
  usual: string[];
}

export const isTestFile = (file: string): boolean => /\.(test|spec)\.ts$/.test(file);

/** The assignments that have a part in any of these checkpoints. */
export const assignmentsFor = ({ assignments }: Project, ids: string[]): Assignment[] =>
  assignments.filter(({ checkpoints }) => checkpoints.some(({ id }) => ids.includes(id)));

function assignmentOf(folders: Folders, name: string, unit: Unit, builtIn: boolean): Assignment {
  const codeIn = (top: string): string[] =>
    [...folders.filesIn(`${top}/${name}`).keys()]
      .filter((file) => file.endsWith(".ts") && !isTestFile(file))
      .map((file) => `${name}/${file}`);
  const checkpoints = unit.checkpoints.map(({ id, title, files }) => {
    // Before its stubs are written, an assignment has only its solution.
    const stubs = files ?? codeIn("starter");
    return { id, title, files: stubs.length > 0 ? stubs : codeIn("solutions") };
  });
  return { ...unit, name, builtIn, checkpoints };
}

/** Any folder of test files that is not a built-in unit's is an assignment, whose one checkpoint has its name. */
export function projectOf(folders: Folders, units: Map<string, Unit>): Project {
  const tests = ["public", "hidden"].flatMap((kind) => [...folders.filesIn(`tests/${kind}`).keys()]);
  const named = new Set(
    tests.filter((file) => isTestFile(file) && file.includes("/")).map((file) => file.split("/")[0]),
  );
  const own = [...named.difference(units)].sort();
  const assignments = [
    ...[...units].map(([name, unit]) => assignmentOf(folders, name, unit, true)).sort((a, b) => a.order - b.order),
    ...own.map((name) => {
      return assignmentOf(
        folders,
        name,
        { order: Infinity, phase: 1, checkpoints: [{ id: name, title: name }] },
        false,
      );
    }),
  ];
  const parts = Map.groupBy(
    assignments.flatMap((assignment) => assignment.checkpoints),
    ({ id }) => id,
  );
  const checkpoints = [...parts.values()].map((same) => {
    return { ...same[0], files: [...new Set(same.flatMap(({ files }) => files))] };
  });
  return { folders, assignments, checkpoints, usual: own.length > 0 ? own : checkpoints.map(({ id }) => id) };
}
