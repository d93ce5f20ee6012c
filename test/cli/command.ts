import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { demoScript, mockAgent } from "../../src/testing/index.js";
import { officialAgent } from "../support/official.js";

export const BIN = fileURLToPath(new URL("../../dist/src/cli/index.js", import.meta.url));

/** A folder with these files, removed when the test ends. */
export function folder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "typed-a2a-cli-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  // The empty .env ends the search for one.
  for (const [name, content] of Object.entries({ ".env": "", ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** Starts the built command, with none of this machine's settings. */
export function start(
  args: string[],
  { cwd = folder(), env = {}, input = "", program = [process.execPath, BIN] } = {},
) {
  const child = spawn(program[0], [...program.slice(1), ...args], {
    cwd,
    env: { PATH: process.env.PATH, XDG_CONFIG_HOME: join(cwd, "config"), ...env },
  });
  onTestFinished(() => void child.kill());
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (seen[name] += text));
  if (input !== null) child.stdin.on("error", () => {}).end(input);
  const ended = once(child, "close").then(([status]) => ({ status, ...seen }));
  const shows = (text: string) => vi.waitUntil(() => (seen.stdout + seen.stderr).includes(text), { timeout: 20_000 });
  return { child, seen, ended, shows };
}

export const cli = (args: string[], options?) => start(args, options).ended;

/** Runs with -o json, whose whole output must be one document. */
export async function cliJson(args: string[], options?) {
  const ended = await cli([...args, "-o", "json"], options);
  return { ...ended, json: JSON.parse(ended.stdout) };
}

export const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

export async function mock(script = demoScript, options?) {
  const agent = await mockAgent(script, options);
  onTestFinished(() => agent.close());
  return agent;
}

export async function official(options?) {
  const agent = await officialAgent(options);
  onTestFinished(() => agent.close());
  return agent;
}

/** Resolves once the mock agent has been asked for this method, so that a script can outlast a first reply. */
export const asked = (agent, method: string) =>
  vi.waitUntil(() => agent.requests.some((request) => request.method === method), { timeout: 20_000 });
