import { FunctionTool, InMemoryRunner, LlmAgent, toA2a } from "@google/adk";
import { z } from "zod";
import { ScriptedModel } from "./adk-model.ts";
import { GUARDED_TOOL, TOOL } from "./script.ts";

/** ADK ignores an approval that comes over A2A unless the run allows it, and `toA2a` has no option for that. */
class ApprovableRunner extends InMemoryRunner {
  runAsync(run) {
    return super.runAsync({ ...run, runConfig: { ...run.runConfig, allowRemoteToolConfirmation: true } });
  }
}

function toolOf({ name, description, result }, requireConfirmation) {
  const parameters = z.object({ city: z.string() });
  return new FunctionTool({ name, description, parameters, requireConfirmation, execute: () => result });
}

export async function start(origin: URL) {
  const agent = new LlmAgent({
    name: "weather",
    description: "Tells the weather.",
    model: new ScriptedModel({ model: "scripted" }),
    tools: [toolOf(TOOL, false), toolOf(GUARDED_TOOL, true)],
  });
  const listener = await toA2a(agent, {
    host: origin.hostname,
    port: Number(origin.port),
    allowUnauthenticated: true,
    runner: new ApprovableRunner({ agent, appName: agent.name }),
  });
  return { listener, path: "/" };
}
