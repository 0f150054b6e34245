// A test's title, points and id.
import { UsageError } from "../../engine/usage-error.ts";
import type { Ran } from "./run.ts";
import type { TestCode } from "./test-code.ts";
import { lineOf, type Test } from "./tree.ts";

const POINTS = /\s*\[\s*(\d*\.?\d+)\s*(?:points?|pts?)\s*\]/i;
const MISTYPED_POINTS = /\[[^[\]]*\d[^[\]]*?(?<!\p{L})(?:points?|pts?)\s*\]/iu;
/** A call whose first argument starts with a string or a template. */
const CALL_WITH_TEXT = /^[\w$]*\s*\(\s*("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^]*?`(?=\s*[,+]))\s*([,+])/;
const LONGEST_SLUG = 80;

/** The title in a call's source, with `%s`, `$x` and `${x}` as they stand there. A title that is only a value has none. */
function asWritten(code = ""): string | undefined {
  const [, literal, next] = CALL_WITH_TEXT.exec(code) ?? [];
  if (!literal) return undefined;
  const text = literal.slice(1, -1).replace(/\\(["'`\\])/g, "$1");
  // The translation puts a module's name before what was imported from it.
  const plain = text.replace(/\$\{.*?\}/g, (part) => part.replace(/\(0, \w+_\d+\.(\w+)\)|\b\w+_\d+\./g, "$1"));
  return next === "+" ? `${plain}…` : plain;
}

export function titleOf(
  test: Test,
  { declared }: Ran,
  code: TestCode,
  hidden: boolean,
): { title: string; points: number } {
  const line = lineOf(test);
  const stray = line.find(({ name, type }) => MISTYPED_POINTS.test(type === "test" ? name.replace(POINTS, "") : name));
  if (stray) {
    throw new UsageError(
      `${code.path}: "${stray.name}": points go once in a test's own title, as [2 points] or [0.5 points].`,
    );
  }
  const parts = line.map((node) => {
    if (!hidden) return node.name;
    const written = asWritten(code.placeOf((node.type === "test" ? node.asyncError : declared.get(node))?.stack)?.code);
    return written ?? (node.type === "test" ? "a hidden test" : "");
  });
  const title = parts.join(" ").replace(MISTYPED_POINTS, "").replace(/\s+/g, " ").trim();
  return { title, points: Number(POINTS.exec(test.name)?.[1] ?? 1) };
}

/** An id that is not yet in `taken`, to which it is added. Letters of any script are kept. */
export function idOf(
  assignment: string,
  title: string,
  taken: Map<string, { hidden: boolean }>,
  hidden: boolean,
): string {
  const words = title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["test"];
  const slug = [...words.join("-")].slice(0, LONGEST_SLUG).join("").replace(/-$/, "");
  const plain = `${assignment}/${slug}`;
  // Hidden tests are counted apart, so that adding a public one of the same title moves none of them.
  const first = hidden && taken.get(plain)?.hidden === false ? `${plain}-hidden` : plain;
  let id = first;
  for (let count = 2; taken.has(id); count++) id = `${first}-${count}`;
  taken.set(id, { hidden });
  return id;
}
