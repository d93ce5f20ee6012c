import { BaseLlm, FunctionTool, LlmAgent, toA2a } from "@google/adk";
import { z } from "zod";
import { script, TOOL } from "./script.ts";

/** Streams as ADK's Gemini model does: each piece as a partial response, then their sum as a whole one. */
class ScriptedModel extends BaseLlm {
  async *generateContentAsync({ contents }) {
    const asked = contents
      .filter(({ role, parts }) => role === "user" && parts[0].text)
      .map(({ parts }) => parts[0].text);
    const respond = (parts, partial) => ({ content: { role: "model", parts }, partial });
    let whole: { text: string; thought?: true } | undefined;
    let call: object | undefined;
    for await (const step of script({ asked, hasToolResult: "functionResponse" in contents.at(-1).parts[0] })) {
      if ("call" in step) {
        call = { functionCall: { id: step.call.id, name: TOOL.name, args: step.call.input } };
        continue;
      }
      const part = "text" in step ? { text: step.text } : { text: step.reasoning, thought: true as const };
      whole = { ...part, text: (whole?.text ?? "") + part.text };
      yield respond([part], true);
    }
    yield respond([whole], false);
    if (call) yield respond([call], false);
  }
}

export async function start(origin: URL) {
  const tool = new FunctionTool({
    name: TOOL.name,
    description: TOOL.description,
    parameters: z.object({ city: z.string() }),
    execute: () => TOOL.result,
  });
  const model = new ScriptedModel({ model: "scripted" });
  const agent = new LlmAgent({ name: "weather", description: "Tells the weather.", model, tools: [tool] });
  const listener = await toA2a(agent, { host: origin.hostname, port: Number(origin.port), allowUnauthenticated: true });
  return { listener, path: "/" };
}
