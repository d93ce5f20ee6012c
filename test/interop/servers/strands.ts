import { Agent, Model, tool } from "@strands-agents/sdk";
import { A2AExpressServer } from "@strands-agents/sdk/a2a/express";
import express from "express";
import { z } from "zod";
import { script, TOOL } from "./script.ts";

const delta = (delta) => ({ type: "modelContentBlockDeltaEvent", delta });

class ScriptedModel extends Model {
  updateConfig() {}

  getConfig() {
    return { modelId: "scripted" };
  }

  async *stream(messages) {
    const asked = messages
      .filter(({ role, content }) => role === "user" && content[0].type === "textBlock")
      .map(({ content }) => content[0].text);
    let stopReason = "endTurn";
    yield { type: "modelMessageStartEvent", role: "assistant" };
    yield { type: "modelContentBlockStartEvent" };
    const toolResult = messages.at(-1).content.find(({ type }) => type === "toolResultBlock");
    for await (const step of script({ asked, toolResult })) {
      if ("text" in step) yield delta({ type: "textDelta", text: step.text });
      else if ("reasoning" in step) yield delta({ type: "reasoningContentDelta", text: step.reasoning });
      else {
        stopReason = "toolUse";
        yield { type: "modelContentBlockStopEvent" };
        yield {
          type: "modelContentBlockStartEvent",
          start: { type: "toolUseStart", name: step.call.name, toolUseId: step.call.id },
        };
        yield delta({ type: "toolUseInputDelta", input: JSON.stringify(step.call.input) });
      }
    }
    yield { type: "modelContentBlockStopEvent" };
    yield { type: "modelMessageStopEvent", stopReason };
  }
}

export async function start(origin: URL) {
  const weather = tool({
    name: TOOL.name,
    description: TOOL.description,
    inputSchema: z.object({ city: z.string() }),
    callback: () => TOOL.result,
  });
  const server = new A2AExpressServer({
    name: "weather",
    description: "Tells the weather.",
    httpUrl: origin.origin,
    agentFactory: () => new Agent({ model: new ScriptedModel(), tools: [weather], printer: false }),
  });
  return { listener: express().use(server.createMiddleware()), path: "/" };
}
