import { BaseLlm } from "@google/adk";
import { script } from "./script.ts";

/** Streams as ADK's Gemini model does: each piece as a partial response, then their sum as a whole one. */
export class ScriptedModel extends BaseLlm {
  async *generateContentAsync({ contents }) {
    const asked = contents
      .filter(({ role, parts }) => role === "user" && parts[0].text)
      .map(({ parts }) => parts[0].text);
    const { parts: last } = contents.at(-1);
    const respond = (parts, partial) => ({ content: { role: "model", parts }, partial });
    let whole: { text: string; thought?: true } | undefined;
    const calls = [];
    for await (const step of script({ asked, toolResult: last[0].functionResponse && last })) {
      if ("call" in step) {
        calls.push({ functionCall: { id: step.call.id, name: step.call.name, args: step.call.input } });
        continue;
      }
      const part = "text" in step ? { text: step.text } : { text: step.reasoning, thought: true as const };
      whole = { ...part, text: (whole?.text ?? "") + part.text };
      yield respond([part], true);
    }
    if (whole) yield respond([whole], false);
    if (calls.length > 0) yield respond(calls, false);
  }
}
