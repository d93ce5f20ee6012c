import { protocolErrors } from "../../../generated/errors.js";
import { quote } from "../../core/errors.js";
import { isObject, type JsonObject } from "../../core/json.js";
import type { Endpoint, Reply } from "../call.js";
import { type FormCheck, HTTP, ownResponse, unless } from "../form-check.js";
import { detailsOf, isRefusal, reasonOf } from "../refusal.js";

const ERROR_INFO = "type.googleapis.com/google.rpc.ErrorInfo";
const ERROR_DOMAIN = "a2a-protocol.org";

function typedDetails(details: unknown, field: string): string[] {
  const isTyped = (detail: unknown): boolean => isObject(detail) && typeof detail["@type"] === "string";
  const isRight = details === undefined || (Array.isArray(details) && details.every(isTyped));
  return unless(isRight, `An error's ${field} must be a list of objects, each with a "@type".`);
}

function errorInfoFaults(reply: Reply, endpoint: Endpoint): string[] | undefined {
  const { error, variation } = reply;
  const { expected } = variation;
  // JSON-RPC's own errors, whose codes are lower, need no detail.
  if (!error || !expected || protocolErrors[expected].jsonRpc < -32099) return undefined;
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
    inspect(reply, endpoint) {
      const { binding, version } = endpoint;
      const http = ownResponse(reply, endpoint);
      const document = http?.documents.at(-1);
      if (!http || !reply.error || !isObject(document)) return undefined;
      const { code, message, data, details }: JsonObject = isObject(document.error) ? document.error : {};
      const hasMessage = unless(typeof message === "string" && message !== "", "An error has no message.");
      if (binding === "JSONRPC") {
        if (!("error" in document)) return undefined;
        const typed = version === "1.0" ? typedDetails(data, "data") : [];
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
    inspect({ error, http }, { binding }) {
      const reason = error && reasonOf(error);
      // Once a stream has begun, its status is past changing.
      if (!reason || (binding === "HTTP+JSON" && http?.isEventStream)) return undefined;
      const forms = protocolErrors[reason];
      const [found, wanted] = {
        JSONRPC: [error.jsonRpcCode, forms.jsonRpc],
        "HTTP+JSON": [http?.status, forms.http],
        GRPC: [error.grpcStatus, forms.grpc],
      }[binding];
      return unless(found === wanted, `${reason} came as ${found}, not ${wanted}.`);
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
