// A chat page for any A2A agent. Start it with `npm run example:chat`, or `npm run example:chat -- <agent's URL>`.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { build } from "esbuild";
import { Hono } from "hono";
import { lazyAgent } from "typed-a2a";
import { chatHandler } from "typed-a2a/ai";
import { demoCard, demoScript, mockAgent } from "typed-a2a/testing";

const url = process.argv[2] ?? (await mockAgent(demoScript, { card: demoCard })).url;

const chat = chatHandler({
  agent: lazyAgent(url, { auth: process.env.AGENT_TOKEN }),
  // A real application reads its session here.
  user: () => ({ id: "local" }),
  onError(error): string {
    console.error(error);
    return "The agent could not answer. The server's log says why.";
  },
});

const app = new Hono();
app.post("/api/chat", ({ req }) => chat.POST(req.raw));
app.get("/api/chat/:id/stream", ({ req }) => chat.GET(req.raw));
app.delete("/api/chat/:id", ({ req }) => chat.DELETE(req.raw));

// The handler keeps only the current turn. A real application keeps the transcript in its database, under the user.
// Each message is saved by itself, so that two tabs cannot erase each other's.
const transcripts = new Map<string, Map<string, unknown>>();
app.get("/api/transcript/:id", ({ req, json }) => json([...(transcripts.get(req.param("id"))?.values() ?? [])]));
app.put("/api/transcript/:id/:messageId", async ({ req, body }) => {
  const { id, messageId } = req.param();
  const entry: unknown = await req.json();
  transcripts.set(id, (transcripts.get(id) ?? new Map()).set(messageId, entry));
  return body(null, 204);
});

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const { outputFiles } = await build({ entryPoints: [here("page.ts")], bundle: true, format: "esm", write: false });
app.get("/", (context) => context.html(readFileSync(here("index.html"), "utf8")));
app.get("/page.js", (context) => context.body(outputFiles[0]?.text ?? "", 200, { "content-type": "text/javascript" }));

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT ?? 3000) }, ({ port }) =>
  console.log(`Open http://127.0.0.1:${port} to chat with the agent at ${url}`),
);
