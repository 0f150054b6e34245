// Looks inside a student's running code, as a debugger does.
import inspector, { type Debugger, type Runtime } from "node:inspector";
import { findSourceMap } from "node:module";
import { fileURLToPath } from "node:url";
import { folders } from "../../here.ts";
import { isUsersFile } from "../../user-code.ts";

/** The student's code at one moment. */
export interface Snapshot {
  /** The innermost place: a file's path from the top of the repo, or a notebook's cell. */
  file: string;
  line?: number;
  /** Numbers and truth values, with `a.b` and `a[0]` for those inside a small object or array. */
  variables: Map<string, number | bigint | boolean>;
}

/** A snapshot that also knows to which function each variable belongs. */
type Seen = Snapshot & { owners: Map<string, string> };

// A pause takes about a millisecond, out of the time that the code is allowed.
const MOST_PAUSES = 400;
const MOST_FUNCTIONS = 3;
const MOST_PARTS = 4;
/** What the translation to CommonJS adds. */
const NOT_THEIRS = /^(exports|module|import_meta|env_\d+|\w+_\d+\.\w+)$/;

const functionOf = ({ functionLocation }: Debugger.CallFrame): string => JSON.stringify(functionLocation);

function plainValue(type: string, text = ""): number | bigint | boolean | undefined {
  if (type === "bigint") return /^-?\d+n$/.test(text) ? BigInt(text.slice(0, -1)) : undefined;
  return type === "number" ? Number(text) : type === "boolean" ? text === "true" : undefined;
}

function partsOf(name: string, object: Runtime.RemoteObject): [string, ReturnType<typeof plainValue>][] {
  const { type, subtype, description, value, preview } = object;
  if (NOT_THEIRS.test(name)) return [];
  if (!preview) return [[name, plainValue(type, description ?? String(value))]];
  const isArray = subtype === "array" || subtype === "typedarray";
  if (preview.overflow || preview.properties.length > MOST_PARTS) {
    return isArray ? [[`${name}.length`, Number(/\((\d+)\)$/.exec(description ?? "")?.[1])]] : [];
  }
  return preview.properties.map((part) => {
    return [isArray ? `${name}[${part.name}]` : `${name}.${part.name}`, plainValue(part.type, part.value)];
  });
}

let open: Watch | undefined;

/** While one is open, it can take snapshots. It takes none under a real debugger, which would stop at each. */
export class Watch implements Disposable {
  /** The code as it returned or threw, if it had changed a variable since the last snapshot. */
  ending: Snapshot | undefined;
  #session: inspector.Session | undefined;
  #pauses = 0;
  #wanted = false;
  #last: Seen | undefined;
  /** The students' scripts, by id. */
  readonly #files = new Map<string, string>();
  /** The functions that pause as they return, and those that have done so since the last snapshot. */
  readonly #trapped = new Set<string>();
  readonly #returned = new Set<string>();

