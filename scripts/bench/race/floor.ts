import { StringDecoder } from "node:string_decoder";
import type { Artifact, ListTasksResponse, SendMessageResponse, StreamResponse, Task, TaskStatus } from "typed-a2a";
import Pool from "undici/lib/dispatcher/pool.js";
import { type Attempt, fileBytes, type Operation, QUESTION, type Start } from "./job.js";

/** 0.3 has an event's fields at the top. */
type Update = { artifact?: Artifact; status?: TaskStatus };

/** Bare undici dispatch and JSON.parse, with no checks, limits or errors. */
export const start: Start = async (url, { binding, operation, size }) => {
  const { origin, pathname } = new URL(url);
  const pool = new Pool(origin);
  const headers = { "content-type": "application/json", "a2a-version": "1.0" };
  const isRpc = binding === "JSONRPC";

  function exchange(path: string, params: object | undefined, onData: (chunk: Buffer) => void): Promise<void> {
    const body = params && JSON.stringify(isRpc ? { jsonrpc: "2.0", id: 1, method: "Method", params } : params);
    return new Promise((resolve, reject) => {
      pool.dispatch(
        { method: body ? "POST" : "GET", path, headers, body },
        {
          onRequestStart() {},
          onResponseStart() {},
          onResponseData: (_, chunk) => onData(chunk),
          onResponseEnd: () => resolve(),
          onResponseError: (_, error) => reject(error),
        },
      );
    });
  }

  async function call<Reply>(params: object | undefined = isRpc ? { id: "t1" } : undefined): Promise<Reply> {
    const chunks: Buffer[] = [];
    await exchange(pathname, params, (chunk) => chunks.push(chunk));
    const reply = JSON.parse(Buffer.concat(chunks).toString());
    return isRpc ? reply.result : reply;
  }

  await exchange(`${pathname}/.well-known/agent-card.json`, undefined, (card) => JSON.parse(card.toString()));
  const ask = (part: object): object => ({
    message: { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [part] },
  });

  function stream(onEvent: (event: { result: StreamResponse & Update }) => void): Promise<void> {
    const decoder = new StringDecoder();
    let rest = "";
    return exchange(pathname, ask({ text: QUESTION }), (chunk) => {
      const events = (rest + decoder.write(chunk)).split("\n\n");
      rest = events.pop() ?? "";
      for (const event of events) onEvent(JSON.parse(event.slice(6)));
    });
  }

  const file = fileBytes(operation === "upload" ? size : 0);
  const attempts: Record<Operation, Attempt> = {
    message: async () => (await call<SendMessageResponse>(ask({ text: QUESTION }))).task?.history?.length ?? 0,
    upload: async () =>
      (await call<SendMessageResponse>(ask({ raw: file.toString("base64") }))).task?.history?.length ?? 0,
    async stream(): Promise<number> {
      let total = 0;
      await stream(() => total++);
      return total;
    },
    async answer(): Promise<number> {
      let text = "";
      await stream(({ result }) => {
        const update: Update = result.artifactUpdate ?? result.statusUpdate ?? result;
        text += (update.artifact ?? update.status?.message)?.parts[0]?.text ?? "";
      });
      return text.length;
    },
    history: async () => (await call<Task>()).history?.length ?? 0,
    page: async () => (await call<ListTasksResponse>()).tasks.length,
    download: async () => Buffer.from((await call<Task>()).artifacts?.[0]?.parts[0]?.raw ?? "", "base64").length,
  };
  return attempts[operation];
};
