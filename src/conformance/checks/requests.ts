import { type ProtocolErrorCode, protocolErrors } from "../../../generated/errors.js";
import { EXTENSIONS_HEADER, VERSION_HEADER } from "../../core/headers.js";
import { isObject, type JsonObject, parseJson } from "../../core/json.js";
import type { HttpRequest } from "../../http/engine.js";
import type { Reply, Variation } from "../call.js";
import { Blocked, type Check, type CheckInfo, Skip, warningsIf } from "../check.js";
import type { Probe } from "../probe.js";
import { reasonOf, refusalFaults } from "../refusal.js";
import { ownTask } from "../subjects.js";

/** Changes the JSON of the request that the client wrote. */
function withBody(change: (body: JsonObject) => unknown): (request: HttpRequest) => HttpRequest {
  return (request) => {
    const body = parseJson(request.body ?? "");
    return isObject(body) ? { ...request, body: JSON.stringify(change(body)) } : request;
  };
}

const withVersion = (version: string): Variation => ({ headers: { [VERSION_HEADER]: version } });

function hasNumberOf({ error }: Reply, code: ProtocolErrorCode): boolean {
  return error?.jsonRpcCode === protocolErrors[code].jsonRpc;
}

/** A check that sends a malformed JSON-RPC request, which the agent must refuse with JSON-RPC's own error. */
function malformed(
  info: Pick<CheckInfo, "id" | "name">,
  expected: ProtocolErrorCode,
  http: (request: HttpRequest) => HttpRequest,
): Check<Probe> {
  return {
    ...info,
    sections: { "1.0": "9.5", "0.3": "8.1" },
    bindings: ["JSONRPC"],
    async run(probe) {
      const reply = await probe.attempt("getTask", { id: probe.unknownId }, { expected, http });
      const isOfficial = expected === "INVALID_REQUEST" && hasNumberOf(reply, "INVALID_PARAMS");
      return warningsIf(isOfficial, jsonRpcFaults(probe, info.id, reply));
    },
  };
}

function jsonRpcFaults({ seen }: Probe, id: string, { error, http, variation: { expected } }: Reply): string[] {
  if (error && http && error.jsonRpcCode === undefined) {
    // One layer in front of the agent usually turns all such requests away.
    if (seen.outsideJsonRpc) throw new Blocked(seen.outsideJsonRpc);
    seen.outsideJsonRpc = id;
    return [`Expected ${expected}, but the answer is HTTP ${http.status} with no JSON-RPC error.`];
  }
  if (error?.code === expected) return [];
  return [`Expected ${expected}, but ${error?.message ?? "the call gave no error."}`];
}

/** The fault of a variation that the agent must take no notice of. */
async function* tolerated(probe: Probe, variation: Variation): AsyncGenerator<string> {
  const { error } = await probe.call("getTask", { id: ownTask(probe).id }, variation);
  if (error) yield error.message;
}

