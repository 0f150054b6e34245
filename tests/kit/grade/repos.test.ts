import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { fromRoster } from "../../../grader/staff/intake/sources.ts";
import { readWorkFolder } from "../../../grader/engine/files.ts";
import { scratch } from "../support/cli.ts";
import { commitAll, git, write } from "./support.ts";

const home = scratch();
const clones = path.join(home, "clones");

async function collect(repo: string, commit?: string, seconds = 60) {
  const rows = [{ student: { id: "a" }, repo, commit }];
  const [source] = await fromRoster(rows, path.join(home, "roster.csv"), { scratch: clones, seconds });
  return { source: source.source, ...(await source.read()) };
}

/** A server of the test's own, on this machine. */
async function withServer<T>(answer: (socket: Socket) => void, use: (host: string) => Promise<T>): Promise<T> {
  const sockets: Socket[] = [];
  const server = createServer((socket) => sockets.push(socket.on("error", () => {}).on("data", () => answer(socket))));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    return await use(`127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    sockets.forEach((socket) => socket.destroy());
    server.close();
  }
}

test("a repo gives the files of its folder byte for byte, at its head or at a named commit", async () => {
  const files = { "guessing/binary.ts": "one\r\n", "é 1.md": "", "plot.png": Buffer.from([0, 255, 10, 200]) };
  const work = write(path.join(home, "ada", "sub", "starter"), { ...files, "large.ts": "x".repeat(70_000) });
  symlinkSync(path.join(home, "roster.csv"), path.join(work, "link.ts"));
  const repo = write(path.join(home, "ada"), { ".gitattributes": "* -text export-ignore" });
  const first = { commit: commitAll(repo), files: await readWorkFolder(work) };
  write(work, { "guessing/binary.ts": "two" });
  const second = { commit: commitAll(repo), files: await readWorkFolder(work), history: { commits: [{}, {}] } };
  write(work, { "guessing/binary.ts": "never committed" });

  expect(await collect("ada")).toMatchObject(second);
  expect(await collect(pathToFileURL(repo).href)).toMatchObject(second);
  expect(await collect(repo, first.commit.slice(0, 8))).toMatchObject(first);
  expect(await collect(repo, "1234567")).toMatchObject({ problem: "the repo has no commit 1234567" });
  expect(readdirSync(clones)).toEqual([]);
});

test("an empty repo, a missing one and a plain folder each say what they are", async () => {
  git(home, "init", "empty");
  write(home, { "plain/guessing/binary.ts": "" });
  expect(await collect("empty")).toMatchObject({ problem: expect.stringMatching(/has no commits/) });
  expect(await collect(`${pathToFileURL(home)}/gone`)).toMatchObject({
    problem: expect.stringMatching(/not be cloned/),
  });
  expect(await collect("plain")).toHaveProperty("files");
});

test("a roster's cell is never an option or a program", async () => {
  const trace = path.join(home, "ran");
  expect(await collect(`--upload-pack=touch '${trace}'`, "1234567")).toMatchObject({
    problem: expect.stringMatching(/could not be cloned.*(does not exist|not appear to be)/),
  });
  expect(await collect(`ext::touch ${trace.replaceAll(" ", "% ")}`)).toMatchObject({
    problem: expect.stringMatching(/could not be cloned.*remote helper/),
  });
  expect(existsSync(trace)).toBe(false);
});

test("a server that wants a password, or never answers, ends that clone, and no password is recorded", async () => {
  const refusal =
    'HTTP/1.1 401 No\r\nWWW-Authenticate: Basic realm="x"\r\nContent-Length: 0\r\nConnection: close\r\n\r\n';
  const asked = await withServer(
    (socket) => socket.end(refusal),
    (host) => collect(`http://${host}/a.git`),
  );
  expect(asked).toMatchObject({ problem: expect.stringMatching(/terminal prompts disabled/) });
  const silent = await withServer(
    () => {},
    (host) => collect(`http://me:hunter2@${host}/a.git`, undefined, 0.5),
  );
  expect(silent).toMatchObject({ problem: "the repo could not be cloned (it took over 0.5 s)" });
  expect(JSON.stringify(silent)).not.toContain("hunter2");
});
