import type { IncomingHttpHeaders } from "node:http2";
import { unescape as percentDecode } from "node:querystring";
import { codeForStatusName, refusalError } from "../../core/agent-error.js";
import type { ChannelCall } from "../../core/channel.js";
import { A2AError, type ErrorCode, quote } from "../../core/errors.js";
import type { JsonObject } from "../../core/json.js";
import type { Model } from "../../core/protocol.js";
import { networkError } from "../../http/engine.js";
import { retryAfterMs } from "../../http/refusal.js";
import { decode } from "./decode.js";
import { layoutOf, type Wire } from "./layout.js";
import type { Service } from "./service.js";

/** By number, from google/rpc/code.proto. */
const STATUS_NAMES = [
  "OK",
  "CANCELLED",
  "UNKNOWN",
  "INVALID_ARGUMENT",
  "DEADLINE_EXCEEDED",
  "NOT_FOUND",
  "ALREADY_EXISTS",
  "PERMISSION_DENIED",
  "RESOURCE_EXHAUSTED",
  "FAILED_PRECONDITION",
  "ABORTED",
  "OUT_OF_RANGE",
  "UNIMPLEMENTED",
  "INTERNAL",
  "UNAVAILABLE",
  "DATA_LOSS",
  "UNAUTHENTICATED",
];

/** The messages of a gRPC error, from google/rpc/status.proto and error_details.proto. */
export const STATUS_MODEL: Model = {
  enums: {},
  messages: {
    "google.rpc.Status": { details: { type: "google.protobuf.Any", number: 3, container: "list" } },
    "google.protobuf.Any": { typeUrl: { type: "string", number: 1 }, value: { type: "bytes", number: 2 } },
    "google.rpc.ErrorInfo": {
      reason: { type: "string", number: 1 },
      domain: { type: "string", number: 2 },
      metadata: { type: "string", number: 3, container: "map" },
    },
    "google.rpc.BadRequest": { fieldViolations: { type: "google.rpc.FieldViolation", number: 1, container: "list" } },
    "google.rpc.FieldViolation": { field: { type: "string", number: 1 }, description: { type: "string", number: 2 } },
    "google.rpc.RetryInfo": { retryDelay: { type: "Duration", number: 1 } },
  },
};

// Servers refuse a large request with the status of a spent quota, so only their words tell the two apart.
const TOO_LARGE = /message (larger than max|that decompresses to a size larger|exceeds maximum size)/i;

/** Throws for a response that is not gRPC's, such as a proxy's. */
export function checkIsGrpc(call: ChannelCall, status: number, headers: IncomingHttpHeaders): void {
  const { "content-type": type = "", "retry-after": wait } = headers;
  const words = "the answer is not gRPC";
  if (status !== 200)
    throw refusalError(call.method.name, { fallback: "HTTP_ERROR", words, status, retryAfterMs: retryAfterMs(wait) });
  if (/^application\/grpc($|[+;])/i.test(type)) return;
  throw new A2AError("INVALID_RESPONSE", `${call.method.name} failed: ${words}, but ${quote(type)}.`, { status });
}

/** The error that a call's trailers report. Undefined if it succeeded. */
export function statusError(
  { wire, address, errors }: Service,
  call: ChannelCall,
  trailers: IncomingHttpHeaders,
): A2AError | undefined {
  const code = trailers["grpc-status"];
  if (code === "0") return undefined;
  if (code === undefined) return networkError(address, "the call ended without a gRPC status", true);
  const grpcStatus = STATUS_NAMES[Number(code)] ?? "UNKNOWN";
  const words = percentDecode(String(trailers["grpc-message"] ?? "")) || grpcStatus;
  const details = readDetails(wire, trailers["grpc-status-details-bin"]);
  // A gateway says UNAVAILABLE both when it could not pass a call on and when the agent died holding it.
  if (grpcStatus === "UNAVAILABLE" && !call.method.read && !details?.some(({ reason }) => reason))
    return networkError(address, words, true);
  const fallback = fallbackFor(grpcStatus, words);
  return refusalError(
    call.method.name,
    { fallback, words, grpcStatus, details, retryAfterMs: retryDelayMs(details) },
    errors,
  );
}

function fallbackFor(status: string, words: string): ErrorCode {
  if (status === "DEADLINE_EXCEEDED") return "TIMEOUT";
  if (status === "RESOURCE_EXHAUSTED" && TOO_LARGE.test(words)) return "LIMIT_EXCEEDED";
  return codeForStatusName(status) ?? "AGENT_ERROR";
}

/** The details of a google.rpc.Status, as HTTP+JSON shows them. Of an unknown one only the type is kept. */
function readDetails(wire: Wire, trailer: unknown): JsonObject[] | undefined {
  if (typeof trailer !== "string") return undefined;
  const read = (type: string, base64: string): JsonObject =>
    decode(wire, layoutOf(STATUS_MODEL, type), Buffer.from(base64, "base64"), 16);
  try {
    const { details } = read("google.rpc.Status", trailer);
    if (!Array.isArray(details)) return undefined;
    return details.map(({ typeUrl = "", value = "" }: Record<string, string>) => {
      const type = typeUrl.slice(typeUrl.lastIndexOf("/") + 1);
      return { "@type": typeUrl, ...(Object.hasOwn(STATUS_MODEL.messages, type) && read(type, value)) };
    });
  } catch {
    // The status and its words still say what went wrong.
    return undefined;
  }
}

function retryDelayMs(details: JsonObject[] | undefined): number | undefined {
  const delay = details?.find(({ retryDelay }) => retryDelay)?.retryDelay;
  return typeof delay === "string" ? Math.max(Number.parseFloat(delay) * 1000, 0) : undefined;
}
