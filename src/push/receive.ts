import { protocol as packaged } from "../../generated/protocol.js";
import type { StreamResponse } from "../../generated/types.js";
import { reread } from "../connect/reread.js";
import { A2AError } from "../core/errors.js";
import { type Limits, mayTrustFastCheck, resolveLimits } from "../core/limits.js";
import type { Protocol } from "../core/protocol.js";
import { settledStatus } from "./compare.js";
import { type PushOptions, taskTest } from "./options.js";
import { withoutRepeats } from "./repeats.js";
import { ResultReader } from "./settled.js";
import type { Tokens } from "./tokens.js";
import { type PushUpdate, updateOf } from "./update.js";

/** A request, from whichever server took it. */
export interface Delivery {
  method: string | undefined;
  header(name: string): string | undefined;
  /** The body as JSON, or undefined if it is not that. It is read only from a sender that has the token. */
  json(limits: Limits): Promise<unknown>;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  text: string | undefined;
}

const ACKNOWLEDGED: Answer = { status: 204, headers: {}, text: undefined };

function refusal(status: number, text: string, headers?: Answer["headers"]): Answer {
  return { status, headers: { "content-type": "text/plain; charset=utf-8", ...headers }, text };
}

const UNEXPECTED = refusal(404, "This task is not expected.");

export function receiver(options: PushOptions, tokens: Tokens): (delivery: Delivery) => Promise<Answer> {
  const { agent, onUpdate, onError = console.error, protocol = packaged } = options;
  const isExpected = taskTest(options.tasks);
  const limits = resolveLimits(options.limits);
  const onSettled = options.onSettled && withoutRepeats(options.onSettled);
  const reader = onSettled && agent && new ResultReader(agent, options, tokens, protocol);

  async function take(update: PushUpdate, ref: string): Promise<Answer> {
    const { taskId, event } = update;
    if (isExpected && !(taskId && (await isExpected(taskId, { ref })))) return UNEXPECTED;
    const status = settledStatus(event, protocol);
    await onUpdate?.(update, { ref });
    if (!taskId || !status) return ACKNOWLEDGED;
    const result = await reader?.read({ ref, taskId, status, artifacts: event.task?.artifacts ?? [] });
    if (result) await onSettled?.(result, { ref });
    return ACKNOWLEDGED;
  }

  return async (delivery) => {
    if (delivery.method !== "POST") return refusal(405, "Notifications are posted.", { allow: "POST" });
    const ref = await refOf(delivery, tokens);
    if (ref === undefined) return refusal(401, "The token is missing or wrong.", { "www-authenticate": "Bearer" });
    let update: PushUpdate;
    try {
      update = updateOf(readEvent(await delivery.json(limits), limits, protocol));
    } catch (error) {
      if (!(error instanceof A2AError)) return refusal(400, "The body could not be read.");
      return refusal(error.code === "LIMIT_EXCEEDED" ? 413 : 400, error.message);
    }
    return take(update, ref).catch((error: unknown) => {
      onError(error, { ref, taskId: update.taskId });
      return refusal(500, "The update was not handled. Send it again.");
    });
  };
}

function readEvent(payload: unknown, { depth }: Limits, protocol: Protocol): StreamResponse {
  if (payload === undefined) throw new A2AError("INVALID_RESPONSE", "The body is not JSON.");
  const isClean = mayTrustFastCheck(depth) && protocol.guards.StreamResponse?.(payload);
  // The slow path gives the clean form of the type that it is asked for, or throws.
  return (isClean ? payload : reread("StreamResponse", payload, depth, protocol)) as StreamResponse;
}

// Servers send one header or the other, and a proxy may have put its own credential in Authorization.
async function refOf({ header }: Delivery, tokens: Tokens): Promise<string | undefined> {
  return (
    (await tokens.refOf(header("x-a2a-notification-token") ?? "")) ??
    tokens.refOf(header("authorization")?.replace(/^\S+ +/, "") ?? "")
  );
}
