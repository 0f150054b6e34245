import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { serve } from "@hono/node-server";
import { UsageError } from "../../engine/usage-error.ts";
import type { FolderFlags } from "../grade/flags.ts";
import { viewGrades } from "../grade/open.ts";
import { addPast } from "../leads/past.ts";
import { MARKS } from "../records/out-folder.ts";
import { saveReport } from "../records/write.ts";
import { shownPath } from "../typed-path.ts";
import { Desk } from "./desk.ts";
import { routes } from "./routes.ts";

interface Address {
  port: number;
  token: string;
}

const urlOf = ({ port, token }: Address): string => `http://127.0.0.1:${port}/${token}/`;

/** A desk that is started again takes its old address, so a page that is still open can save what it holds. */
function addressIn(file: string): Address {
  try {
    const { port, token } = JSON.parse(readFileSync(file, "utf8")) as Address;
    if (Number.isInteger(port) && /^[0-9a-f]{32}$/.test(token)) return { port, token };
  } catch {
    // This marker has had no desk yet.
  }
  return { port: 0, token: randomBytes(16).toString("hex") };
}

async function listen(desk: Desk, { port, token }: Address): Promise<Server> {
  const server = serve({ fetch: routes(desk, token).fetch, hostname: "127.0.0.1", port }) as Server;
  await once(server, "listening");
  return server;
}

export async function openDesk(flags: FolderFlags & { as: string; past?: string[]; port?: number }): Promise<void> {
  const desk = new Desk(await viewGrades(flags), flags.as, flags);
  const { outDir } = desk.grades;
  await addPast(outDir, flags.past);
  await desk.news();
  const remembered = path.join(outDir, ".desk", `${desk.file}.json`);
  const old = addressIn(remembered);
  const address = { ...old, port: flags.port ?? old.port };
  const server = await listen(desk, address).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    const open = address.port === old.port ? `; ${flags.as}'s desk may be open already, at ${urlOf(old)}` : "";
    throw new UsageError(`port ${address.port} is in use${open}. To take a free one, add --port 0`);
  });
  address.port = (server.address() as AddressInfo).port;
  mkdirSync(path.dirname(remembered), { recursive: true });
  writeFileSync(remembered, JSON.stringify(address), { mode: 0o600 });
  await desk.follow();

  const stopped = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
  console.log(`The desk is open at ${urlOf(address)}\n`);
  console.log(
    `Each mark is saved at once in ${shownPath(path.join(outDir, MARKS, desk.file))}. Press Ctrl+C when you are done.`,
  );
  await stopped;
  server.close();
  await desk.close();
  server.closeAllConnections();
  const { notices } = await desk.news(Infinity);
  await saveReport(desk.grades);
  console.log(["", ...notices, `The desk is closed. Grades: ${shownPath(path.join(outDir, "grades.csv"))}`].join("\n"));
}
