import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { type AgentCard, type ConnectOptions, connect } from "typed-a2a";
import { clientCredentials } from "typed-a2a/auth";
import { tracing } from "typed-a2a/otel";
import { pushHandler } from "typed-a2a/push";
import { seal, signCard, unseal, verifyCard } from "typed-a2a/signing";
import { type Job, QUESTION } from "./race/job.js";
import { urlFor } from "./race/race.js";
import { duration, isChosen, median, printHeader, printRow, times } from "./race/report.js";

const ROUNDS = 21;
type Work = () => unknown;

async function cpuOf(work: Work, count: number): Promise<number> {
  const start = process.cpuUsage();
  for (let done = 0; done < count; done++) await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / count;
}

/** CPU for each run, by turns with its baseline. The ratio is the median of the turns' own ratios. */
async function row(name: string, count: number, work: Work, against: string, baseline: Work): Promise<void> {
  if (!isChosen({ name })) return;
  for (const each of [work, baseline]) await cpuOf(each, count * 3);
  const turns: { ours: number; base: number }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    turns.push({ ours: await cpuOf(work, count), base: await cpuOf(baseline, count) });
  }
  const ratio = median(turns.map(({ ours, base }) => ours / base));
  const [ours, base] = [median(turns.map((turn) => turn.ours)), median(turns.map((turn) => turn.base))];
  printRow(name, duration(ours), against, duration(base), times(ratio));
}

async function caller(operation: Job["operation"], size: number, options?: ConnectOptions): Promise<Work> {
  const agent = await connect(urlFor({ binding: "JSONRPC", operation, size }), options);
  if (operation === "stream") return () => agent.send(QUESTION);
  return () => agent.sendMessage({ message: { messageId: "m", role: "ROLE_USER", parts: [{ text: QUESTION }] } });
}

const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const key = privateKey.export({ format: "jwk" });
const trusted = { keys: [publicKey.export({ format: "jwk" })] };
const { card } = await connect(urlFor({ binding: "JSONRPC", operation: "message", size: 1 }));
const cardOf = (skills: number): Promise<AgentCard> => {
  const skill = (id: number): AgentCard["skills"][number] => ({
    id: `s${id}`,
    name: "Skill",
    description: QUESTION,
    tags: ["a"],
  });
  return signCard({ ...card, skills: Array.from({ length: skills }, (_, id) => skill(id)) }, key);
};

// As long as a typical JWT.
const token = JSON.stringify({ access_token: "t".repeat(800), token_type: "Bearer", expires_in: 3600 });
const published = JSON.stringify(await cardOf(10));
const server = createServer(({ method }, response) => {
  response.writeHead(200, { "cache-control": "max-age=3600" }).end(method === "POST" ? token : published);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

printHeader("Work", "CPU", "Baseline", "Its CPU", "Ratio");
const plainCall = await caller("message", 1);
const auth = clientCredentials({ clientId: "bench", clientSecret: "secret", tokenUrl: `${origin}/token` });
await row("call with a cached token", 500, await caller("message", 1, { auth }), "no `auth`", plainCall);

const connecting = (options: ConnectOptions) => async (): Promise<void> => (await connect(origin, options)).close();
const uncached = "no cache, with the server's CPU";
await row("connect, card cached", 30, connecting({ cardCache: true }), uncached, connecting({}));
const verifying = connecting({ cardCache: true, verifyCard: trusted });
await row("connect, card cached and verified", 30, verifying, uncached, connecting({}));

const copying = (value: unknown) => (): unknown => JSON.parse(JSON.stringify(value));
for (const size of [10, 500, 5000]) {
  const count = Math.ceil(1000 / size);
  const signed = await cardOf(size);
  await row(`verifyCard, ${size} skills`, count, () => verifyCard(signed, trusted), "JSON round trip", copying(signed));
  const sealing = async (): Promise<unknown> =>
    unseal({ messageId: "m", role: "ROLE_AGENT", parts: [await seal(signed.skills, key)] }, trusted);
  await row(`seal and unseal, ${size} records`, count, sealing, "JSON round trip", copying(signed.skills));
}

const hook = pushHandler({ token: "secret", onUpdate(): void {} });
for (const size of [1, 10_000]) {
  const artifact = { artifactId: "a", parts: Array.from({ length: size }, () => ({ text: QUESTION })) };
  const body = JSON.stringify({ artifactUpdate: { taskId: "t", contextId: "c", artifact } });
  const request = (): Request =>
    new Request(origin, { method: "POST", headers: { authorization: "Bearer secret" }, body });
  await row(
    `webhook, ${size} part(s)`,
    size > 1 ? 3 : 300,
    () => hook(request()),
    "`request.json()`",
    () => request().json(),
  );
}

// Last, since the SDK's context manager slows every promise in the process.
const discard = new BatchSpanProcessor({ export: (_, done) => done({ code: 0 }), shutdown: async () => {} });
new NodeTracerProvider({ spanProcessors: [discard] }).register();
const traced = { interceptors: [tracing()] };
await row("traced call", 300, await caller("message", 1, traced), "untraced", plainCall);
const [tracedStream, plainStream] = [await caller("stream", 1000, traced), await caller("stream", 1000)];
await row("traced stream of 1,000 events", 5, tracedStream, "untraced", plainStream);
server.close();
