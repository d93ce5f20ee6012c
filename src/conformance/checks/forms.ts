import type { Message, StreamResponse, TaskStatus } from "../../../generated/types.js";
import { methods as oldMethods } from "../../../generated/v03/methods.js";
import { quote } from "../../core/errors.js";
import { isObject, type JsonObject, lookup, parseJson } from "../../core/json.js";
import { isOptional } from "../allowances.js";
import type { Endpoint, Reply } from "../call.js";
import type { Fault } from "../check.js";
import { type Context, type FormCheck, HTTP, ownResponse, unless } from "../form-check.js";
import { isUnserved } from "../refusal.js";
import { schemaFaults } from "../schema-faults.js";

/** The card says that the agent has this method. */
export function isDeclared({ method }: Reply, { card }: Endpoint): boolean {
  const capabilities: JsonObject = { ...card.capabilities };
  return !method.capability || capabilities[method.capability] === true;
}

function isEventReply({ method, error, values }: Reply): boolean {
  return method.stream && (!error || values.length > 0 || error.code === "INVALID_RESPONSE");
}

export const methodsServed: FormCheck = {
  id: "methods",
  name: "Each core method, and each that the card declares, exists",
  sections: { "1.0": "5.3", "0.3": "11.1" },
  inspect(reply, { endpoint }) {
    const { variation, error } = reply;
    if (!isDeclared(reply, endpoint) || isOptional(reply, endpoint) || variation.http || variation.headers)
      return undefined;
    return unless(!isUnserved(reply), `${error?.message}`);
  },
};

function payloadFaults({ method, sent, error, variation }: Reply, { endpoint }: Context): Fault[] | undefined {
  const { binding, version } = endpoint;
  const type = version === "1.0" ? method.response : lookup(oldMethods, method.v03 ?? "")?.response;
  // The 0.3 specification describes HTTP+JSON payloads in two ways that disagree, so neither can be held against them.
  if (!type || (version === "0.3" && binding !== "JSONRPC")) return undefined;
  // An agent that takes an invalid message may give it back, and has been charged with taking it.
  if (variation.expected === "INVALID_PARAMS" || (sent.length === 0 && !error?.issues)) return undefined;
  // On gRPC only the client's own error tells of a payload that it could not read.
  const unread = binding === "GRPC" ? (error?.issues ?? []) : [];
  return [
    ...sent.flatMap((payload) => schemaFaults(type, payload, version)),
    ...unread.map(({ path, message }) => `${type} ${path}: ${message}`),
  ];
}

/** The statuses in a payload of any 1.0 response. */
function statusesIn(payload: unknown): Partial<TaskStatus>[] {
  if (!isObject(payload)) return [];
  const holders = [payload, payload.task, payload.statusUpdate, payload.tasks].flat().filter(isObject);
  return holders.map(({ status }) => status).filter(isObject);
}

function directMessages({ method, values }: Reply): Message[] {
  const events: Partial<StreamResponse>[] = method.request === "SendMessageRequest" ? values.filter(isObject) : [];
  return events.flatMap(({ message }) => message ?? []);
}

