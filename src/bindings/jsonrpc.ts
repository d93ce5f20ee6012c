import type { Channel } from "../core/channel.js";
import { A2AError, quote } from "../core/errors.js";
import { isObject } from "../core/json.js";
import type { Method } from "../core/protocol.js";
import { overHttp } from "./over-http.js";
import type { BindingSettings } from "./settings.js";

export function jsonRpc(settings: BindingSettings, wireName = ({ name }: Method): string => name): Channel {
  const path = settings.url.pathname + settings.url.search;
  let lastId = 0;
  return overHttp(settings, ({ method, request }) => {
    const id = ++lastId;
    const body = JSON.stringify({ jsonrpc: "2.0", id, method: wireName(method), params: request });
    return { verb: "POST", path, body, unwrap: (reply) => resultOf(reply, id, method) };
  });
}

function resultOf(reply: unknown, id: number, method: Method): unknown {
  if (!isObject(reply) || (reply.result === undefined && method.response)) {
    throw new A2AError(
      "INVALID_RESPONSE",
      `The reply to ${method.name} has no JSON-RPC result. Check that the endpoint speaks JSON-RPC.`,
    );
  }
  if (reply.id === id || reply.id === String(id) || (reply.id === undefined && !method.response)) return reply.result;
  throw new A2AError(
    "INVALID_RESPONSE",
    `The reply to ${method.name} has the id ${quote(reply.id)}, but the request had the id ${id}.`,
  );
}
