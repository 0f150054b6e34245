/** Stands for a value that cannot leave the sandbox: a promise, a function or a symbol. */
export class Opaque {
  readonly kind: string;

  constructor(kind: string) {
    this.kind = kind;
  }
}

function untag(_key: string, tagged: unknown): unknown {
  if (typeof tagged !== "object" || tagged === null || !("$" in tagged)) return tagged;
  const { $: kind, value } = tagged as { $: unknown; value: unknown };
  if (kind === "undefined") return undefined;
  if (kind === "number" && typeof value === "string") return Number(value);
  if (kind === "bigint" && typeof value === "string" && /^-?\d{1,99}$/.test(value)) return BigInt(value);
  if (kind === "Set" && Array.isArray(value)) return new Set(value);
  if (kind === "Map" && Array.isArray(value) && value.every(Array.isArray))
    return new Map(value as [unknown, unknown][]);
  return kind === "promise" || kind === "function" || kind === "symbol" ? new Opaque(kind) : tagged;
}

/** Reverses `encode` in inside.ts. Student code can shape what arrives, so nothing here may throw. */
export function decode(text: string): unknown {
  if (text.startsWith("'")) return text.slice(1);
  try {
    return JSON.parse(text, text.includes('"$"') ? untag : undefined);
  } catch {
    return new Opaque("value that cannot be copied");
  }
}
