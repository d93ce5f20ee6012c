import { connect, filePart, type Part, partBytes, type Run, type SendMessageRequest } from "typed-a2a";
import { type Attempt, fileBytes, type Operation, QUESTION, type Start } from "./job.js";

const ask = (part: Part): SendMessageRequest => ({
  message: { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [part] },
});

async function count(items: AsyncIterable<unknown>): Promise<number> {
  let total = 0;
  for await (const _ of items) total++;
  return total;
}

/** Reads every update and then the result, and gives the size of the answer. */
async function follow(run: Run): Promise<number> {
  await count(run);
  const { ok, text, parts } = await run.result();
  if (!ok) throw new Error("The run did not complete");
  return text.length + parts.length;
}

export const start: Start = async (url, { operation, size, form }, style) => {
  const agent = await connect(url, { statusTokens: form === "statuses" });
  if (style === "send" && operation === "answer") return async () => (await agent.send(QUESTION)).text.length;
  if (style === "send") return async () => (await agent.send(QUESTION)).parts.length + (operation === "stream" ? 2 : 0);
  if (style === "stream") return () => count(agent.stream(QUESTION));
  if (style === "textStream") return async () => (await count(agent.stream(QUESTION).textStream)) + 2;
  if (style === "ui" || style === "chat") return (await import("./chat.js"))[style](agent);
  if (style === "follow") return () => follow(agent.stream(QUESTION));
  const file = fileBytes(operation === "upload" ? size : 0);
  const attempts: Record<Operation, Attempt> = {
    message: async () => (await agent.sendMessage(ask({ text: QUESTION }))).task?.history?.length ?? 0,
    upload: async () => (await agent.sendMessage(ask(filePart(file)))).task?.history?.length ?? 0,
    stream: () => count(agent.sendStreamingMessage(ask({ text: QUESTION }))),
    async answer(): Promise<number> {
      let text = "";
      for await (const piece of agent.stream(QUESTION).textStream) text += piece;
      return text.length;
    },
    history: async () => (await agent.getTask({ id: "t1" })).history?.length ?? 0,
    page: async () => (await agent.listTasks({ pageSize: 100 })).tasks.length,
    download: async () => partBytes((await agent.getTask({ id: "t1" })).artifacts?.[0]?.parts[0] ?? { raw: "" }).length,
  };
  return attempts[operation];
};
