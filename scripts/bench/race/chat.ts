import type { Agent } from "typed-a2a";
import { chatHandler, toUIMessageStream } from "typed-a2a/ai";
import { type Attempt, QUESTION } from "./job.js";

/** Gives the length of the text in the chunks. */
export function ui(agent: Agent): Attempt {
  return async () => {
    let length = 0;
    const reader = toUIMessageStream(agent.stream(QUESTION)).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read())
      if (next.value.type === "text-delta") length += next.value.delta.length;
    return length;
  };
}

/** Each call starts a chat and reads its response. The browser would parse that, so only the first call does. */
export async function chat(agent: Agent): Promise<Attempt> {
  const { POST } = chatHandler({ agent, user: () => ({ id: "bench" }) });
  async function post(): Promise<string> {
    const messages = [{ id: crypto.randomUUID(), role: "user", parts: [{ type: "text", text: QUESTION }] }];
    const body = JSON.stringify({ id: crypto.randomUUID(), messages, trigger: "submit-message" });
    const chunks = await (await POST(new Request("http://localhost/chat", { method: "POST", body }))).text();
    if (!chunks.includes('"type":"finish"') || chunks.includes('"type":"error"')) throw new Error("The chat failed");
    return chunks;
  }
  const deltas = [...(await post()).matchAll(/^data: (\{"type":"text-delta".*)/gm)];
  const length = deltas.reduce((sum, [, json = ""]) => sum + JSON.parse(json).delta.length, 0);
  return () => post().then(() => length);
}
