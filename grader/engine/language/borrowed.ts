// Dates, locales and encodings are too large to write again, so the sandbox borrows Node's. Only JSON crosses: Node's
// objects stay outside, known inside by a number, and only the members that are listed here can be called.
/* eslint-disable @typescript-eslint/no-explicit-any -- these work on whatever they are given, as built-ins do */
import type { Host } from "../sandbox/inside.ts";

/** The sandbox's clock stands still here, which also gives `Math.random` the same seed every time. */
export const NOW = 1_000_000_000_000;

type Kind = "namespace" | "class" | "function" | "getter" | "bound";
interface Codec {
  pack(value: unknown): unknown;
  unpack(packed: any): any;
}

/** Values as JSON, for both ends. A borrowed object is its number and its class's name. */
function codec(referTo: (value: object) => unknown[] | undefined, find: (id: number, kind: string) => unknown): Codec {
  function pack(value: any): unknown {
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (typeof value === "number") return ["number", Object.is(value, -0) ? "-0" : String(value)];
    if (typeof value === "bigint") return ["bigint", String(value)];
    if (typeof value !== "object") return ["undefined"];
    const reference = referTo(value);
    if (reference) return ["borrowed", reference];
    if (value instanceof Number || value instanceof String) return pack(value.valueOf());
    if (value instanceof Date) return ["date", String(value.getTime())];
    if (ArrayBuffer.isView(value))
      return ["bytes", [...new Uint8Array(value.buffer, value.byteOffset, value.byteLength)]];
    if (value instanceof ArrayBuffer) return pack(new Uint8Array(value));
    if (Symbol.iterator in value) return ["array", Array.from(value, pack)];
    return ["object", Object.entries(value).map(([key, item]) => [key, pack(item)])];
  }
  function unpack(packed: any): unknown {
    if (!Array.isArray(packed)) return typeof packed === "object" ? null : packed;
    const [kind, value] = packed;
    if (kind === "number") return Number(value);
    if (kind === "bigint") return BigInt(value);
    if (kind === "borrowed") return find(value[0], value[1]);
    if (kind === "date") return new Date(Number(value));
    if (kind === "bytes") return new Uint8Array(value.map(Number));
    if (kind === "array") return value.map(unpack);
    if (kind === "object") return Object.fromEntries(value.map(([key, item]: unknown[]) => [key, unpack(item)]));
    return undefined;
  }
  return { pack, unpack };
}

/** The end inside the sandbox, where it travels as source text. It builds a stand-in for each member under these names. */
function standIns(host: Host, names: string[], makeCodec: typeof codec): Record<string, unknown> {
  const ID = Symbol.for("borrowed");
  const made: Record<string, any> = {};
  const owning = (object: object, id: number): object => Object.defineProperty(object, ID, { value: id });
  const { pack, unpack } = makeCodec(
    (value: any) => (ID in value ? [value[ID]] : undefined),
    (id, kind) =>
      owning(Object.create(kind.split(".").reduce((owner: any, key) => owner[key], globalThis).prototype), id),
  );
  const ask = (name: string, self: unknown, args: unknown[]): any => {
    const { error, result, bytes } = JSON.parse(host.borrow(JSON.stringify([name, pack(self), args.map(pack)])));
    if (error) throw new ((globalThis as any)[error[0]] ?? Error)(error[1]);
    if (bytes) ([self, ...args].find((one) => one instanceof Uint8Array) as Uint8Array).set(bytes);
    return unpack(result);
  };
  for (const [name, kind] of ask("members", undefined, names) as [string, Kind][]) {
    const at = name.lastIndexOf(".");
    const key = name.slice(at + 1);
    const isMethod = name.includes(".prototype.");
    const { [key]: value } = {
      [key]: function (this: unknown, ...args: unknown[]) {
        const result = ask(name, isMethod ? this : undefined, args);
        if (key === "segment") {
          const all = [...result];
          Object.defineProperty(result, "containing", {
            value: (at = 0) => all.find((one) => at >= one.index && at < one.index + one.segment.length),
          });
        }
        return new.target ? owning(this as object, result[ID]) : result;
      },
    };
    made[name] = kind === "namespace" ? { [Symbol.toStringTag]: name } : value;
    if (kind === "class")
      made[`${name}.prototype`] = Object.defineProperty(value.prototype, Symbol.toStringTag, { value: name });
    const bind = function (this: unknown): unknown {
      return value.bind(this);
    };
    const how =
      kind === "getter" ? { get: value } : kind === "bound" ? { get: bind } : { value: made[name], writable: true };
    if (!names.includes(name)) Object.defineProperty(made[name.slice(0, at)], key, { ...how, configurable: true });
  }
  return made;
}

export const borrowing = (names: string[]): string =>
  `(host) => (${standIns})(host, ${JSON.stringify(names)}, ${codec})`;

/** By name, such as "Temporal.PlainDate.prototype.add". */
const members = new Map<string, { kind: Kind; call: any }>();

