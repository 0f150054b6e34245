// The one reader of the YAML files that staff write. A mistake is reported with its line.
import { readFileSync, statSync } from "node:fs";
import { LineCounter, isNode, parseDocument } from "yaml";
import { z } from "zod";
import { textOf } from "../../engine/files.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { shownPath } from "../typed-path.ts";

const LARGEST = 1024 * 1024;

export const text = z.string("needs a value").trim().min(1, "needs a value");
export const number = text.regex(/^\d+(\.\d+)?$/, "must be a number of 0 or more, like 2 or 2.5").transform(Number);
/** A key with nothing under it, as when its examples are commented out, is a key that is not there. */
export const optional = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  z.preprocess((value) => (value === "" || value === null ? undefined : value), schema.optional());
export const pairs = <T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> =>
  z.record(z.string(), value, 'must be followed by indented "name: value" lines');
export const settings = <T extends z.ZodRawShape>(shape: T): z.ZodObject<T, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      `${issue.code === "unrecognized_keys" ? "is not a setting" : 'must be "name: value" lines'}; ` +
      `the settings here are ${Object.keys(shape).join(", ")}`,
  });

export type Refuse = (keys: PropertyKey[], problem: string) => never;

export function readYaml<T extends z.ZodType>(file: string, schema: T): { data: z.output<T>; refuse: Refuse } {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > LARGEST) throw new UsageError(`${shownPath(file)} is not a file of under 1 MB`);
  // Text that was copied from a web page can have no-break spaces where YAML needs plain ones.
  const source = textOf(readFileSync(file)).replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
  const lineCounter = new LineCounter();
  // Every value is read as text, so that the seed 1e5 and the id 007 stay as they were typed.
  const document = parseDocument(source, { schema: "failsafe", lineCounter, prettyErrors: false });
  function refuseAt(offset: number | undefined, problem: string): never {
    const line = offset === undefined ? "" : `, line ${lineCounter.linePos(offset).line}`;
    throw new UsageError(`${shownPath(file)}${line}: ${problem}`);
  }
  function refuse(keys: PropertyKey[], problem: string): never {
    const node = document.getIn(keys, true);
    refuseAt(isNode(node) ? node.range?.[0] : undefined, `${keys.join(" > ") || "the file"} ${problem}`);
  }
  if (document.errors.length > 0) refuseAt(document.errors[0].pos[0], document.errors[0].message);
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    refuseAt(undefined, (error as Error).message);
  }
  const parsed = schema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    refuse([...issue.path, ...(issue.code === "unrecognized_keys" ? [issue.keys[0]] : [])], issue.message);
  }
  return { data: parsed.data, refuse };
}
