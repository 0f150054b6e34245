import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { openRepo } from "../../../grader/staff/grade/open-git.ts";
import { readWorkFolder } from "../../../grader/engine/files.ts";
import { scratch } from "../support/cli.ts";
import { commitAll, git, write } from "./support.ts";

const home = scratch();
const clones = path.join(home, "clones");

async function collect(repo: string, commit?: string, limits = {}) {
  using open = new DisposableStack();
  const place = repo.includes(":") ? repo : path.resolve(home, repo);
  return await openRepo({ repo: place, commit }, { scratch: clones, seconds: 60, ...limits }, open);
}

const before = { ...process.env };
afterEach(() => void (process.env = { ...before }));

const REFUSAL =
  'HTTP/1.1 401 No\r\nWWW-Authenticate: Basic realm="x"\r\nContent-Length: 0\r\nConnection: close\r\n\r\n';

/** A server of the test's own, on this machine. */
async function withServer<T>(
  answer: (socket: Socket, request: Buffer) => void,
  use: (host: string) => Promise<T>,
): Promise<T> {
  const sockets: Socket[] = [];
  const server = createServer((socket) =>
    sockets.push(socket.on("error", () => {}).on("data", (data) => answer(socket, data))),
  );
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

test("an empty repo and a missing one each say what they are", async () => {
  git(home, "init", "empty");
  expect(await collect("empty")).toMatchObject({ problem: expect.stringMatching(/has no commits/), empty: true });
  expect(await collect(`${pathToFileURL(home)}/gone`)).toMatchObject({
    problem: expect.stringMatching(/not be cloned/),
    empty: false,
  });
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
  const asked = await withServer(
    (socket) => socket.end(REFUSAL),
    (host) => collect(`http://${host}/a.git`),
  );
  expect(asked).toMatchObject({ problem: expect.stringMatching(/terminal prompts disabled/) });
  const silent = await withServer(
    () => {},
    (host) => collect(`http://me:hunter2@${host}/a.git`, undefined, { seconds: 0.5 }),
  );
  expect(silent).toMatchObject({ problem: "the repo could not be cloned (it took over 0.5 s)" });
  expect(JSON.stringify(silent)).not.toContain("hunter2");
});

test("a repo whose HEAD names a missing branch is graded on its one branch, and is never called empty", async () => {
  const repo = write(path.join(home, "headless"), { "starter/guessing/binary.ts": "" });
  const commit = commitAll(repo);
  git(repo, "branch", "feedback");
  git(repo, "symbolic-ref", "HEAD", "refs/heads/gone");
  expect(await collect(repo)).toMatchObject({
    commit,
    notices: [expect.stringMatching(/default branch does not exist/)],
  });
  git(repo, "branch", "other", commit);
  expect(await collect(repo)).toEqual({
    problem: expect.stringMatching(/make one of these the default: .*other/),
    empty: false,
  });
});

test("a clone past the limit on size is refused", async () => {
  const repo = write(path.join(home, "large"), { "starter/guessing/binary.ts": "", video: randomBytes(1_200_000) });
  commitAll(repo);
  expect(await collect(repo, undefined, { megabytes: 1 })).toMatchObject({
    problem: expect.stringMatching(/over 1 MB/),
  });
  expect(readdirSync(clones)).toEqual([]);
});

test("a clone has the settings and the password program of the user's own environment", async () => {
  const commit = commitAll(write(path.join(home, "moved"), { "starter/guessing/binary.ts": "" }));
  const askPass = path.join(write(home, { "ask.sh": "#!/bin/sh\necho token" }), "ask.sh");
  chmodSync(askPass, 0o755);
  const setting = { GIT_CONFIG_KEY_0: `url.${pathToFileURL(home)}/.insteadOf`, GIT_CONFIG_VALUE_0: "course:" };
  Object.assign(process.env, { GIT_ASKPASS: askPass, GIT_CONFIG_COUNT: "1", ...setting, no_proxy: "127.0.0.1" });
  expect(await collect("course:moved")).toMatchObject({ commit, history: { status: "available" } });
  let heard = "";
  const answer = (socket: Socket, request: Buffer) => ((heard += request), socket.end(REFUSAL));
  await withServer(answer, (host) => collect(`http://${host}/a.git`));
  expect(heard).toContain(`Basic ${btoa("token:token")}`);
});

test("a full disk stops the run, unless it is the server's", async () => {
  const fake = path.join(home, "bin", "git");
  const failWith = (line: string) => {
    write(home, { "bin/git": `#!/bin/sh\necho '${line}' >&2\nexit 128` });
    chmodSync(fake, 0o755);
    return collect("any");
  };
  process.env.PATH = `${path.dirname(fake)}${path.delimiter}${process.env.PATH}`;
  await expect(failWith("fatal: write error: No space left on device")).rejects.toThrow(/the disk .* is full/);
  expect(await failWith("remote: fatal: write error: No space left on device")).toHaveProperty("problem");
});
