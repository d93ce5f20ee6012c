import { protocolErrors } from "../../../generated/errors.js";
import { quote } from "../../core/errors.js";
import { isObject, type JsonObject } from "../../core/json.js";
import type { Reply } from "../call.js";
import { type Context, type FormCheck, HTTP, ownResponse, unless } from "../form-check.js";
import { detailsOf, isA2ACode, isRefusal, reasonOf, statusesOf } from "../refusal.js";

const ERROR_INFO = "type.googleapis.com/google.rpc.ErrorInfo";
const ERROR_DOMAIN = "a2a-protocol.org";

function typedDetails(details: unknown, field: string): string[] {
  const isTyped = (detail: unknown): boolean => isObject(detail) && typeof detail["@type"] === "string";
  const isRight = details == null || (Array.isArray(details) && details.every(isTyped));
  return unless(isRight, `An error's ${field} must be a list of objects, each with a "@type".`);
}

function errorInfoFaults(reply: Reply, { endpoint }: Context): string[] | undefined {
  const { error, variation } = reply;
  const { expected } = variation;
  if (!error || !expected || !isA2ACode(protocolErrors[expected].jsonRpc)) return undefined;
  if (!isRefusal(reply, expected, endpoint)) return undefined;
  const isInfo = (detail: JsonObject): boolean =>
    detail["@type"] === ERROR_INFO && detail.reason === expected && detail.domain === ERROR_DOMAIN;
  return unless(
    detailsOf(error).some(isInfo),
    `${expected} came with no google.rpc.ErrorInfo that has that reason and the domain ${ERROR_DOMAIN}.`,
  );
}

/** The form of each error that the other checks have provoked. */
export const ERROR_CHECKS: readonly FormCheck[] = [
  {
    id: "error-object",
    name: "An error has a code, a message and typed details",
    sections: { "1.0": "9.5, 11.6", "0.3": "6.12" },
    bindings: HTTP,
    inspect(reply, { endpoint }) {
      const { binding, version } = endpoint;
      const http = ownResponse(reply, endpoint);
      const document = http?.documents.at(-1);
      if (!http || !reply.error || !isObject(document)) return undefined;
      const { code, message, data, details }: JsonObject = isObject(document.error) ? document.error : {};
      const hasMessage = unless(typeof message === "string" && message !== "", "An error has no message.");
      if (binding === "JSONRPC") {
        if (!("error" in document)) return undefined;
        // Release 1.0.0 shows one of JSON-RPC's own errors with an object for its data.
        const typed = version === "1.0" && isA2ACode(code) ? typedDetails(data, "data") : [];
        return [...unless(Number.isInteger(code), "An error's code is not an integer."), ...hasMessage, ...typed];
      }
      if (version === "0.3" || http.status < 300) return undefined;
      if (!isObject(document.error)) return ['The body of an error has no "error" object.'];
      const hasCode = unless(
        code === http.status,
        `An error with the status ${http.status} has the code ${quote(code)}.`,
      );
      return [...hasCode, ...hasMessage, ...typedDetails(details, "details")];
    },
  },
  {
    id: "error-codes",
    name: "Each error has the code or status that its binding gives it",
    sections: { "1.0": "5.4" },
    inspect({ error, http }, { endpoint: { binding } }) {
      const reason = error && reasonOf(error);
      if (!reason || !isA2ACode(protocolErrors[reason].jsonRpc)) return undefined;
      // Once a stream has begun, its status is past changing.
      if (binding === "HTTP+JSON" && http?.isEventStream) return undefined;
      const { found, wanted } = {
        JSONRPC: { found: error.jsonRpcCode, wanted: statusesOf(reason, "jsonRpc") },
        "HTTP+JSON": { found: http?.status, wanted: statusesOf(reason, "http") },
        GRPC: { found: error.grpcStatus, wanted: statusesOf(reason, "grpc") },
      }[binding];
      return unless(wanted.includes(found), `${reason} came as ${found}, not ${wanted.join(" or ")}.`);
    },
  },
  {
    id: "error-info",
    name: "An A2A error names its reason in an ErrorInfo",
    sections: { "1.0": "10.6, 11.6" },
    bindings: ["HTTP+JSON", "GRPC"],
    after: ["json-replies", "error-object"],
    inspect: errorInfoFaults,
  },
  {
    id: "jsonrpc-error-info",
    name: "An A2A error names its reason in an ErrorInfo, beside its code",
    sections: { "1.0": "9.5" },
    bindings: ["JSONRPC"],
    isAdvice: true,
    after: ["error-object"],
    inspect: errorInfoFaults,
  },
];
