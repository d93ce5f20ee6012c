import { type ChildProcess, fork } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { generate } from "selfsigned";
import { type Job, jobPath } from "./job.js";
import { median } from "./report.js";
import type { Measurement, Turn } from "./worker.js";

const USUAL = { warmUps: 12, rounds: 9 };
const COLD_STARTS = 15;
/** For turns that are long enough to warm up and to steady themselves. */
export const BRIEF = { warmUps: 3, rounds: 5 };
const HERE = fileURLToPath(new URL(".", import.meta.url));
const BUILT = join(HERE, "../../../.bench");

// Measured processes run plain JavaScript, so that no loader adds to their time or memory.
buildSync({ entryPoints: readdirSync(HERE).map((file) => join(HERE, file)), outdir: BUILT, format: "esm" });
const altNames = [{ type: 7 as const, ip: "127.0.0.1" }];
const { cert, private: key } = await generate([], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames }],
});
writeFileSync(join(BUILT, "cert.pem"), cert);

export function launch(script: string, args: string[], tls?: boolean, execArgv: string[] = []): ChildProcess {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: tls ? join(BUILT, "cert.pem") : undefined };
  return fork(join(BUILT, script), args, { execArgv, env });
}

export function ask<Answer>(child: ChildProcess, message: object): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const failed = (): void => reject(new Error("A benchmark process ended early"));
    child.once("exit", failed).send(message);
    child.once("message", (answer: Answer) => {
      child.off("exit", failed);
      resolve(answer);
    });
  });
}

const agent = launch("canned-agent.js", []);
const origins = await ask<{ http: string; https: string }>(agent, { cert, key });
agent.unref();
agent.channel?.unref();

export function urlFor(job: Job): string {
  return (job.tls ? origins.https : origins.http) + jobPath(job);
}

const startWorker = (contender: string, job: Job): ChildProcess =>
  launch("worker.js", [contender, urlFor(job), JSON.stringify(job)], job.tls);

/** Each contender's median over several turns, taken in rotation, after a warm-up. */
export async function race<Name extends string>(
  contenders: readonly Name[],
  job: Job,
  turn: Turn,
  { warmUps, rounds } = USUAL,
): Promise<Record<Name, Measurement>> {
  const lanes = contenders.map((name) => ({ name, worker: startWorker(name, job), turns: [] as Measurement[] }));
  await Promise.all(lanes.map(({ worker }) => ask(worker, { ...turn, calls: turn.calls * warmUps })));
  for (let round = 0; round < rounds; round++) {
    for (const { worker, turns } of lanes) turns.push(await ask(worker, turn));
  }
  for (const { worker } of lanes) worker.disconnect();
  const reads = new Set(lanes.flatMap(({ turns }) => turns.flatMap((measured) => measured.reads)));
  if (reads.size !== 1 || reads.has(0))
    throw new Error(`The contenders read different things from ${jobPath(job)}: ${[...reads]}`);
  return summarise(lanes);
}

/** From the start of a new process to its first answer. */
export async function raceCold<Name extends string>(
  contenders: readonly Name[],
  job: Job,
): Promise<Record<Name, Measurement>> {
  const lanes = contenders.map((name) => ({ name, turns: [] as Measurement[] }));
  for (let round = 0; round < COLD_STARTS; round++) {
    for (const { name, turns } of lanes) {
      const from = performance.now();
      const worker = startWorker(name, job);
      const measured = await ask<Measurement>(worker, { calls: 1, inFlight: 1, fromStart: true });
      turns.push({ ...measured, latency: (performance.now() - from) * 1000 });
      await new Promise((resolve) => worker.once("exit", resolve).kill());
    }
  }
  return summarise(lanes);
}

function summarise<Name extends string>(lanes: { name: Name; turns: Measurement[] }[]): Record<Name, Measurement> {
  const entries = lanes.map(({ name, turns }) => [
    name,
    { ...turns.at(-1), cpu: median(turns.map(({ cpu }) => cpu)), latency: median(turns.map(({ latency }) => latency)) },
  ]);
  return Object.fromEntries(entries);
}
