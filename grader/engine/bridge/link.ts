// One end of the bridge. Functions, classes and instances stay where they are, and the other side gets a proxy that
// asks for whatever is done to it. Both sides run this, so `link` uses nothing from outside its own body.
import type { Shapes } from "./shapes.ts";
import type { Wire, WireOptions } from "./wire.ts";

/** Something that the other side may ask for. */
export type Service = (...values: never[]) => unknown;

export interface LinkOptions extends Pick<WireOptions, "inside" | "pathOf"> {
  /** Delivers a message, and gives the reply. */
  post(message: string): string;
  isProxy(value: object): boolean;
  isPromise(value: object): boolean;
  /** Whether a property that comes from the other side may be seen on this one. */
  admits(key: PropertyKey, value: unknown, holder?: object): boolean;
  /** Whether the other side may touch this property of one of ours, or with no key, the whole object. */
  opens(target: object, key?: PropertyKey): boolean;
  /** Whether the other side may change one of ours. */
  yields(target: object): boolean;
  /** Wraps each request that this side makes, and each that it serves. */
  asking?(verb: string, values: unknown[], ask: () => unknown): unknown;
  serving?(verb: string, values: unknown[], service: Service): unknown;
  /** Whether an error must end the session, instead of being thrown on the other side. */
  isFatal(error: unknown): boolean;
  services: Record<string, Service>;
}

export interface Link extends Pick<Wire, "pair" | "startTest" | "entryOf"> {
  /** Asks the other side for a service. It throws what that threw. */
  ask(verb: string, ...values: unknown[]): unknown;
  /** Serves a message from the other side, and gives the reply. */
  serve(message: string): string;
  /** Whether this is a proxy for an object of the other side's. */
  isTheirs(value: unknown): boolean;
}