function list(name: string, owner: object): void {
  const key = name.slice(name.lastIndexOf(".") + 1);
  const { get } = Object.getOwnPropertyDescriptor(owner, key)!;
  const value = get && owner !== globalThis ? undefined : (owner as any)[key];
  const isClass = typeof value === "function" && /^[A-Z]/.test(key);
  const isBound = !value && /^(format|compare)$/.test(key);
  const kind = isBound
    ? "bound"
    : !value
      ? "getter"
      : isClass
        ? "class"
        : typeof value === "object"
          ? "namespace"
          : "function";
  members.set(name, { kind, call: value ?? get });
  if (kind !== "class" && kind !== "namespace") return;
  for (const [path, part] of isClass
    ? [
        [name, value],
        [`${name}.prototype`, value.prototype],
      ]
    : [[name, value]]) {
    for (const inner of Object.getOwnPropertyNames(part)) {
      if (!/^(length|name|prototype|constructor)$/.test(inner)) list(`${path}.${inner}`, part);
    }
  }
}

/** All that can ever be lent. Student code can shape a request, so the names in one are not trusted. */
const LENDABLE =
  /^(Temporal|Intl|Text(En|De)coder|Uint8Array\.(from|prototype\.(to|setFrom))(Base64|Hex)|(Date|Number|BigInt|String)\.prototype\.(toLocale\w+|localeCompare|toTemporalInstant))$/;

function membersUnder(names: string[]): [string, Kind][] {
  for (const name of names.filter((one) => LENDABLE.test(one) && !members.has(one))) {
    list(
      name,
      name
        .split(".")
        .slice(0, -1)
        .reduce((owner: any, key) => owner[key], globalThis),
    );
  }
  const isWanted = (name: string): boolean => names.includes(name) || names.includes(name.split(".")[0]);
  return [...members].flatMap(([name, { kind }]) => (isWanted(name) ? [[name, kind]] : []));
}

/** Takes this machine's clock, locale and time zone out of a call. */
function settled(name: string, self: unknown, args: any[]): any[] {
  const locales = /^Intl\.(?!Locale)[A-Z]\w+$|toLocale/.test(name) ? 0 : name.endsWith("localeCompare") ? 1 : -1;
  if (locales >= 0) args[locales] = [args[locales] ?? [], "en-US"].flat();
  const readsZone = /^(Intl\.DateTimeFormat|(Date|Temporal\.Instant)\.prototype\.toLocale\w+)$/.test(name);
  if (readsZone) args[1] = { ...args[1], timeZone: args[1]?.timeZone ?? "UTC" };
  if (self instanceof Intl.DateTimeFormat && /format(ToParts)?$/.test(name) && args[0] === undefined) args[0] = NOW;
  return args;
}

function now(member: string, zone: string = "UTC"): unknown {
  const time = Temporal.Instant.fromEpochMilliseconds(NOW).toZonedDateTimeISO(zone);
  if (member === "timeZoneId") return "UTC";
  return member === "zonedDateTimeISO"
    ? time
    : (time as any)[`to${member[0].toUpperCase()}${member.slice(1).replace("ISO", "")}`]();
}

/** Arithmetic in these can take Node minutes, in one call that nothing can stop. */
const OTHER_CALENDAR =
  /\b(buddhist|chinese|coptic|dangi|ethio\w+|hebrew|indian|islamic\w*|japanese|persian|roc)\b(?!\/)/i;
const MOST_OBJECTS = 100_000;
const LONGEST_REQUEST = 1_000_000;

/** The end outside the sandbox, for one session. */
export class Lender {
  readonly #objects: object[] = [];
  readonly #codec = codec(
    (value: any) => {
      const kind = value[Symbol.toStringTag] ?? value.constructor?.name;
      if (members.get(kind)?.kind !== "class") return undefined;
      if (this.#objects.length >= MOST_OBJECTS) throw new RangeError("out of memory");
      return [this.#objects.push(value) - 1, kind];
    },
    (id) => (Number.isInteger(id) ? this.#objects[id] : undefined),
  );

  /** `fuel` stands for the time that Node took, and does not depend on it. */
  lend(request: string): { answer: string; fuel: number } {
    let answer;
    try {
      if (request.length > LONGEST_REQUEST) throw new RangeError("out of memory");
      answer = JSON.stringify(this.#answer(JSON.parse(request)));
    } catch (error) {
      answer = JSON.stringify({ error: [(error as Error).name, (error as Error).message] });
    }
    const isSlow = /^\["(Intl\.\w+"|(Date|Temporal\.\w+)\.prototype\.toLocale)|"object"/.test(request);
    return { answer, fuel: (isSlow ? 20_000 : 1000) + 10 * request.length };
  }

  #answer([name, packedSelf, packedArgs]: any[]): object {
    const { pack, unpack } = this.#codec;
    const [self, args] = [unpack(packedSelf), packedArgs.map(unpack)];
    if (name === "members") return { result: pack(membersUnder(args)) };
    const { kind, call } = members.get(name)!;
    if (/^(Temporal|Intl\.DateTimeFormat|Date)\b/.test(name) && OTHER_CALENDAR.test(JSON.stringify(args))) {
      throw new RangeError("Only the ISO and Gregorian calendars are available in graded code.");
    }
    if (name.startsWith("Temporal.Now.")) return { result: pack(now(name.split(".")[2], args[0])) };
    settled(name, self, args);
    const result = kind === "class" ? new call(...args) : (kind === "bound" ? call.call(self) : call).apply(self, args);
    const written = /\.(setFrom|encodeInto)/.test(name) && [self, ...args].find((one) => one instanceof Uint8Array);
    return { result: pack(result), bytes: written && [...written] };
  }
}
