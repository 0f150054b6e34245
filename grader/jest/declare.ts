// Check files declare their checks as they load, and this collects them.
import { createHash } from "node:crypto";
import type { CheckBody, CheckOptions, Declared } from "../engine/marking/check.ts";

let loading: { declared: Declared[] } | undefined;
let seed: string | undefined;

/** Declares one claim about a student's work. */
export function check(id: string, title: string, options: CheckOptions, body: CheckBody): void {
  if (!loading)
    throw new Error(`check("${id}") must be called as a .test.ts file in tests/public or tests/hidden loads.`);
  loading.declared.push({ id, title, ...options, body });
}

export function hiddenSeed(name: string): number {
  return createHash("sha256").update(`${seed}/${name}`).digest().readUIntBE(0, 6);
}

/** The checks that `load` declares. Files load one at a time. */
export async function collect(courseSeed: string | undefined, load: () => Promise<unknown>): Promise<Declared[]> {
  const { declared } = (loading = { declared: [] });
  seed = courseSeed;
  await load().finally(() => (loading = undefined));
  return declared;
}
