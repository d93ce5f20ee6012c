import { type Channel, type ChannelCall, mapPayloads, withPolicy } from "../core/channel.js";
import { A2AError, quote } from "../core/errors.js";
import { EXTENSIONS_HEADER } from "../core/headers.js";
import { isObject, type JsonObject } from "../core/json.js";
import type { Protocol } from "../core/protocol.js";
import { cannotSay } from "./downgrade.js";

const OLD_EXTENSIONS_HEADER = "x-a2a-extensions";

/** What both bindings of 0.3 need, around one that writes 0.3's requests and gives replies in their 1.0 shape. */
export function translate(binding: Channel, protocol: Protocol): Channel {
  const writing = withPolicy(binding, async (call, attempt) => attempt(forOldAgent(call)));
  const channel = mapPayloads(writing, ({ method, request }) => {
    const isTask = method.response === "Task";
    let task: JsonObject | undefined;
    return (payload) => {
      if (!isObject(payload)) return payload;
      trimHistory(isTask ? payload : payload.task, request);
      if (isObject(payload.task)) task = payload.task;
      else if (task) claimFailure(payload.statusUpdate, task);
      return payload;
    };
  });

  function unary(call: ChannelCall): Promise<unknown> {
    const reply = channel.unary(call);
    return call.method.name === "GetTaskPushNotificationConfig" ? reply.then((given) => askedFor(given, call)) : reply;
  }

  /** Python answers with a task's first webhook, whichever was asked for. */
  async function askedFor(reply: unknown, call: ChannelCall): Promise<unknown> {
    const { id, taskId }: JsonObject = { ...call.request };
    const method = protocol.methods.ListTaskPushNotificationConfigs;
    if (!isObject(reply) || !reply.id || reply.id === id || !method) return reply;
    const listing = { ...call, method, request: { taskId } };
    const list = await unary(listing).catch((cause: unknown) => {
      const message = `The agent gave the webhook ${quote(reply.id)} when asked for ${quote(id)}, and did not list the others.`;
      throw new A2AError("INVALID_RESPONSE", message, { cause });
    });
    const configs: unknown[] = isObject(list) && Array.isArray(list.configs) ? list.configs : [];
    const found = configs.find((config) => isObject(config) && config.id === id);
    if (found) return found;
    throw new A2AError("TASK_NOT_FOUND", `The task ${quote(taskId)} has no webhook ${quote(id)}.`);
  }

  return { unary, stream: channel.stream };
}

function forOldAgent(call: ChannelCall): ChannelCall {
  const { method, request } = call;
  if (!method.v03) throw cannotSay(method.name, "Keep the ids of your tasks, and read each with getTask.");
  if ("tenant" in request && request.tenant) throw cannotSay("tenant");
  if (!call.headers[EXTENSIONS_HEADER]) return call;
  const { [EXTENSIONS_HEADER]: extensions = "", ...headers } = call.headers;
  return { ...call, headers: { ...headers, [OLD_EXTENSIONS_HEADER]: extensions } };
}

/** 0.3 servers take a length of 0 for no limit, and some ignore any length on a send. */
function trimHistory(task: unknown, request: object): void {
  if (!isObject(task) || !Array.isArray(task.history)) return;
  const { configuration, historyLength }: JsonObject = { ...request };
  const length = isObject(configuration) ? configuration.historyLength : historyLength;
  if (typeof length !== "number" || task.history.length === 0) return;
  if (length === 0) delete task.history;
  else task.history = task.history.slice(-length);
}

/** When an agent throws on a new task, the JavaScript server reports the failure under an id that it makes up. */
function claimFailure(update: unknown, { id, contextId }: JsonObject): void {
  if (!isObject(update) || update.contextId !== contextId || !isObject(update.status)) return;
  if (update.status.state === "TASK_STATE_FAILED") update.taskId = id;
}
