import { type ProtocolErrorCode, protocolErrors } from "../../generated/errors.js";
import { isProtocolErrorCode } from "../core/agent-error.js";
import { type A2AError, isDenial } from "../core/errors.js";
import { isObject, type JsonObject } from "../core/json.js";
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

/** The agent gave this error, in whatever form. The form is for the checks of form to judge. */
export function isRefusal({ error }: Reply, code: ProtocolErrorCode, { binding, version }: Endpoint): boolean {
  if (!error || error.code === code) return error !== undefined;
  if (binding === "JSONRPC" || reasonOf(error) || error.jsonRpcCode || error.code === "METHOD_NOT_FOUND") return false;
  // With no reason, the status is all that tells. 0.3 does not say which status goes with which error.
  if (binding === "GRPC") return error.grpcStatus === protocolErrors[code].grpc;
  if (version === "1.0") return error.status === protocolErrors[code].http;
  return !isDenial(error) && /^4|^501/.test(String(error.status));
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
function hasErrorReply({ error }: Reply): boolean {
  return error !== undefined && !["UNREACHABLE", "TIMEOUT", "SEND_INDETERMINATE"].includes(error.code);
}

/** The fault, if the call was not refused with the expected error, or where none is named with any. */
export function refusalFaults(reply: Reply, endpoint: Endpoint): string[] {
  const { expected } = reply.variation;
  if (expected ? isRefusal(reply, expected, endpoint) : hasErrorReply(reply)) return [];
  return [`Expected ${expected ?? "a refusal"}, but ${reply.error?.message ?? `${reply.method.name} gave no error.`}`];
}
