import { type ProtocolErrorCode, protocolErrors } from "../../generated/errors.js";
import { A2AError, type ErrorCode, printable } from "./errors.js";
import { isObject, lookup } from "./json.js";
import type { Protocol } from "./protocol.js";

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
  /** The way in which it was refused shows that nothing acted on the request. */
  wasNotTaken?: boolean | undefined;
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
  TASK_NOT_FOUND: "Check the id; the task may have expired.",
  TASK_NOT_CANCELABLE: "Read its state with getTask.",
  CONTENT_TYPE_NOT_SUPPORTED: "See the card's input and output modes.",
  EXTENSION_SUPPORT_REQUIRED: "Activate it with `extensions`.",
  VERSION_NOT_SUPPORTED: "Choose another with `version`.",
};

const OPTIONS: Partial<Record<ErrorCode, string[]>> = {
  UNAUTHENTICATED: ["auth"],
  EXTENSION_SUPPORT_REQUIRED: ["extensions"],
  VERSION_NOT_SUPPORTED: ["version"],
};

/** One error for a refusal, with the same code on every binding. `errors` are those that the protocol defines. */
export function refusalError(subject: string, refusal: Refusal, errors: Protocol["errors"] = {}): A2AError {
  const { status, jsonRpcCode, grpcStatus, retryAfterMs, details } = refusal;
  const code = codeOf(refusal, errors);
  const labels = [code, status && status >= 300 && `HTTP ${status}`, jsonRpcCode && `JSON-RPC ${jsonRpcCode}`];
  const words = printable(refusal.words).replace(/\.$/, "");
  const message = `${subject} failed (${labels.filter(Boolean).join(", ")})${words && `: ${words}`}. ${ADVICE[code] ?? ""}`;
  return new A2AError(code, message.trim(), {
    status,
    jsonRpcCode,
    grpcStatus,
    retryAfterMs,
    details,
    options: OPTIONS[code],
    safeToResend: refusal.wasNotTaken || undefined,
  });
}

function codeOf({ status, jsonRpcCode, details, fallback }: Refusal, errors: Protocol["errors"]): ErrorCode {
  const byStatus = lookup(BY_STATUS, String(status));
  // Some gateways answer a bad token with -32001, which A2A gives to a missing task.
  if (byStatus && (status === 401 || status === 403)) return byStatus;
  // A later revision may add codes, which the type of the packaged one does not list.
  const codes = Object.keys(errors) as ErrorCode[];
  const reasons = [details].flat().map((detail) => (isObject(detail) ? detail.reason : undefined));
  const byReason = codes.find((code) => reasons.includes(code));
  const byNumber = codes.find((code) => errors[code]?.jsonRpc === jsonRpcCode);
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
