// Playwright needs newer commands than Firefox's long-term release has. These few are standard WebDriver BiDi.
import { execSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { scratch } from "../kit/support/cli.ts";

const ENTER = "\uE007";

/** With as much of Playwright's browser and page as the tests of the keyboard need. */
export async function launchFirefox() {
  const program = execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
  const firefox = spawn(program, ["--headless", "--profile", scratch(), "--remote-debugging-port", "0"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  let [said, address] = ["", undefined];
  for await (const [chunk] of on(firefox.stderr, "data", { close: ["end"] })) {
    if ((address = (said += chunk).match(/(ws:\S+)\s/)?.[1])) break;
  }
  if (!address) throw new Error(`Firefox did not start: ${said}`);
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const [waiting, listeners] = [[], []];
  socket.onmessage = ({ data }) => {
    const { id, type, result, message, params } = JSON.parse(data);
    if (type === "event") listeners.forEach((listener) => listener({ message: params.text }));
    else if (type === "error") waiting[id].reject(new Error(message));
    else waiting[id].resolve(result);
  };
  const send = (method, params) => {
    const id = waiting.push(Promise.withResolvers()) - 1;
    socket.send(JSON.stringify({ id, method, params }));
    return waiting[id].promise;
  };
  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });

  async function newPage() {
    const { context } = await send("browsingContext.create", { type: "window" });
    await send("browsingContext.setViewport", { context, viewport: { width: 1280, height: 720 } });
    const type = (text) => {
      const actions = [...text.replaceAll("\n", ENTER)].flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return send("input.performActions", { context, actions: [{ type: "key", id: "keys", actions }] });
    };
    return {
      keyboard: { type },
      on: (event, listener) => event === "pageerror" && listeners.push(listener),
      goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
      evaluate: async (expression) =>
        (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result?.value,
      close: () => send("browsingContext.close", { context }),
    };
  }
  return { newPage, close: () => (socket.close(), firefox.kill(), once(firefox, "exit")) };
}
