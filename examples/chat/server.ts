// A chat page for any A2A agent. Start it with `npm run example:chat`, or `npm run example:chat -- <agent's URL>`.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { consumeStream, createUIMessageStreamResponse, type UIMessage } from "ai";
import { build } from "esbuild";
import { Hono } from "hono";
import { connect, type Run } from "typed-a2a";
import {
  type AgentChunk,
  type AgentDataParts,
  type AgentMetadata,
  fromUIMessage,
  toUIMessageStream,
} from "typed-a2a/ai";
import { demoCard, demoScript, mockAgent } from "typed-a2a/testing";

export type AgentMessage = UIMessage<AgentMetadata, AgentDataParts>;

/** A chat's messages up to the user's last one, and the agent's answer to that. */
interface Turn {
  messages: AgentMessage[];
  run: Run;
  answer: ReadableStream<AgentChunk>;
}

const url = process.argv[2] ?? (await mockAgent(demoScript, { card: demoCard })).url;
const agent = await connect(url, { auth: process.env.AGENT_TOKEN });
// A real application keeps these in its database, under the user who is signed in.
const turns = new Map<string, Turn>();

/** The whole answer from its start, and then live. */
function replay(turn: Turn): ReadableStream<AgentChunk> {
  const [kept, copy] = turn.answer.tee();
  turn.answer = kept;
  return copy;
}

function onError(error: unknown): string {
  console.error(error);
  return "The agent could not answer. The server's log says why.";
}

const app = new Hono();

app.post("/api/chat", async ({ req }) => {
  const { id, messages } = await req.json<{ id: string; messages: AgentMessage[] }>();
  const next = messages.findLast(({ metadata }) => metadata)?.metadata?.next;
  const run = agent.stream(fromUIMessage(messages.at(-1)), { contextId: next?.contextId, taskId: next?.taskId });
  const turn = { messages, run, answer: toUIMessageStream(run, { onError }) };
  turns.set(id, turn);
  // The server reads to the end even if the page goes away, since some agents cancel a task that nobody follows.
  void consumeStream({ stream: replay(turn) });
  return createUIMessageStreamResponse({ stream: replay(turn) });
});

app.get("/api/chat/:id", (context) => context.json(turns.get(context.req.param("id"))?.messages ?? []));

app.get("/api/chat/:id/stream", (context) => {
  const turn = turns.get(context.req.param("id"));
  return turn ? createUIMessageStreamResponse({ stream: replay(turn) }) : context.body(null, 204);
});

app.post("/api/chat/:id/stop", async (context) => {
  await turns.get(context.req.param("id"))?.run.cancel();
  return context.body(null, 204);
});

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const { outputFiles } = await build({ entryPoints: [here("page.ts")], bundle: true, format: "esm", write: false });
app.get("/", (context) => context.html(readFileSync(here("index.html"), "utf8")));
app.get("/page.js", (context) => context.body(outputFiles[0]?.text ?? "", 200, { "content-type": "text/javascript" }));

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT ?? 3000) }, ({ port }) =>
  console.log(`Open http://127.0.0.1:${port} to chat with the agent at ${url}`),
);
