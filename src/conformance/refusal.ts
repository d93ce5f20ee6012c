import { type ProtocolErrorCode, protocolErrors } from "../../generated/errors.js";
import { isProtocolErrorCode } from "../core/agent-error.js";
import { type A2AError, isDenial } from "../core/errors.js";
import { isObject, type JsonObject } from "../core/json.js";
import type { ErrorForms } from "../core/protocol.js";
import type { Endpoint, Reply } from "./call.js";

export function detailsOf({ details }: A2AError): JsonObject[] {
  return [details].flat().filter(isObject);
}

/** The protocol's error that a detail names. */
export function reasonOf(error: A2AError): ProtocolErrorCode | undefined {
  return detailsOf(error)
    .map(({ reason }) => reason)
    .find(isProtocolErrorCode);
}

/** Release 1.0.0 gave these errors other statuses than the schema's, which are 1.0.1's. Both releases are protocol 1.0. */
const IN_RELEASE_1_0_0: Partial<Record<ProtocolErrorCode, Partial<ErrorForms>>> = {
  TASK_NOT_CANCELABLE: { http: 409 },
  PUSH_NOTIFICATION_NOT_SUPPORTED: { grpc: "UNIMPLEMENTED" },
  UNSUPPORTED_OPERATION: { grpc: "UNIMPLEMENTED" },
  CONTENT_TYPE_NOT_SUPPORTED: { http: 415 },
  INVALID_AGENT_RESPONSE: { http: 502 },
  VERSION_NOT_SUPPORTED: { grpc: "UNIMPLEMENTED" },
};

/** The codes or statuses that section 5.4 gives an error, today's first. */
export function statusesOf(code: ProtocolErrorCode, form: keyof ErrorForms): unknown[] {
  const earlier = IN_RELEASE_1_0_0[code]?.[form];
  return earlier ? [protocolErrors[code][form], earlier] : [protocolErrors[code][form]];
}

/** One of A2A's errors, as against JSON-RPC's own, whose codes are lower and which section 5.4 does not cover. */
export function isA2ACode(jsonRpcCode: unknown): boolean {
  return typeof jsonRpcCode === "number" && jsonRpcCode >= -32099;
}

/** The agent gave this error, in whatever form. The form is for the checks of form to judge. */
export function isRefusal({ error }: Reply, code: ProtocolErrorCode, { binding, version }: Endpoint): boolean {
  if (!error || error.code === code) return error !== undefined;
  if (binding === "JSONRPC" || reasonOf(error) || error.jsonRpcCode || error.code === "METHOD_NOT_FOUND") return false;
  // With no reason, the status is all that tells. 0.3 does not say which status goes with which error.
  if (binding === "GRPC") return statusesOf(code, "grpc").includes(error.grpcStatus);
  // For invalid parameters, section 3.3.2 gives 400 only as an example.
  if (code === "INVALID_PARAMS" && error.status === 422) return true;
  if (version === "1.0") return statusesOf(code, "http").includes(error.status);
  return !isDenial(error) && /^4|^501/.test(String(error.status));
}

/** The agent turned the call down on purpose, as against failing at it. */
export function isDeclined(reply: Reply, endpoint: Endpoint): boolean {
  return isRefusal(reply, "INVALID_PARAMS", endpoint) || isRefusal(reply, "UNSUPPORTED_OPERATION", endpoint);
}

/** The agent has no such method or route. */
export function isUnserved({ error }: Reply): boolean {
  return error?.code === "METHOD_NOT_FOUND" || (error?.grpcStatus === "UNIMPLEMENTED" && !reasonOf(error));
}

/** The agent, or something in front of it, wants other credentials. */
export function isDenied({ error }: Reply): boolean {
  return error?.code === "UNAUTHENTICATED" || error?.code === "PERMISSION_DENIED";
}

/** The agent answered with an error, as against not answering. */
export function hasErrorReply({ error }: Reply): boolean {
  return error !== undefined && !["UNREACHABLE", "TIMEOUT", "SEND_INDETERMINATE"].includes(error.code);
}

/** The fault, if the call was not refused with the expected error, or where none is named with any. */
export function refusalFaults(reply: Reply, endpoint: Endpoint): string[] {
  const { expected } = reply.variation;
  if (expected ? isRefusal(reply, expected, endpoint) : hasErrorReply(reply)) return [];
  return [`Expected ${expected ?? "a refusal"}, but ${reply.error?.message ?? `${reply.method.name} gave no error.`}`];
}