export function link(
  { kindOf, prototypes, names }: Shapes,
  connect: (options: WireOptions) => Wire,
  options: LinkOptions,
): Link {
  type Bag = Record<PropertyKey, unknown>;
  const { inside, pathOf, post, isProxy, admits, opens, yields, asking, serving } = options;
  /** The reply for a property that is built in. Each side then uses its own, so `f.constructor` leads nowhere. */
  const BUILT_IN = {};
  const bases = new Map([...names].filter(([, name]) => /^(Object|Function|Array|Iterator|.*Error)$/.test(name)));
  const proxies = new WeakSet<object>();
  const resolvers = new Map<unknown, PromiseWithResolvers<unknown>>();
  const { pack, unpack, entryOf, pair, startTest } = connect({ inside, pathOf, lend, borrow });

  function send(verb: string, values: unknown[]): unknown {
    const reply = unpack(post(pack(verb, values)));
    if (reply.verb === "throw") throw reply.values[0];
    return reply.verb === "built-in" ? BUILT_IN : reply.values[0];
  }
  const request = (verb: string, values: unknown[]): unknown =>
    asking ? asking(verb, values, () => send(verb, [...values])) : send(verb, values);
  const ask = (verb: string, ...values: unknown[]): unknown => request(verb, values);

  /** The nearest of the `bases`: built-in prototypes whose methods work on a proxy too. */
  function baseOf(value: object | null): string {
    if (value === null) return "Object";
    if (proxies.has(value)) return entryOf(value)!.head as string;
    return bases.get(value) ?? baseOf(Object.getPrototypeOf(value));
  }

  function lend(value: object): ReturnType<WireOptions["lend"]> {
    if (!isProxy(value) && options.isPromise(value)) {
      const tell = (kept: boolean) => (result: unknown) => void ask("settle", value, kept, result);
      Promise.prototype.then.call(value, tell(true), tell(false)).catch(() => {});
      return { kind: "promise" };
    }
    if (typeof value !== "function" && !isProxy(value) && kindOf(value)) return undefined;
    const kind = typeof value === "function" ? "function" : Array.isArray(value) ? "array" : "object";
    return { kind, head: baseOf(value) };
  }

  function borrow(kind: string, head: unknown): object {
    if (kind === "promise") {
      const made = Promise.withResolvers();
      Promise.prototype.then.call(made.promise, undefined, () => {});
      resolvers.set(made.promise, made);
      return made.promise;
    }
    const base = prototypes.get(head)!;
    // A proxy may not contradict its target about what cannot change. So such facts are written there as they are learnt.
    const blank = kind === "function" ? function () {}.bind(null) : kind === "array" ? [] : {};
    const keysOf = (): (string | symbol)[] => (ask("keys", proxy) as string[]).filter((key) => admits(key, 0));
    function describe(key: PropertyKey): PropertyDescriptor | undefined {
      const pairs = ask("describe", proxy, key) as [string, unknown][] | undefined;
      const found = pairs && (Object.fromEntries(pairs) as PropertyDescriptor);
      if (!found || !admits(key, found.value, proxy)) return undefined;
      if (!found.configurable || !Object.isExtensible(blank)) Reflect.defineProperty(blank, key, found);
      return found;
    }
    function prototypeOf(): object | null {
      const found = ask("prototype", proxy);
      return prototypes.get(found) ?? (found as object | null);
    }
    function isExtensible(): boolean {
      if (!Object.isExtensible(blank) || ask("isExtensible", proxy)) return Object.isExtensible(blank);
      for (const key of keysOf()) Reflect.defineProperty(blank, key, describe(key) ?? {});
      Object.preventExtensions(Object.setPrototypeOf(blank, prototypeOf()));
      return false;
    }
    const proxy: object = new Proxy(blank, {
      get(_, key, receiver) {
        if (key === "__proto__") return Object.getPrototypeOf(receiver);
        const value = admits(key, 0) ? ask("get", proxy, key, receiver) : undefined;
        return value !== BUILT_IN && admits(key, value, receiver) ? value : Reflect.get(base, key, receiver);
      },
      set: (_, key, value, receiver) => !!ask("set", proxy, key, value, receiver),
      has: (_, key) => admits(key, 0) && (!!ask("has", proxy, key) || key in base),
      deleteProperty: (_, key) => !!ask("delete", proxy, key) && Reflect.deleteProperty(blank, key),
      defineProperty(_, key, wanted) {
        return (
          !!ask("define", proxy, key, Object.entries(wanted)) && (wanted.configurable !== false || !!describe(key))
        );
      },
      getOwnPropertyDescriptor: (_, key) => describe(key),
      ownKeys: keysOf,
      getPrototypeOf: prototypeOf,
      setPrototypeOf: () => false,
      isExtensible,
      preventExtensions: () => !!ask("preventExtensions", proxy) && !isExtensible(),
      apply: (_, self, args) => request("apply", [proxy, self].concat(args)),
      construct: (_, args, made) => ask("construct", proxy, made, ...args) as object,
    });
    proxies.add(proxy);
    return proxy;
  }

  const mayWrite = (target: object, key: PropertyKey, value: unknown): boolean =>
    (proxies.has(target) || yields(target)) && key !== "__proto__" && admits(key, value);
  const services: Record<string, Service> = {
    get(target: object, key: PropertyKey, receiver: object) {
      if (key === "__proto__" || !opens(target, key)) return BUILT_IN;
      const value: unknown = Reflect.get(target, key, receiver);
      const isBuiltIn = typeof value === "function" && (prototypes.get(baseOf(target)) as Bag)[key] === value;
      return isBuiltIn ? BUILT_IN : value;
    },
    set: (target: object, key: PropertyKey, value: unknown, receiver: object) =>
      opens(target) && mayWrite(receiver, key, value) && Reflect.set(target, key, value, receiver),
    define(target: object, key: PropertyKey, pairs: [string, unknown][]) {
      const wanted = Object.fromEntries(pairs);
      return mayWrite(target, key, wanted.value) && Reflect.defineProperty(target, key, wanted);
    },
    describe(target: object, key: PropertyKey) {
      const found = opens(target, key) && Reflect.getOwnPropertyDescriptor(target, key);
      return found ? Object.entries(found) : undefined;
    },
    prototype(target: object) {
      const found = opens(target) ? Object.getPrototypeOf(target) : prototypes.get(baseOf(target));
      return names.get(found) ?? found;
    },
    has: (target: object, key: PropertyKey) => opens(target, key) && key in target,
    delete: (target: object, key: PropertyKey) => yields(target) && Reflect.deleteProperty(target, key),
    keys: (target: object) => (opens(target) ? Reflect.ownKeys(target) : Array.isArray(target) ? ["length"] : []),
    isExtensible: (target: object) => !opens(target) || Object.isExtensible(target),
    preventExtensions: (target: object) => yields(target) && Reflect.preventExtensions(target),
    apply: (target: Service, self: unknown, ...args: never[]) => Reflect.apply(target, self, args),
    construct: (target: Service, made: Service, ...args: never[]) => Reflect.construct(target, args, made),
    settle: (promise: unknown, kept: boolean, result: unknown) =>
      resolvers.get(promise)?.[kept ? "resolve" : "reject"](result),
    ...options.services,
  };
  Object.setPrototypeOf(services, null);

  function serve(message: string): string {
    const { verb, values } = unpack(message);
    // The result is held only by this list, which `pack` empties.
    const result: unknown[] = [];
    let outcome = "return";
    try {
      result[0] = serving ? serving(verb, values, services[verb]) : Reflect.apply(services[verb], undefined, values);
      if (result[0] === BUILT_IN && result.pop()) outcome = "built-in";
    } catch (error) {
      if (options.isFatal(error)) throw error;
      outcome = "throw";
      result[0] = error;
    }
    return pack(outcome, result, values);
  }
  return { ask, serve, pair, startTest, entryOf, isTheirs: (value) => proxies.has(value as object) };
}
