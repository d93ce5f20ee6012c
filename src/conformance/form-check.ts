import type { Message } from "../../generated/types.js";
import type { Endpoint, Reply } from "./call.js";
import type { CheckInfo, Fault } from "./check.js";
import { isDenied, isUnserved } from "./refusal.js";

/** The interface that a reply came from, and the messages that were sent there. */
export interface Context {
  endpoint: Endpoint;
  messages: readonly Message[];
}

/** A check of every reply that the other checks have brought. */
export interface FormCheck extends CheckInfo {
  /** With this fault, the payload may not be readable. */
  hidesPayload?: true;
  /** The reply's faults, or undefined if it has nothing to judge. */
  inspect(reply: Reply, context: Context): Fault[] | undefined;
}

export const HTTP = ["JSONRPC", "HTTP+JSON"] as const;

export const unless = (isRight: unknown, fault: string): string[] => (isRight ? [] : [fault]);

/** The response, unless it is likely a gateway's or a router's, which the protocol does not govern. */
export function ownResponse(reply: Reply, { binding }: Endpoint): Reply["http"] {
  // A malformed request that got the wrong answer has been charged already.
  const { expected, http: isMalformed } = reply.variation;
  const isOutside = binding === "JSONRPC" && reply.error?.jsonRpcCode === undefined;
  if (isMalformed && expected && (isOutside || reply.error?.code !== expected)) return undefined;
  const isBusy = reply.error?.code === "UNAVAILABLE" || reply.error?.code === "RATE_LIMITED";
  const isUnrouted = isUnserved(reply) && reply.error?.jsonRpcCode === undefined;
  return isBusy || isUnrouted || isDenied(reply) || reply.error?.code === "NOT_ALLOWED" ? undefined : reply.http;
}
