import type { Job, Start } from "./job.js";

export interface Turn {
  calls: number;
  inFlight: number;
  /** Count the CPU from the start of the process. */
  fromStart?: boolean;
}

export interface Measurement {
  /** Microseconds of CPU for each call, on all of the process's threads. */
  cpu: number;
  /** The median microseconds from a call to its answer. */
  latency: number;
  peakMiB: number;
  /** What the calls read, each value once. */
  reads: number[];
}

const [contender = "", url = "", json = ""] = process.argv.slice(2);
const [name, style] = contender.split(":");
const job: Job = JSON.parse(json);
const { start }: { start: Start } = await import(`./${name === "official" && job.version ? "official-v03" : name}.js`);
const attempt = await start(url, job, style);

async function measure({ calls, inFlight, fromStart }: Turn): Promise<Measurement> {
  const latencies = new Float64Array(calls);
  const reads = new Set<number>();
  let started = 0;
  async function lane(): Promise<void> {
    while (started < calls) {
      const [index, from] = [started++, performance.now()];
      reads.add(await attempt());
      latencies[index] = (performance.now() - from) * 1000;
    }
  }
  const before = fromStart ? undefined : process.cpuUsage();
  await Promise.all(Array.from({ length: inFlight }, lane));
  const { user, system } = process.cpuUsage(before);
  return {
    cpu: (user + system) / calls,
    latency: latencies.sort()[calls >> 1] ?? 0,
    peakMiB: process.resourceUsage().maxRSS / 1024,
    reads: [...reads],
  };
}

process.on("message", async (turn: Turn) => process.send?.(await measure(turn)));
process.on("disconnect", () => process.exit());
