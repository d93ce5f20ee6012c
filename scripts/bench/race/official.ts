import {
  type Part,
  Role,
  type SendMessageRequest,
  type SendMessageResult,
  type StreamResponse,
  TaskState,
} from "@a2a-js/sdk";
import { type Client, ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from "@a2a-js/sdk/client";
import { type Attempt, fileBytes, type Operation, QUESTION, type Start } from "./job.js";

function ask(content: Part["content"]): SendMessageRequest {
  const parts = [{ content, metadata: undefined, filename: "", mediaType: "" }];
  const message = {
    messageId: crypto.randomUUID(),
    role: Role.ROLE_USER,
    parts,
    contextId: "",
    taskId: "",
    metadata: undefined,
    extensions: [],
    referenceTaskIds: [],
  };
  return { tenant: "", message, configuration: undefined, metadata: undefined };
}

const turns = (result: SendMessageResult): number => ("history" in result ? result.history.length : 0);

function textIn({ payload }: StreamResponse): string {
  let parts: Part[] | undefined;
  if (payload?.$case === "artifactUpdate") parts = payload.value.artifact?.parts;
  else if (payload?.$case === "statusUpdate") parts = payload.value.status?.message?.parts;
  else if (payload?.$case === "task") parts = payload.value.artifacts[0]?.parts;
  let text = "";
  for (const { content } of parts ?? []) if (content?.$case === "text") text += content.value;
  return text;
}

/** Reads an answer whose stream is cut, by subscribing to its task. The subscription starts with the task so far. */
async function pickUp(client: Client): Promise<number> {
  let [id, text] = ["", ""];
  try {
    for await (const { payload } of client.sendMessageStream(ask({ $case: "text", value: QUESTION })))
      if (payload?.$case === "task") id = payload.value.id;
  } catch {
    for await (const event of client.resubscribeTask({ tenant: "", id })) text += textIn(event);
  }
  return text.length;
}

export const start: Start = async (url, { binding, operation, size }, style) => {
  const transports =
    binding === "GRPC"
      ? [new (await import("@a2a-js/sdk/client/grpc")).GrpcTransportFactory()]
      : [new JsonRpcTransportFactory(), new RestTransportFactory()];
  const client = await new ClientFactory({ transports }).createFromUrl(`${url}/`);
  if (style === "pickUp") return () => pickUp(client);
  const file = fileBytes(operation === "upload" ? size : 0);
  const page = {
    tenant: "",
    contextId: "",
    status: TaskState.TASK_STATE_UNSPECIFIED,
    pageSize: 100,
    pageToken: "",
    statusTimestampAfter: undefined,
  };
  const attempts: Record<Operation, Attempt> = {
    message: async () => turns(await client.sendMessage(ask({ $case: "text", value: QUESTION }))),
    upload: async () => turns(await client.sendMessage(ask({ $case: "raw", value: file }))),
    async stream(): Promise<number> {
      let total = 0;
      for await (const _ of client.sendMessageStream(ask({ $case: "text", value: QUESTION }))) total++;
      return total;
    },
    async answer(): Promise<number> {
      let text = "";
      for await (const event of client.sendMessageStream(ask({ $case: "text", value: QUESTION })))
        text += textIn(event);
      return text.length;
    },
    history: async () => (await client.getTask({ tenant: "", id: "t1" })).history.length,
    page: async () => (await client.listTasks(page)).tasks.length,
    async download(): Promise<number> {
      const content = (await client.getTask({ tenant: "", id: "t1" })).artifacts[0]?.parts[0]?.content;
      return content?.$case === "raw" ? content.value.length : 0;
    },
  };
  return attempts[operation];
};
