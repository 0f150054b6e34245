import path from "node:path";
import type { Readable } from "node:stream";
import { type SimpleGit, simpleGit } from "simple-git";

export interface GitOptions {
  /** The longest that one command may take, in milliseconds. */
  timeout?: number;
  /** A command that prints more than this fails. */
  mostBytes?: number;
  /** More environment variables. Ours, never a student's. */
  env?: Record<string, string>;
  /** More settings, as `key=value`. Ours, never a student's. */
  config?: string[];
  /** Standard input, for every command. */
  input?: string | Buffer;
  /** Ends the command that is running. */
  abort?: AbortSignal;
}

/** An inherited variable such as GIT_DIR would aim git at another repository, and simple-git refuses the rest. */
const DROPPED = /^(GIT_.*|EDITOR|VISUAL|PAGER|PREFIX|SSH_ASKPASS)$/i;
/** How this user's git is installed, who they are and how they reach their server. */
const KEPT =
  /^GIT_(EXEC_PATH|ASKPASS|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)|(AUTHOR|COMMITTER)_.*|SSH.*|SSL_.*|PROXY_.*)$/i;

const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: "0",
  GCM_INTERACTIVE: "never",
  // ssh puts its questions to a program that refuses them. BatchMode would mean replacing the user's own ssh command.
  SSH_ASKPASS: "false",
  SSH_ASKPASS_REQUIRE: "force",
};

const NO_PROGRAMS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "commit.gpgSign=false",
  "tag.gpgSign=false",
  "gc.auto=0",
  "maintenance.auto=false",
];

/**
 * The one way to call git: it asks nothing at the terminal, runs no hook, looks for no repository above `folder`, speaks English, and rejects
 * on any exit code but 0. It does read the repository's own settings, so never aim it at a `.git` from someone else.
 */
export function safeGit(folder: string, options: GitOptions = {}): SimpleGit {
  const { timeout = 120_000, mostBytes = Infinity, input, abort } = options;
  const inherited = Object.entries(process.env).filter(([name]) => KEPT.test(name) || !DROPPED.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    ...NO_PROMPTS,
    GIT_CEILING_DIRECTORIES: path.dirname(path.resolve(folder)),
    LC_ALL: "C",
    ...options.env,
  };
  const config = [...NO_PROGRAMS, ...(options.config ?? [])];
  const theirKeys = inherited.flatMap(([name, key = ""]) => (/^GIT_CONFIG_KEY_/i.test(name) ? key : []));
  return simpleGit({
    baseDir: folder,
    strict: true,
    config,
    allowConfig: [...config.map((setting) => setting.split("=")[0]), ...theirKeys],
    allowEnvironment: Object.keys(env),
    input: () => input,
    abort,
    timeout: { block: timeout, stdOut: false, stdErr: false },
    // By default a command counts as over 50 ms after git exits, which on a busy machine cuts its output short.
    completion: { onClose: true, onExit: false },
    errors(error, { exitCode, stdOut }) {
      if (stdOut.reduce((bytes, chunk) => bytes + chunk.length, 0) > mostBytes) {
        return Buffer.from(`git printed more than ${mostBytes} bytes`);
      }
      return error ?? (exitCode === 0 ? undefined : Buffer.from(`git ended with exit code ${exitCode}`));
    },
  })
    .env(env)
    .outputHandler((_command, ...[stdout, stderr]) => {
      const hangUp = (): void => [stdout, stderr].forEach((stream) => (stream as Readable).destroy());
      // A program that git started, such as ssh, can outlive it and hold these open.
      const timer = setTimeout(hangUp, timeout + 100).unref();
      stderr.on("close", () => clearTimeout(timer));
      let bytes = 0;
      stdout.on("data", (chunk: Buffer) => (bytes += chunk.length) > mostBytes && hangUp());
    });
}
