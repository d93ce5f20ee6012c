import { LlmAgent, ParallelAgent, toA2a } from "@google/adk";
import { ScriptedModel } from "./adk-model.ts";
import { BRANCHES } from "./script.ts";

/** Two agents that write at once, so that the chunks of their artifacts take turns. */
export async function start(origin: URL) {
  const subAgents = Object.entries(BRANCHES).map(([name, text]) => {
    const model = new ScriptedModel({ model: "scripted" });
    const beforeModelCallback = ({ request }) => {
      request.contents = [{ role: "user", parts: [{ text: `say ${text}` }] }];
    };
    return new LlmAgent({ name, description: name, model, beforeModelCallback });
  });
  const agent = new ParallelAgent({ name: "planner", description: "Plans a trip.", subAgents });
  const listener = await toA2a(agent, { host: origin.hostname, port: Number(origin.port), allowUnauthenticated: true });
  return { listener, path: "/" };
}
