import type { MessageSendParams, Part } from "a2a-sdk-v03";
import { ClientFactory } from "a2a-sdk-v03/client";
import { QUESTION, type Start } from "./job.js";

const ask = (): MessageSendParams => ({
  message: { kind: "message", messageId: crypto.randomUUID(), role: "user", parts: [{ kind: "text", text: QUESTION }] },
});

/** The last official client that speaks 0.3 with no translation. */
export const start: Start = async (url, { operation }) => {
  const client = await new ClientFactory().createFromUrl(`${url}/`, ".well-known/agent-card.json");
  if (operation === "history") return async () => (await client.getTask({ id: "t1" })).history?.length ?? 0;
  return async () => {
    let [events, text] = [0, ""];
    for await (const event of client.sendMessageStream(ask())) {
      events++;
      if (operation !== "answer") continue;
      let parts: Part[] | undefined;
      if (event.kind === "artifact-update") parts = event.artifact.parts;
      else if (event.kind === "status-update") parts = event.status.message?.parts;
      for (const part of parts ?? []) if (part.kind === "text") text += part.text;
    }
    return operation === "answer" ? text.length : events;
  };
};
