import { type ProtocolErrorCode, protocolErrors } from "../../generated/errors.js";
import { A2AError, type ErrorCode, printable } from "./errors.js";
import { isObject, lookup } from "./json.js";
import { redactDetails, redactor } from "./redact.js";
import type { Credentials } from "./transport.js";

/** What an agent said about a failure, whichever binding carried it. */
export interface Refusal {
  /** The code to use where nothing else identifies the failure. */
  fallback: ErrorCode;
  words: string;
  status?: number | undefined;
  jsonRpcCode?: number | undefined;
  grpcStatus?: string | undefined;
  /** Error details; a google.rpc.ErrorInfo among them names the protocol error. */
  details?: unknown;
  retryAfterMs?: number | undefined;
}

const BY_STATUS: Record<string, ErrorCode> = {
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  429: "RATE_LIMITED",
  502: "UNAVAILABLE",
  503: "UNAVAILABLE",
  504: "UNAVAILABLE",
};

const ADVICE: Partial<Record<ErrorCode, string>> = {
  UNAUTHENTICATED: "Pass a valid credential as `auth`.",
  PERMISSION_DENIED: "Use a credential that is allowed to do this.",
  RATE_LIMITED: "Try again later.",
  UNAVAILABLE: "Try again later.",
  TASK_NOT_FOUND: "Check the id; the task may have expired.",
  TASK_NOT_CANCELABLE: "Read its state with getTask.",
  CONTENT_TYPE_NOT_SUPPORTED: "See the card's input and output modes.",
  EXTENSION_SUPPORT_REQUIRED: "Activate it with `extensions`.",
  VERSION_NOT_SUPPORTED: "Choose another with `version`.",
};

/** One error for a refusal, with the same code on every binding. */
export function agentError(subject: string, refusal: Refusal, sent: Credentials): A2AError {
  const { status, jsonRpcCode, retryAfterMs } = refusal;
  const code = codeOf(refusal);
  const redact = redactor(sent);
  const labels = [code, status && status >= 300 && `HTTP ${status}`, jsonRpcCode && `JSON-RPC ${jsonRpcCode}`];
  const words = printable(redact(refusal.words)).replace(/\.$/, "");
  const advice = retryAfterMs ? `Try again in ${Math.ceil(retryAfterMs / 1000)} s.` : ADVICE[code];
  const message = `${subject} failed (${labels.filter(Boolean).join(", ")})${words && `: ${words}`}. ${advice ?? ""}`;
  return new A2AError(code, message.trim(), {
    status,
    jsonRpcCode,
    grpcStatus: refusal.grpcStatus,
    retryAfterMs,
    details: redactDetails(refusal.details, redact),
  });
}

function codeOf({ status, jsonRpcCode, details, fallback }: Refusal): ErrorCode {
  const byStatus = lookup(BY_STATUS, String(status));
  // Some gateways answer a bad token with -32001, which A2A gives to a missing task.
  if (byStatus && (status === 401 || status === 403)) return byStatus;
  const reasons = [details].flat().map((detail) => (isObject(detail) ? detail.reason : undefined));
  const byReason = reasons.find(isProtocolErrorCode);
  const byNumber = Object.keys(protocolErrors)
    .filter(isProtocolErrorCode)
    .find((code) => protocolErrors[code].jsonRpc === jsonRpcCode);
  return byReason ?? byStatus ?? byNumber ?? fallback;
}

export function isProtocolErrorCode(code: unknown): code is ProtocolErrorCode {
  return typeof code === "string" && Object.hasOwn(protocolErrors, code);
}

const BY_STATUS_NAME: Record<string, ErrorCode> = {
  INVALID_ARGUMENT: "INVALID_PARAMS",
  NOT_FOUND: "TASK_NOT_FOUND",
  UNIMPLEMENTED: "UNSUPPORTED_OPERATION",
  INTERNAL: "INTERNAL_ERROR",
  UNAUTHENTICATED: "UNAUTHENTICATED",
  PERMISSION_DENIED: "PERMISSION_DENIED",
  RESOURCE_EXHAUSTED: "RATE_LIMITED",
  UNAVAILABLE: "UNAVAILABLE",
};

/** What a google.rpc status name means when it comes with no reason. */
export function codeForStatusName(name: string): ErrorCode | undefined {
  return lookup(BY_STATUS_NAME, name);
}
