import type { SimpleGit, StatusResult } from "simple-git";
import { safeGit } from "../git.ts";

/** A student's own repo. Doctor only ever looks at it. */
export class Repo {
  readonly git: SimpleGit;
  readonly root: string;
  readonly #answers = new Map<string, Promise<string | undefined>>();

  constructor(root: string) {
    this.root = root;
    this.git = safeGit(root, { timeout: 15_000, env: { GIT_OPTIONAL_LOCKS: "0" } });
  }

  /** What a command prints, or undefined when it fails, which is how git says no. */
  ask(...args: string[]): Promise<string | undefined> {
    return this.#answers.getOrInsertComputed(args.join("\0"), () =>
      this.git.raw(args).then(
        (printed) => printed.trim(),
        () => undefined,
      ),
    );
  }

  /** The id of the commit with this name, if there is one. */
  commit(name: string): Promise<string | undefined> {
    return this.ask("rev-parse", "--verify", `${name}^{commit}`);
  }

  /** Whether the current branch already holds this commit. */
  async holds(name: string): Promise<boolean> {
    return (await this.ask("rev-list", "--count", `HEAD..${name}`)) === "0";
  }

  status(): Promise<StatusResult> {
    return this.git.status();
  }
}