  constructor() {
    // Stopping a notebook's cell skips the disposal.
    open?.[Symbol.dispose]();
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    open = this;
    if (inspector.url()) return;
    const session = (this.#session = new inspector.Session());
    session.connect();
    session.on("Debugger.scriptParsed", ({ params: { scriptId, url } }) => {
      const file = url.startsWith("file:") ? fileURLToPath(url) : url;
      if (isUsersFile(file) ? !folders.pathOf(file).includes("provided/") : url.startsWith("cell:")) {
        this.#files.set(scriptId, file);
      }
    });
    session.on("Debugger.paused", ({ params }) => this.#paused(params.callFrames));
    session.post("Debugger.enable");
    session.post("Debugger.setPauseOnExceptions", { state: "all" });
  }

  /** The variables of the student's functions that are running now. */
  snapshot(): Snapshot | undefined {
    this.#last = this.ending = undefined;
    this.#returned.clear();
    if (!this.#session) return undefined;
    this.#wanted = true;
    // eslint-disable-next-line no-debugger
    debugger;
    this.#wanted = false;
    return this.#last;
  }

  [Symbol.dispose](): void {
    this.#session?.disconnect();
    this.#session = undefined;
  }

  /** A session on the running thread answers at once. */
  #ask<Answer>(method: string, params: object): Answer | undefined {
    let answer: Answer | undefined;
    this.#session?.post(method, params, (_, result) => (answer = result as Answer));
    return answer;
  }

  #paused(stack: Debugger.CallFrame[]): void {
    if (++this.#pauses === MOST_PAUSES) this.#session?.post("Debugger.disable");
    if (this.#pauses >= MOST_PAUSES) return;
    // Of a recursive function, only the innermost call counts.
    const theirs = stack.filter(({ location }) => this.#files.has(location.scriptId));
    const frames = [...Map.groupBy(theirs, functionOf).values()].map(([first]) => first).slice(0, MOST_FUNCTIONS);
    if (frames.length === 0) return;
    if (this.#wanted) {
      this.#last = this.#read(frames);
      for (const frame of frames) this.#trapReturns(frame);
    } else if (this.#last && !this.ending && !this.#returned.has(functionOf(frames[0]))) {
      if (frames[0].returnValue) this.#returned.add(functionOf(frames[0]));
      const [before, now] = [this.#last, this.#read(frames)];
      const hasChanged = (name: string): boolean =>
        before.owners.get(name) === now.owners.get(name) &&
        !Object.is(before.variables.get(name), now.variables.get(name));
      if (now.variables.keys().some(hasChanged)) this.ending = now;
    }
  }

  #trapReturns(frame: Debugger.CallFrame): void {
    if (this.#trapped.has(functionOf(frame))) return;
    this.#trapped.add(functionOf(frame));
    const within = { start: frame.functionLocation, restrictToFunction: true };
    const found = this.#ask<Debugger.GetPossibleBreakpointsReturnType>("Debugger.getPossibleBreakpoints", within);
    for (const { type, ...location } of found?.locations ?? []) {
      if (type === "return") this.#ask("Debugger.setBreakpoint", { location });
    }
  }

  #read(frames: Debugger.CallFrame[]): Seen {
    const { scriptId, lineNumber, columnNumber = 0 } = frames[0].location;
    const file = this.#files.get(scriptId)!;
    const entry = findSourceMap(file)?.findEntry(lineNumber, columnNumber);
    const line = entry && "originalLine" in entry ? entry.originalLine + 1 : undefined;
    const seen: Seen = {
      file: isUsersFile(file) ? folders.pathOf(file) : file,
      line,
      variables: new Map(),
      owners: new Map(),
    };
    // Outermost first, so that they read in the order of the code and an inner name hides an outer one.
    for (const frame of frames.toReversed()) {
      const scopes = frame.scopeChain.filter(({ type }) => /^(closure|local|block|catch)$/.test(type)).toReversed();
      const named = scopes.flatMap(({ object }) => this.#propertiesOf(object));
      const fields =
        frame.this.className === "Object" || frame.this.className === "global"
          ? []
          : this.#propertiesOf(frame.this, "this.");
      for (const [name, value] of [...fields, ...named].flatMap(([name, object]) => partsOf(name, object))) {
        if (value === undefined || NOT_THEIRS.test(name)) continue;
        seen.variables.set(name, value);
        seen.owners.set(name, functionOf(frame));
      }
    }
    return seen;
  }

  #propertiesOf({ objectId }: Runtime.RemoteObject, prefix = ""): [string, Runtime.RemoteObject][] {
    const params = { objectId, ownProperties: true, generatePreview: true };
    const found = objectId
      ? this.#ask<Record<string, Runtime.PropertyDescriptor[]>>("Runtime.getProperties", params)
      : undefined;
    const all = [...(found?.result ?? []), ...(found?.privateProperties ?? [])];
    return all.flatMap(({ name, value }) => (value && value.type !== "function" ? [[prefix + name, value]] : []));
  }
}
