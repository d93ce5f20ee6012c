import { MockLanguageModelV3 } from "ai/test";
import { type Prompt, script } from "./script.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finishReason = (hasCall) => ({ unified: hasCall ? "tool-calls" : "stop", raw: undefined });
const toolCall = ({ id, name, input }) => ({
  type: "tool-call",
  toolCallId: id,
  toolName: name,
  input: JSON.stringify(input),
});

function read(messages): Prompt {
  return {
    asked: messages.filter(({ role }) => role === "user").map(({ content }) => content[0].text),
    toolResult: messages.at(-1).role === "tool" ? messages.at(-1).content : undefined,
  };
}

async function* streamParts(prompt: Prompt) {
  yield { type: "stream-start", warnings: [] };
  const id = crypto.randomUUID();
  let kind: string | undefined;
  let call: object | undefined;
  for await (const step of script(prompt)) {
    if ("call" in step) {
      call = toolCall(step.call);
      continue;
    }
    const [[type, delta]] = Object.entries(step);
    if (!kind) yield { type: `${type}-start`, id };
    kind = type;
    yield { type: `${type}-delta`, id, delta };
  }
  yield { type: `${kind}-end`, id };
  if (call) yield call;
  yield { type: "finish", finishReason: finishReason(call), usage };
}

/** The script as a model of the AI SDK, which Mastra and VoltAgent both take. */
export const model = new MockLanguageModelV3({
  doStream: async ({ prompt }) => ({ stream: ReadableStream.from(streamParts(read(prompt))) }),
  async doGenerate({ prompt }) {
    const steps = await Array.fromAsync(script(read(prompt)));
    const said = ["reasoning", "text"].map((type) => ({ type, text: steps.map((step) => step[type] ?? "").join("") }));
    const calls = steps.filter((step) => "call" in step).map(({ call }) => toolCall(call));
    const content = [...said.filter(({ text }) => text), ...calls];
    return { content, finishReason: finishReason(calls.length > 0), usage, warnings: [] };
  },
});
