// Reads what a student or a team handed in, has it checked, and adds what was seen to their records.
import path from "node:path";
import pLimit from "p-limit";
import type { Cloning } from "../intake/repo.ts";
import { keepWork, readKeptWork } from "../records/kept-work.ts";
import { CLONES } from "../records/out-folder.ts";
import { addSighting } from "../records/sightings.ts";
import type { Repo, Version } from "../records/submission.ts";
import type { Observed, Sighting } from "../records/types.ts";
import type { Checker } from "./checker.ts";
import { hasLookedBack, lookBack, type Target } from "./look-back.ts";
import type { Found } from "./open-git.ts";

/** Few at once, since each may be a large zip in memory. */
const reading = pLimit(4);
const cloning = pLimit(12);

/** What holds for all of one submission's versions. */
interface Visit extends Pick<Sighting, "at" | "asOf" | "byStaff"> {
  /** The last collection that would have found this work, where the record has none. */
  missedAt?(observed: Observed, work: string): string | undefined;
}

export class Collector {
  readonly #outDir: string;
  readonly #checker: Checker;
  readonly #cloning: Cloning;

  constructor(outDir: string, checker: Checker, cloneSeconds: number) {
    this.#outDir = outDir;
    this.#checker = checker;
    this.#cloning = { scratch: path.join(outDir, CLONES), seconds: cloneSeconds };
  }

  async collect(version: Version, targets: Target[], { at, asOf, byStaff, missedAt }: Visit): Promise<void> {
    const { source, upload, submitted, late } = version;
    const kind = "repo" in version ? (version.commit ? "named" : "repo") : "files";
    const seen: Sighting = { at, asOf, source, kind, upload, submitted, late, byStaff };
    if ("repo" in version && (await this.#isUnchanged(version, targets, seen))) return this.#repeat(targets, at);

    using open = new DisposableStack();
    const found = await this.#open(version, open);
    if ("problem" in found) {
      for (const { observed } of targets)
        addSighting(observed, { ...seen, problem: found.problem, empty: found.empty || undefined });
      return;
    }
    const work = keepWork(this.#outDir, found.files);
    Object.assign(seen, { work, commit: found.commit, notices: found.notices?.length ? found.notices : undefined });
    if (found.commit && this.#wereLastSeenAs(targets, seen)) return this.#repeat(targets, at);

    const checking = Promise.all(targets.map(({ observed }) => this.#checker.check(observed, work, found.files)));
    const [branch] = await Promise.all([found.branch?.(), checking]);
    for (const target of targets) {
      const { observed } = target;
      const head: Sighting = {
        ...seen,
        kind: kind === "files" && branch?.isClean ? "clone" : kind,
        after: missedAt?.(observed, work),
      };
      observed.history = found.history ?? observed.history;
      if (!branch) observed.changes = undefined;
      else
        await lookBack(target, head, branch, async (commit) => {
          const files = await branch.filesAt(commit);
          const earlier = files && keepWork(this.#outDir, files);
          if (earlier) await this.#checker.check(observed, earlier, files);
          return earlier;
        });
      addSighting(observed, head);
    }
  }

  async #open(version: Version, open: DisposableStack): Promise<Found | { problem: string; empty?: boolean }> {
    if ("repo" in version) {
      return cloning(async () => (await import("./open-git.ts")).openRepo(version, this.#cloning, open));
    }
    const read = await reading(() => version.read());
    return "git" in read && read.git ? (await import("./open-git.ts")).withHistory(read, read.git, open) : read;
  }

  /** True when the last collection saw the same, and left nothing to look back for. */
  #wereLastSeenAs(targets: Target[], now: Sighting): boolean {
    return targets.every((target) => {
      const { source, submitted, late, commit = "", work = "", byStaff } = target.observed.seen.at(-1) ?? {};
      const isSame =
        source === now.source && submitted === now.submitted && late === now.late && byStaff === now.byStaff;
      const hasSameFiles = commit.startsWith(now.commit ?? "") && work === (now.work ?? work) && work !== "";
      return isSame && hasSameFiles && this.#checker.knows(target.observed, work) && hasLookedBack(target, submitted);
    });
  }

  /** Asking a server for its latest commit is much quicker than cloning. */
  async #isUnchanged({ repo, commit }: Repo, targets: Target[], now: Sighting): Promise<boolean> {
    if (!this.#wereLastSeenAs(targets, now)) return false;
    const works = new Set(targets.flatMap(({ observed }) => observed.seen.flatMap(({ work }) => work ?? [])));
    if (!works.values().every((work) => readKeptWork(this.#outDir, work))) return false;
    commit ??= await cloning(async () => (await import("../intake/repo.ts")).headOf(repo, this.#cloning));
    return commit !== undefined && this.#wereLastSeenAs(targets, { ...now, commit });
  }

  #repeat(targets: Target[], at: string): void {
    for (const { observed } of targets) addSighting(observed, { ...(observed.seen.at(-1) as Sighting), at });
  }
}
