import { refusalError } from "../core/agent-error.js";
import type { ChannelCall } from "../core/channel.js";
import { isTransient } from "../core/errors.js";
import { isObject, type JsonObject, parseJson } from "../core/json.js";
import { describeRefusal, readErrorText } from "../http/refusal.js";
import type { BindingSettings } from "./settings.js";

/** The body of an error that a read is meant to provoke. It throws if the read was stopped before it got there. */
export async function provokeError(
  { http, url, protocol }: BindingSettings,
  route: string,
  { headers, query, signal }: ChannelCall,
  purpose: string,
): Promise<JsonObject> {
  const path = url.pathname + route + url.search;
  const response = await http.send({ method: "GET", origin: url.origin, path, headers, query, signal });
  const text = await readErrorText(response);
  const body = parseJson(text);
  const refusal = refusalError(purpose, describeRefusal(body ?? text, response.status), protocol.errors);
  if (refusal.code === "UNAUTHENTICATED" || isTransient(refusal)) throw refusal;
  return isObject(body) ? body : {};
}