export const FORM_CHECKS: readonly FormCheck[] = [
  methodsServed,
  {
    id: "json-replies",
    name: "A reply is JSON, with a JSON media type",
    sections: { "1.0": "9.1, 11.1", "0.3": "3.2" },
    bindings: HTTP,
    hidesPayload: true,
    inspect(reply, { endpoint }) {
      const { binding, version } = endpoint;
      const http = ownResponse(reply, endpoint);
      if (!http || http.isEventStream || isEventReply(reply)) return undefined;
      if (http.documents.length === 0 && !reply.method.response && binding !== "JSONRPC") return undefined;
      if (http.documents[0] === undefined) return [`The reply to ${reply.method.name} is not JSON.`];
      const isOwnType = binding === "HTTP+JSON" && version === "1.0" && http.mediaType === "application/a2a+json";
      return unless(
        isOwnType || http.mediaType === "application/json",
        `A reply's media type is ${quote(http.mediaType)}.`,
      );
    },
  },
  {
    id: "a2a-media-type",
    name: "A result's media type is application/a2a+json",
    sections: { "1.0": "11.1" },
    bindings: ["HTTP+JSON"],
    isAdvice: true,
    after: ["json-replies"],
    inspect({ http, method, error }) {
      if (!http || error || method.stream || !method.response) return undefined;
      return unless(http.mediaType === "application/a2a+json", `A result's media type is ${quote(http.mediaType)}.`);
    },
  },
  {
    id: "event-stream",
    name: "A stream is server-sent events, each holding JSON",
    sections: { "1.0": "9.4.2, 11.7", "0.3": "3.3" },
    bindings: HTTP,
    hidesPayload: true,
    inspect(reply, { endpoint }) {
      const http = ownResponse(reply, endpoint);
      if (!http || !isEventReply(reply)) return undefined;
      if (!http.isEventStream) return [`A stream's media type is ${quote(http.mediaType)}, not text/event-stream.`];
      const isFramed = http.documents.length >= reply.values.length;
      return [
        ...unless(http.status === 200, `A stream's status is ${http.status}, not 200.`),
        ...unless(isFramed, 'A stream has text outside its events. Each is "data: ", the JSON and a blank line.'),
        ...unless(!http.documents.includes(undefined), "An event's data is not JSON."),
      ];
    },
  },
  {
    id: "jsonrpc-envelope",
    name: "A response has the JSON-RPC version, the request's id, and a result or an error",
    sections: { "1.0": "9.3", "0.3": "6.11.2" },
    bindings: ["JSONRPC"],
    hidesPayload: true,
    inspect(reply, { endpoint }) {
      const http = ownResponse(reply, endpoint);
      const request = parseJson(http?.request.body ?? "");
      const id = isObject(request) ? request.id : null;
      // An id need not be looked for in a request that is not valid.
      const ids = reply.variation.expected === "INVALID_REQUEST" ? [id, null] : [id];
      return http?.documents.flatMap((response) => {
        if (!isObject(response)) return unless(response === undefined, "A response is not an object.");
        return [
          ...unless(response.jsonrpc === "2.0", 'A response lacks "jsonrpc": "2.0".'),
          ...unless(
            ids.includes(response.id),
            `The request with the id ${quote(id)} got the id ${quote(response.id)}.`,
          ),
          ...unless("result" in response !== "error" in response, "A response must have either a result or an error."),
        ];
      });
    },
  },
  {
    id: "payload-schema",
    name: "Every result and event fits the schema",
    sections: { "1.0": "4, 5.5, 5.6, 5.7", "0.3": "6" },
    hidesPayload: true,
    inspect: payloadFaults,
  },
  {
    id: "agent-messages",
    name: "The agent's messages have the agent's role, and a direct one names its context",
    sections: { "1.0": "4.1.4", "0.3": "6.4" },
    inspect(reply, { endpoint: { version }, messages: sent }) {
      const direct = directMessages(reply);
      const inStatus = reply.values.flatMap(statusesIn).filter(({ state }) => state !== "TASK_STATE_SUBMITTED");
      // A status may quote the caller's own message.
      const isAgents = ({ messageId }: Message): boolean => !sent.some((each) => each.messageId === messageId);
      const messages = [...direct, ...inStatus.flatMap(({ message }) => message ?? []).filter(isAgents)];
      if (messages.length === 0) return undefined;
      const hasContext = version === "0.3" || direct.every(({ contextId }) => contextId);
      return [
        ...messages.flatMap(({ role }) => unless(role === "ROLE_AGENT", `A message from the agent has ${role}.`)),
        ...unless(hasContext, "A direct message has no contextId."),
      ];
    },
  },
  {
    id: "auth-required-message",
    name: "A task that needs authorization says what it needs",
    sections: { "1.0": "7.6.1", "0.3": "4.5" },
    isAdvice: true,
    inspect({ values }) {
      const asking = values.flatMap(statusesIn).filter(({ state }) => state === "TASK_STATE_AUTH_REQUIRED");
      if (asking.length === 0) return undefined;
      return asking.flatMap(({ message }) => unless(message, "An auth-required status has no message."));
    },
  },
];
