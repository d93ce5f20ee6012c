import { generateText, type LanguageModel, type Tool, tool as typed } from "ai";
import * as ai7 from "ai-v7";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import type { Agent } from "../../src/index.js";
import { mockAgent } from "../../src/testing/index.js";
import { agentTool, remoteAgent, type ToolInput } from "../../src/tools/index.js";

declare const agent: Agent;
declare const model: LanguageModel;

const travel = agentTool(agent, { name: "travel" });
const node = remoteAgent({ name: "price", url: "agent.example.com", output: z.object({ total: z.number() }) });

expectTypeOf(travel).toExtend<Tool<ToolInput, string>>();
await generateText({ model, prompt: "", tools: { [travel.name]: travel, price: node.asTool(), again: typed(travel) } });

declare const model7: ai7.LanguageModel;
await ai7.generateText({ model: model7, prompt: "", tools: { [travel.name]: travel } });
await ai7.generateText({ model: model7, prompt: "", tools: { price: node.asTool(), again: ai7.tool(travel) } });
expectTypeOf(travel).toExtend<{ id: string }>();
agentTool(agent, { name: "travel", approve: async ({ tool }) => tool === "search" });

const answer = await node({ city: "Lisbon" });
if (answer.done) expectTypeOf(answer.output.total).toBeNumber();
// @ts-expect-error: a question's output is not the schema's
answer.output.total;
await node("In May", answer);

await mockAgent(async ({ text }) => (text ? { data: { text } } : { ask: "What?" }));
await mockAgent(function* () {
  yield "a";
  yield { cut: true };
  return { error: "INTERNAL_ERROR" };
});
await mockAgent(async function* () {
  yield { delayMs: 1 };
});
// @ts-expect-error: no such step
await mockAgent(() => ({ aks: "What?" }));
