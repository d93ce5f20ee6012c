import { type Batches, mapBatches, opened } from "../core/batches.js";
import type { Channel, ChannelCall } from "../core/channel.js";
import { readText } from "../http/body.js";
import { ACCEPT_JSON, type HttpResponse, isSuccess } from "../http/engine.js";
import { readEvents } from "../http/read-events.js";
import { decode, refusedBy } from "./decode.js";
import type { BindingSettings } from "./settings.js";

/** One call as a binding writes it. */
export interface Encoded {
  verb: string;
  path: string;
  body?: string | undefined;
  /** The fields that are in the query. */
  queryFields?: object | undefined;
  /** Takes the payload out of one reply or event. */
  unwrap(reply: unknown): unknown;
}

/** What JSON-RPC and HTTP+JSON share: JSON out, and JSON, events or an error back. */
export function overHttp(settings: BindingSettings, encode: (call: ChannelCall) => Encoded): Channel {
  const { http } = settings;
  const { origin } = settings.url;

  function send(call: ChannelCall, { verb, path, body, queryFields }: Encoded): Promise<HttpResponse> {
    const { query, signal, onResponse } = call;
    const accept = call.method.stream ? "text/event-stream" : ACCEPT_JSON;
    const own = body === undefined ? { accept } : { accept, "content-type": "application/json" };
    const headers: Record<string, string> = Object.assign(own, call.headers);
    return http.send({ method: verb, origin, path, headers, body, query, queryFields, signal, onResponse });
  }

  async function unary(call: ChannelCall): Promise<unknown> {
    const encoded = encode(call);
    const response = await send(call, encoded);
    if (!isSuccess(response)) throw await refusedBy(settings, call.method, response);
    const data = await readText(response, http.limits, "responseBytes");
    if (!call.method.response && data.trim() === "") return undefined;
    return encoded.unwrap(decode(settings, call.method, { data }, response.status));
  }

  async function stream(call: ChannelCall): Promise<Batches> {
    const { method } = call;
    const encoded = encode(call);
    const response = await send(call, encoded);
    if (!isSuccess(response)) throw await refusedBy(settings, method, response);
    const { unwrap } = encoded;
    const events = readEvents(response, http.limits, call.onActivity);
    return opened(mapBatches(events, (event) => unwrap(decode(settings, method, event, response.status))));
  }

  return { unary, stream };
}
