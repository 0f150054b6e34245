// Jupyter's messaging protocol, as far as running cells needs it.
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

const DELIMITER = "<IDS|MSG>";
const CHANNELS = ["shell", "iopub", "stdin", "control", "hb"] as const;

export type Connection = Record<`${(typeof CHANNELS)[number]}_port`, number> & { ip: string; key: string };

export interface Message {
  type: string;
  /** The id of the request that it answers. */
  parent: string;
  content: Record<string, unknown>;
}

/** The contents of a connection file: free ports on this machine, and a key that signs each message. */
export async function newConnection(): Promise<Connection> {
  const ip = "127.0.0.1";
  const servers = CHANNELS.map(() => createServer().listen(0, ip));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server, at) => [`${CHANNELS[at]}_port`, (server.address() as AddressInfo).port]);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return { ...Object.fromEntries(ports), ip, key: randomUUID(), transport: "tcp", signature_scheme: "hmac-sha256" };
}

export function encode(key: string, id: string, type: string, content: object): string[] {
  const header = { msg_id: id, msg_type: type, session: "guesswork", username: "guesswork", version: "5.3" };
  const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
  return [DELIMITER, createHmac("sha256", key).update(parts.join("")).digest("hex"), ...parts];
}

export function decode(frames: Buffer[]): Message {
  const texts = frames.map(String);
  const [header, parent, , content] = texts.slice(texts.indexOf(DELIMITER) + 2).map((text) => JSON.parse(text));
  return { type: header.msg_type, parent: parent.msg_id, content };
}
