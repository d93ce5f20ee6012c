import { getRequestListener } from "@hono/node-server";
import { A2AServer } from "@voltagent/a2a-server";
import { Agent, createTool, VoltAgent } from "@voltagent/core";
import { createVoltAgentApp } from "@voltagent/server-hono";
import { z } from "zod";
import { model } from "./ai-model.ts";
import { TOOL } from "./script.ts";

export async function start() {
  const tool = createTool({
    name: TOOL.name,
    description: TOOL.description,
    parameters: z.object({ city: z.string() }),
    execute: async () => TOOL.result,
  });
  const weather = new Agent({
    id: "weather",
    name: "weather",
    instructions: "Tells the weather.",
    model,
    tools: [tool],
  });
  const created = Promise.withResolvers();
  new VoltAgent({
    agents: { weather },
    a2aServers: { weather: new A2AServer({ id: "weather", name: "weather", version: "1.0.0" }) },
    checkDependencies: false,
    // Its own `honoServer` serves the same app, but tries ports on every interface.
    server: (deps) => ({
      start: async () => created.resolve(createVoltAgentApp(deps)),
      stop: async () => {},
      isRunning: () => false,
    }),
  });
  const { app } = await created.promise;
  const serve = getRequestListener(app.fetch);
  // VoltAgent remembers a conversation only for a named user, whom it takes from the query.
  const listener = (request, response) => {
    request.url += `?${new URLSearchParams({ context: '{"userId":"tester"}' })}`;
    serve(request, response);
  };
  return { listener, path: "/.well-known/weather/agent-card.json" };
}
