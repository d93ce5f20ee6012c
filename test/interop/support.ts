import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

export const idIn = (report, name = "task_id") => new RegExp(`^${name}: "(.*)"$`, "m").exec(report)?.[1];
export const wordsIn = (report) => /<agent_output id="\w+">\n(.*)\n<\/agent_output/s.exec(report)?.[1];

/** One framework's server, in a process of its own. */
export async function startServer(name: string) {
  const child = fork(join(import.meta.dirname, "servers/main.ts"), [name], { execArgv: [], silent: true });
  let log = "";
  for (const output of [child.stdout, child.stderr]) output.on("data", (chunk) => (log += chunk));
  const [url] = await Promise.race([once(child, "message"), once(child, "close")]);
  if (typeof url !== "string") throw new Error(`The ${name} server did not start:\n${log}`);
  const control = (path) => fetch(new URL(`/control/${path}`, url));
  return {
    url,
    /** A message whose answer stops in the middle, until `release`. */
    hold() {
      const key = crypto.randomUUID();
      let released: Promise<Response> | undefined;
      return { message: `hold ${key}`, release: () => (released ??= control(`release/${key}`)) };
    },
    cut: () => control("cut"),
    stop: () => void child.kill("SIGKILL"),
  };
}

/** Runs the built command. `onOutput` is given all that it has printed so far. */
export async function command(args: string[], onOutput = (_: string) => {}) {
  const child = spawn(process.execPath, [join(ROOT, "dist/src/cli/index.js"), ...args], {
    env: { NO_COLOR: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    stdout += chunk;
    onOutput(stdout);
  });
  child.stderr.setEncoding("utf8").on("data", (chunk) => (stderr += chunk));
  const [code] = await once(child, "close");
  return { code, stdout, stderr };
}
