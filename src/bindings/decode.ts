import { type Refusal, refusalError } from "../core/agent-error.js";
import { A2AError, type ErrorCode } from "../core/errors.js";
import { parseJson } from "../core/json.js";
import type { Method } from "../core/protocol.js";
import type { HttpResponse } from "../http/engine.js";
import type { ServerEvent } from "../http/events.js";
import { describeNonJson, describeRefusal, firstEventIn, readRefusal } from "../http/refusal.js";
import { isErrorBody } from "./error-body.js";
import type { BindingSettings } from "./settings.js";

/** With these statuses, a server or a gateway turns a request away before anything acts on it. */
const TURNED_AWAY = [401, 403, 405, 413, 415, 429];

/** The JSON of one reply or event. An error in any form is thrown. */
export function decode(settings: BindingSettings, method: Method, received: ServerEvent, status: number): unknown {
  const { event, data, unfinished } = received;
  const reply = parseJson(data);
  if (reply === undefined && (unfinished || event !== "error")) {
    const framed = firstEventIn(data);
    if (isErrorBody(framed)) throw refused(settings, method, describeRefusal(framed, status));
    const found = describeNonJson(data);
    if (unfinished) throw new A2AError("UNREACHABLE", `The stream ended inside an event, on ${found}.`, { sent: true });
    const message = `${method.name} was answered with ${found}. Check that the endpoint is the agent's.`;
    throw new A2AError("INVALID_RESPONSE", message, { status });
  }
  if (event === "error" || isErrorBody(reply)) throw refused(settings, method, describeRefusal(reply ?? data, status));
  return reply;
}

/** The error for a response whose status is not a success. */
export async function refusedBy(settings: BindingSettings, method: Method, response: HttpResponse): Promise<A2AError> {
  const refusal = await readRefusal(response);
  return refused(settings, method, { ...refusal, wasNotTaken: TURNED_AWAY.includes(response.status) });
}

function refused({ protocol, codeForStatus }: BindingSettings, method: Method, refusal: Refusal): A2AError {
  const { status = 0, words } = refusal;
  const byStatus =
    refusal.fallback === "HTTP_ERROR" && (codeForMissing(status, words) ?? codeForStatus?.(status, method));
  return refusalError(method.name, { ...refusal, fallback: byStatus || refusal.fallback }, protocol.errors);
}

/** With no reason given, a 404 is either a missing task or a missing route. */
function codeForMissing(status: number, words: string): ErrorCode | undefined {
  if (status === 404 && /\btask\b/i.test(words) && !/\/tasks\b/.test(words)) return "TASK_NOT_FOUND";
  return status === 404 || status === 405 ? "METHOD_NOT_FOUND" : undefined;
}
