import { getRequestListener } from "@hono/node-server";
import { createHonoServer } from "@mastra/deployer/server";
import { mastra, path } from "./mastra-agent.ts";

/** The server that `mastra build` deploys, which speaks 1.0 too. */
export async function start() {
  return { listener: getRequestListener((await createHonoServer(mastra)).fetch), path };
}