/** What the agent makes of a request before it looks at the method's own work. */
export const REQUEST_CHECKS: readonly Check<Probe>[] = [
  malformed({ id: "parse-error", name: "A request that is not JSON is a parse error" }, "PARSE_ERROR", (request) => ({
    ...request,
    body: request.body?.slice(0, -1),
  })),
  malformed(
    { id: "invalid-request", name: "A request with no method is an invalid request" },
    "INVALID_REQUEST",
    withBody((body) => ({ ...body, method: undefined })),
  ),
  // The id is text here, to see that such an id comes back as it went.
  malformed(
    { id: "unknown-method", name: "An unknown method is not found" },
    "METHOD_NOT_FOUND",
    withBody((body) => ({ ...body, id: "1", method: "NoSuchMethod" })),
  ),
  {
    id: "invalid-params",
    name: "SendMessage with no message has invalid parameters",
    sections: { "1.0": "3.3.2", "0.3": "8.1" },
    async run(probe) {
      const { binding, listed, version } = probe.endpoint;
      const expected = "INVALID_PARAMS";
      const request = listed.tenant ? { tenant: listed.tenant } : {};
      if (binding === "GRPC") return probe.refusal(expected, "sendMessage", probe.message(), { request });
      const isOfficial = (reply: Reply): boolean => version === "0.3" && hasNumberOf(reply, "INTERNAL_ERROR");
      if (binding === "JSONRPC") {
        const http = withBody((body) => ({ ...body, params: request }));
        const reply = await probe.attempt("sendMessage", probe.message(), { expected, http });
        return warningsIf(isOfficial(reply), jsonRpcFaults(probe, this.id, reply));
      }
      const reply = await probe.call("sendMessage", probe.message(), { expected, http: withBody(() => request) });
      return warningsIf(isOfficial(reply), refusalFaults(reply, probe.endpoint));
    },
  },
  {
    id: "empty-message",
    name: "A message with no parts has invalid parameters",
    sections: { "1.0": "5.7" },
    isAdvice: true,
    after: ["send-message", "invalid-params"],
    run(probe) {
      const valid = probe.message();
      const request = { ...valid, tenant: probe.endpoint.listed.tenant, message: { ...valid.message, parts: [] } };
      return probe.refusal("INVALID_PARAMS", "sendMessage", valid, { request });
    },
  },
  {
    id: "unknown-field",
    name: "An unknown field is ignored",
    sections: { "1.0": "5.7" },
    bindings: ["JSONRPC", "HTTP+JSON"],
    isAdvice: true,
    after: ["send-message"],
    async *run(probe) {
      const valid = probe.message();
      const request = { ...valid, tenant: probe.endpoint.listed.tenant, fieldOfALaterVersion: true };
      const { error } = await probe.call("sendMessage", valid, { request });
      if (error) yield error.message;
    },
  },
  {
    id: "unknown-version",
    name: "An unknown version is VersionNotSupportedError",
    sections: { "1.0": "3.6.2" },
    run: (probe) =>
      probe.refusal(
        "VERSION_NOT_SUPPORTED",
        "getTask",
        { id: probe.seen.task?.id ?? probe.unknownId },
        withVersion("99.0"),
      ),
  },
  {
    id: "empty-version",
    name: "A request with no version is taken as 0.3",
    sections: { "1.0": "3.6.2" },
    after: ["unknown-version"],
    async *run(probe) {
      // 0.3 has no such call, and may refuse it in any way. Only looking for the task shows that it was taken as 1.0.
      const { error } = await probe.attempt("getTask", { id: probe.unknownId }, withVersion(""));
      if (!error || (error.code === "TASK_NOT_FOUND" && (error.jsonRpcCode || reasonOf(error))))
        yield `A 1.0 call with no version was not refused as one of 0.3: ${error?.message ?? "it succeeded."}`;
    },
  },
  {
    id: "patch-version",
    name: "A version's patch number is ignored",
    sections: { "1.0": "3.6" },
    after: ["get-task"],
    async run(probe) {
      const variation = withVersion(`${probe.endpoint.listed.protocolVersion}.99`);
      const { error } = await probe.call("getTask", { id: ownTask(probe).id }, variation);
      return error ? warningsIf(error.code === "VERSION_NOT_SUPPORTED", [error.message]) : [];
    },
  },
  {
    id: "version-in-query",
    name: "The version may come as a query parameter",
    sections: { "1.0": "3.6.1" },
    bindings: ["HTTP+JSON"],
    isAdvice: true,
    after: ["get-task"],
    run: (probe) =>
      tolerated(probe, {
        http({ headers: { [VERSION_HEADER]: version, ...headers }, path, ...request }) {
          return { ...request, headers, path: `${path}${path.includes("?") ? "&" : "?"}A2A-Version=${version}` };
        },
      }),
  },
  {
    id: "required-extension",
    name: "A message without a required extension is ExtensionSupportRequiredError",
    sections: { "1.0": "3.3.4" },
    after: ["send-message"],
    run(probe) {
      if (!probe.endpoint.card.capabilities.extensions?.some(({ required }) => required))
        throw new Skip("the card requires no extension");
      const headers = { [EXTENSIONS_HEADER]: "" };
      return probe.refusal("EXTENSION_SUPPORT_REQUIRED", "sendMessage", probe.message(), { headers });
    },
  },
  {
    id: "unknown-extension",
    name: "An unknown extension is ignored",
    sections: { "1.0": "4.6.3" },
    isAdvice: true,
    after: ["get-task"],
    run: (probe) => tolerated(probe, { extensions: [`urn:uuid:${crypto.randomUUID()}`] }),
  },
];
