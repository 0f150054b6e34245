import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { commitAll, git, write } from "../grade/support.ts";

/** Bare repos with one commit each, and their roster. The first refuses every push. */
export function serverWith(folder: string, ids: string[]): string {
  const work = write(path.join(folder, "work"), { "starter/guessing/binary.ts": "" });
  commitAll(work);
  git(folder, "clone", "--bare", "--template=", work, "bare.git");
  for (const id of ids) cpSync(path.join(folder, "bare.git"), path.join(folder, `${id}.git`), { recursive: true });
  write(folder, { [`${ids[0]}.git/hooks/.keep`]: "" });
  writeFileSync(path.join(folder, `${ids[0]}.git/hooks/pre-receive`), "#!/bin/sh\necho archived >&2\nexit 1\n", {
    mode: 0o755,
  });
  return `id,repo\n${ids.map((id) => `${id},${id}.git\n`).join("")}`;
}
