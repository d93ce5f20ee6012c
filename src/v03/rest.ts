import { toBase64 } from "#base64";
import type { Part, SendMessageRequest } from "../../generated/types.js";
import { rest } from "../bindings/rest.js";
import type { BindingSettings } from "../bindings/settings.js";
import type { Batches } from "../core/batches.js";
import { type Channel, type ChannelCall, type Policy, withPolicy } from "../core/channel.js";
import { A2AError, amend, type ErrorCode } from "../core/errors.js";
import { batchesOf, itemsOf } from "../core/iterables.js";
import { isObject, type JsonObject } from "../core/json.js";
import { basePath } from "../core/origins.js";
import type { Method } from "../core/protocol.js";
import { cannotSay, checkMessage, isFile, isFilled, oldHistoryLength, oldWebhook } from "./downgrade.js";
import { fingerprinter, readFiles, type ServerFingerprint } from "./fingerprint.js";
import { replyUpgrader } from "./replies.js";
import { type Writers, write } from "./requests.js";

const notOnRest = (what: string): A2AError =>
  cannotSay(what, "Leave it out, or use JSONRPC if the card offers it.", "0.3 over HTTP+JSON");

/** A request whose route takes `fields`, and whose body must not hold them: some servers refuse an unknown field. */
const routed = (fields: object, body: object): object =>
  Object.defineProperty({ ...fields }, "toJSON", { value: () => body });

const WRITERS: Writers<ServerFingerprint> = {
  SendMessageRequest({ message, configuration = {}, metadata }, server) {
    checkMessage(message);
    const { parts, referenceTaskIds, ...same } = message;
    if (referenceTaskIds?.length) throw notOnRest("referenceTaskIds");
    const { returnImmediately, taskPushNotificationConfig: webhook, ...settings } = configuration;
    return {
      message: { ...same, content: parts.map((part, index) => oldPart(part, index, server)) },
      configuration: { ...settings, blocking: !returnImmediately, pushNotification: webhook && oldWebhook(webhook) },
      metadata,
    };
  },
  GetTaskRequest: ({ id, historyLength }) => ({ id, historyLength: oldHistoryLength(historyLength) }),
  CancelTaskRequest({ id, metadata }) {
    if (isFilled(metadata)) throw notOnRest("metadata on CancelTask");
    return routed({ id }, {});
  },
  SubscribeToTaskRequest: ({ id }) => routed({ id }, {}),
  TaskPushNotificationConfig(config) {
    // A resource name needs an id, and on JSON-RPC the servers use the task's.
    const { taskId, id: given } = config;
    const id = given || taskId;
    const named = {
      name: `tasks/${taskId}/pushNotificationConfigs/${id}`,
      pushNotificationConfig: oldWebhook({ ...config, id }),
    };
    return routed({ taskId, named }, { parent: `tasks/${taskId}`, configId: id, config: named });
  },
};

function oldPart(part: Part, index: number, server: ServerFingerprint): object {
  const { raw, url, data, filename, mediaType, metadata, ...same } = part;
  const isPython = server === "python";
  // Python's messages have these two fields. Other servers would drop them without a word.
  if (!isPython && (filename || isFilled(metadata)))
    throw notOnRest(`${filename ? "filename" : "metadata"} on a part (/message/parts/${index})`);
  const shared = { ...same, metadata: isPython ? metadata : undefined };
  if (!isFile(part)) return { ...shared, data: data && { data } };
  const fileWithBytes = raw && isPython ? toBase64(new TextEncoder().encode(raw)) : raw;
  return { ...shared, file: { fileWithBytes, fileWithUri: url, mimeType: mediaType, name: filename || undefined } };
}

function dependsOnServer({ raw, filename, metadata }: Part): boolean {
  return Boolean(raw || filename) || isFilled(metadata);
}

function oldRoute(method: Method): Method {
  if (method.response === "AgentCard") return { ...method, path: "/card" };
  // 0.3's protobuf has only GET for a subscription, so that is tried first.
  return method.verbs.length > 1
    ? { ...method, verbs: ["GET", ...method.verbs.filter((verb) => verb !== "GET")] }
    : method;
}

/** The 0.3 servers want the whole request as the body. The specification, and the 1.x servers, want only its config. */
const eitherWebhookBody: Policy = (call, attempt) => {
  const { taskId, named }: JsonObject = { ...call.request };
  if (!isObject(named)) return attempt(call);
  return attempt(call).catch((error: unknown) => {
    if (!(error instanceof A2AError) || error.code !== "INVALID_PARAMS") throw error;
    return attempt({ ...call, request: routed({ taskId }, named) }).catch((later: unknown) => {
      const isAnother = later instanceof A2AError && later.code === error.code;
      throw isAnother
        ? amend(error, { message: `${error.message} With the other form of body: ${later.message}` })
        : later;
    });
  });
};

/** Python's errors have no code, but these statuses each stand for one. */
function codeForStatus(status: number, { name }: Method): ErrorCode | undefined {
  if (status === 409 && name === "CancelTask") return "TASK_NOT_CANCELABLE";
  return status === 415 ? "CONTENT_TYPE_NOT_SUPPORTED" : undefined;
}

export function oldRest(given: BindingSettings): Channel {
  const url = new URL(given.url);
  url.pathname = `${basePath(url)}/v1`;
  const settings = { ...given, url, codeForStatus };
  const fingerprint = fingerprinter(settings);
  const wire = withPolicy(withPolicy(rest(settings), eitherWebhookBody), async (call, attempt) => {
    const { method, request } = call;
    const { message }: Partial<SendMessageRequest> = request;
    const server = message?.parts.some(dependsOnServer) ? await fingerprint(call, false) : "unknown";
    return attempt({ ...call, method: oldRoute(method), request: write(WRITERS, method, request, server) });
  });

  async function read(call: ChannelCall, payload: unknown): Promise<unknown> {
    const files: JsonObject[] = [];
    const upgraded = replyUpgrader(call, settings.protocol)(payload, { isProtobuf: true, files });
    if (files.length > 0) await readFiles(files, () => fingerprint(call, true));
    return upgraded;
  }

  // Reading a file may take requests of its own, so events are read one at a time.
  async function* readEach(call: ChannelCall, events: Batches): AsyncGenerator<unknown> {
    for await (const payload of itemsOf(() => events)) yield read(call, payload);
  }

  return {
    unary: async (call) => read(call, await wire.unary(call)),
    async stream(call): Promise<Batches> {
      const events = await wire.stream(call);
      const upgraded = await batchesOf(readEach(call, events), undefined);
      return { take: (wake) => upgraded.take(wake), close: () => events.close() };
    },
  };
}
