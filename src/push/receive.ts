import { protocol } from "../../generated/protocol.js";
import type { StreamResponse } from "../../generated/types.js";
import { isStreamResponse } from "../../generated/validators.js";
import { reread } from "../connect/reread.js";
import { A2AError } from "../core/errors.js";
import { headerValue } from "../core/headers.js";
import { type LimitOptions, type Limits, mayTrustFastCheck, resolveLimits } from "../core/limits.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { type PushUpdate, updateOf } from "./update.js";

export interface PushOptions {
  /** Required: the secret that you give the agent, as the webhook's `token` or as its `authentication.credentials`. */
  token: string | undefined;
  /** The agent is answered with success only once this has resolved. */
  onUpdate: (update: PushUpdate) => unknown;
  /** The tasks to expect: their ids, read anew for each request, or a function that decides. Default: any. */
  tasks?: ReadonlySet<string> | readonly string[] | ((taskId: string) => boolean | Promise<boolean>) | undefined;
  /** Told when `onUpdate` or `tasks` throws. Default: `console.error`. */
  onError?: ((error: unknown) => void) | undefined;
  limits?: Pick<LimitOptions, "responseBytes" | "depth"> | undefined;
}

const PUSH_OPTIONS: OptionNames<PushOptions> = {
  token: true,
  onUpdate: true,
  tasks: true,
  onError: true,
  limits: true,
};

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

export function receiver(options: PushOptions): (delivery: Delivery) => Promise<Answer> {
  checkOptionNames(options ?? {}, PUSH_OPTIONS);
  const token = options?.token && headerValue("`token`", options.token);
  if (!token) throw new A2AError("INVALID_INPUT", "pushHandler needs a `token`, or anyone could post updates.");
  const { onUpdate, tasks, onError = console.error } = options;
  if (typeof onUpdate !== "function") throw new A2AError("INVALID_INPUT", "pushHandler needs `onUpdate`, a function.");
  const isExpected = expectation(tasks);
  const limits = resolveLimits(options.limits);

  return async (delivery) => {
    if (delivery.method !== "POST") return refusal(405, "Notifications are posted.", { allow: "POST" });
    if (!hasToken(delivery, token))
      return refusal(401, "The token is missing or wrong.", { "www-authenticate": "Bearer" });
    let update: PushUpdate;
    try {
      update = updateOf(readEvent(await delivery.json(limits), limits));
    } catch (error) {
      if (!(error instanceof A2AError)) return refusal(400, "The body could not be read.");
      return refusal(error.code === "LIMIT_EXCEEDED" ? 413 : 400, error.message);
    }
    try {
      if (isExpected && !(update.taskId && (await isExpected(update.taskId))))
        return refusal(404, "This task is not expected.");
      await onUpdate(update);
      return ACKNOWLEDGED;
    } catch (error) {
      onError(error);
      return refusal(500, "The update was not handled. Send it again.");
    }
  };
}

function expectation(tasks: PushOptions["tasks"]): ((taskId: string) => boolean | Promise<boolean>) | undefined {
  if (tasks === undefined || typeof tasks === "function") return tasks;
  if (Array.isArray(tasks)) return (taskId) => tasks.includes(taskId);
  if (tasks instanceof Set) return (taskId) => tasks.has(taskId);
  throw new A2AError("INVALID_INPUT", "`tasks` must be a set or a list of ids, or a function.");
}

function readEvent(payload: unknown, { depth }: Limits): StreamResponse {
  if (payload === undefined) throw new A2AError("INVALID_RESPONSE", "The body is not JSON.");
  if (mayTrustFastCheck(depth) && isStreamResponse(payload)) return payload;
  // The slow path gives the clean form of the type that it is asked for, or throws.
  return reread("StreamResponse", payload, depth, protocol) as StreamResponse;
}

// Servers send one header or the other, and a proxy may have put its own credential in Authorization.
function hasToken(delivery: Delivery, token: string): boolean {
  const authorization = delivery.header("authorization") ?? "";
  const offered = [delivery.header("x-a2a-notification-token") ?? "", authorization.replace(/^\S+ +/, "")];
  return offered.some((given) => isSameSecret(given, token));
}

/** Its time depends only on the length of what was offered. WebCrypto has no such comparison. */
function isSameSecret(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let index = 0; index < given.length; index++)
    difference |= given.charCodeAt(index) ^ secret.charCodeAt(index % secret.length);
  return difference === 0;
}
