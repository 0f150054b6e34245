// What one student or team handed in, as versions that are not read yet.
import { existsSync } from "node:fs";
import path from "node:path";
import type { Contents, Version } from "../records/submission.ts";
import type { Student } from "../records/types.ts";
import type { Upload } from "../systems/system.ts";
import type { Arrival } from "./arrivals.ts";
import { type RosterRow, withoutPassword } from "./roster.ts";
import { laidOver, orProblem, readEntries, readSubmission, theOnly, type Work } from "./submission.ts";

/** The same for each way of writing one repo's address. */
export const addressOf = (repo: string): string =>
  path.isAbsolute(repo)
    ? repo
    : repo
        .toLowerCase()
        .replace(/^(\w+:\/\/)?([^/@]*@)?|(\.git)?\/*$/g, "")
        .replace(/:(?!\d+\/)/, "/");

export function sharersOf(rows: RosterRow[]): Student[][] {
  const sharers = Map.groupBy(rows, (row) => (row.repo ? addressOf(row.repo) : row));
  return Array.from(sharers.values(), (own) => own.map(({ student }) => student));
}

/** What the rows of one student or one team point at. */
export function versionsOfRows(rows: RosterRow[]): Version[] {
  const repos = [...new Map(rows.flatMap(({ repo }) => (repo ? [[addressOf(repo), repo] as const] : []))).values()];
  const commits = [...new Set(rows.flatMap(({ commit }) => commit ?? []))];
  const [[repo], [commit]] = [repos, commits];
  if (!repo) return [];
  const source = withoutPassword(repo) + (commit ? `#${commit}` : "");
  if (repos.length > 1 || commits.length > 1) {
    return [
      { source, read: async () => ({ problem: "the roster gives the team's members different repos or commits" }) },
    ];
  }
  const isRepo = !path.isAbsolute(repo) || commit || [".git", "HEAD"].some((name) => existsSync(path.join(repo, name)));
  return [isRepo ? { source, repo, commit } : { source, read: () => readSubmission(repo) }];
}

/** Several folders or archives count as one if they are copies, or if only one of them holds work. */
export function versionOfArrivals(arrivals: Arrival[]): Version {
  async function read(): Promise<Contents> {
    const all: Contents[] = [];
    for (const arrival of arrivals) all.push(await arrival.read());
    const names = arrivals.map(({ source }) => path.basename(source));
    const works = all.filter((one) => "files" in one);
    return all.find((one) => "problem" in one && !one.empty) ?? theOnly(works, names) ?? all[0];
  }
  return { source: arrivals[0].source, read: () => orProblem(read) };
}

/** `order` is a time to sort by. It is there even when the zone is not known, and `submitted` is not. */
export type Timed = Upload & { submitted?: string; order?: string };

export const oldestFirst = (a: Timed, b: Timed): number =>
  Date.parse(a.order ?? "") - Date.parse(b.order ?? "") || Number(a.attempt) - Number(b.attempt) || 0;

/** A student who hands in single files again need not hand in the others again too. */
export function versionsOfUploads(uploads: Timed[]): Version[] {
  const sorted = uploads.toSorted(oldestFirst);
  const attempts = [...Map.groupBy(sorted, ({ attempt, people }) => attempt ?? people[0].id).values()];
  async function read(index: number): Promise<Work> {
    const entries = attempts[index].flatMap(({ item, given }) =>
      item.entries().map((entry) => (item.kind === "folder" ? entry : { ...entry, path: given ?? "receipt" })),
    );
    const work = await readEntries(entries);
    const earlier = work.loose && index > 0 ? await read(index - 1).catch(() => undefined) : undefined;
    return earlier ? laidOver(earlier, work) : work;
  }
  return attempts.map(([{ item, attempt, submitted, late }], index) => {
    return { source: item.source, upload: attempt, submitted, late, read: () => orProblem(() => read(index)) };
  });
}
