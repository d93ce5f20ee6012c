import { getRequestListener } from "@hono/node-server";
import { MastraServer } from "@mastra/hono";
import { InMemoryTaskStore } from "@mastra/server/a2a/store";
import { Hono } from "hono";
import { mastra, path } from "./mastra-agent.ts";

/** Mastra inside an app of one's own, which speaks only 0.3. */
export async function start() {
  const app = new Hono();
  await new MastraServer({ app, mastra, taskStore: new InMemoryTaskStore() }).init();
  return { listener: getRequestListener(app.fetch), path };
}
