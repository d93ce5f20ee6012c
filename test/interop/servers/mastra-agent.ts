import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { MockMemory } from "@mastra/core/memory";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import { model } from "./ai-model.ts";
import { TOOL } from "./script.ts";

const tool = createTool({
  id: TOOL.name,
  description: TOOL.description,
  inputSchema: z.object({ city: z.string() }),
  execute: async () => TOOL.result,
});
const weather = new Agent({
  id: "weather",
  name: "weather",
  instructions: "Tells the weather.",
  model,
  tools: { [TOOL.name]: tool },
  memory: new MockMemory(),
});

export const mastra = new Mastra({ agents: { weather } });
export const path = "/api/.well-known/weather/agent-card.json";
