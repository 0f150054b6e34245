// How a run's values cross the wall: as JSON, with a tag for each value that JSON would lose. `tagger` and `untag` are
// used on both sides, and travel as source text.

/** Stands for a value that cannot leave the sandbox: a promise, a function or a symbol. */
export class Opaque {
  readonly kind: string;

  constructor(kind: string) {
    this.kind = kind;
  }
}

/** Gives a replacer for `JSON.stringify`. It reads each value from its holder, so that no `toJSON` can stand for it. */
export function tagger(keepsMinusZero: boolean): (this: Record<string, unknown>, key: string) => unknown {
  const text = String;
  return function (key) {
    const value = this[key];
    if (typeof value === "number") {
      if (value - value !== 0) return { $: "number", value: text(value) };
      return keepsMinusZero && value === 0 && 1 / value < 0 ? { $: "number", value: "-0" } : value;
    }
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (typeof value === "bigint") return { $: "bigint", value: text(value) };
    if (typeof value !== "object") return { $: key in this ? typeof value : "hole" };
    if (Array.isArray(value)) {
      // A call of this function for each item would cost five times as much.
      let at = keepsMinusZero || value.length < 16 ? -1 : 0;
      while (typeof value[at] === "number" && value[at] - value[at] === 0) at++;
      return at === value.length ? { $: "numbers", value: value.join() } : value;
    }
    if (value instanceof Promise) return { $: "promise" };
    if (value instanceof Date) return { $: "Date", value: text(value.getTime()) };
    if (value instanceof Map) return { $: "Map", value: [...value] };
    if (value instanceof Set) return { $: "Set", value: [...value] };
    return "$" in value ? { $: "object", value: Object.entries(value) } : value;
  };
}

/** Reverses `tagger`, in place. `opaque` stands in for what cannot cross. */
export function untag(parsed: unknown, opaque: (kind: string) => unknown): unknown {
  if (typeof parsed !== "object" || parsed === null) return parsed;
  const holder = parsed as Record<string, unknown>;
  for (const key of Object.keys(holder)) {
    if ((holder[key] as { $?: string } | null)?.$ === "hole") delete holder[key];
    else holder[key] = untag(holder[key], opaque);
  }
  const { $: kind, value } = parsed as { $?: string; value: never };
  if (kind === undefined) return parsed;
  if (kind === "undefined") return undefined;
  if (kind === "number") return Number(value);
  if (kind === "numbers") return (value as string).split(",").map(Number);
  if (kind === "bigint" && /^-?\d{1,9999}$/.test(value)) return BigInt(value);
  if (kind === "Date") return new Date(Number(value));
  if (kind === "Set") return new Set(value);
  if (kind === "Map") return new Map(value);
  return kind === "object" ? Object.fromEntries(value) : opaque(kind);
}

const TAG = '{"$":';

function isPlainJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
  if (typeof value !== "object" || value === null)
    return value === null || typeof value === "string" || typeof value === "boolean";
  if (Array.isArray(value)) return value.findIndex((item) => !isPlainJson(item)) < 0;
  return (
    Object.getPrototypeOf(value) === Object.prototype && !("$" in value) && Object.values(value).every(isPlainJson)
  );
}

/** For the sandbox. Text that needs `untag` starts with a space. */
export const encode = (value: unknown): string =>
  isPlainJson(value) ? JSON.stringify(value) : ` ${JSON.stringify(value, tagger(true))}`;

const UNCOPIED = "value that cannot be copied";

/** From the sandbox. Student code can shape what arrives, so nothing here may throw. */
export function decode(text: string | number): unknown {
  if (typeof text === "number") return text;
  if (text.startsWith("'")) return text.slice(1);
  try {
    const parsed: unknown = JSON.parse(text);
    if (!text.includes(TAG)) return parsed;
    return untag(parsed, (kind) => new Opaque(["promise", "function", "symbol"].includes(kind) ? kind : UNCOPIED));
  } catch {
    return new Opaque(UNCOPIED);
  }
}
