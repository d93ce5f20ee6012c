import { protocol } from "../../../generated/protocol.js";
import type { Version } from "../../card/interfaces.js";
import { quote } from "../../core/errors.js";
import { VERSION_HEADER } from "../../core/headers.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { isPrivate } from "../../core/origins.js";
import type { Method } from "../../core/protocol.js";
import { isSettled } from "../../core/states.js";
import { isTooLarge, viewCard } from "./card-view.js";
import { select } from "./located.js";
import type { Rule } from "./rule.js";
import { readEvent } from "./stream-event.js";

/** One recorded call and its response. */
export interface Exchange {
  method: Method;
  version: Version;
  url: URL | undefined;
  /** By lower-case name. */
  requestHeaders: ReadonlyMap<string, string>;
  /** Undefined on HTTP+JSON. */
  envelope: JsonObject | undefined;
  /** The method's request, without any envelope. */
  params: JsonObject;
  status: number;
  contentType: string;
  /** The response's JSON, or its first event's. */
  reply: JsonObject | undefined;
}

function errorOf({ reply }: Exchange): JsonObject | undefined {
  return isObject(reply?.error) ? reply.error : undefined;
}

function isSend({ method }: Exchange): boolean {
  return method.response === "SendMessageResponse";
}

/** Their paths start at the request's body. */
export const requestRules: readonly Rule<Exchange>[] = [
  {
    name: "version-header",
    severity: "warning",
    section: "3.6.1",
    reason: "A 1.0 request says so in `A2A-Version`. Without it, a server must take the request for 0.3.",
    check({ version, url, requestHeaders }, report) {
      const isSaid = requestHeaders.has(VERSION_HEADER) || url?.searchParams.has("A2A-Version");
      if (version === "1.0" && requestHeaders.size > 0 && !isSaid) {
        report("", "the request has no A2A-Version header");
      }
    },
  },
  {
    name: "request-content-type",
    severity: "warning",
    section: "9.1",
    reason: "A JSON-RPC request is `application/json`. The official JavaScript server refuses `application/a2a+json`.",
    check({ envelope, requestHeaders }, report) {
      const type = requestHeaders.get("content-type");
      if (envelope && type && !/^application\/json\b/i.test(type)) {
        report("", `the request is sent as ${quote(type)}, not as application/json`);
      }
    },
  },
];

/** Their paths start at the response's body. */
export const responseRules: readonly Rule<Exchange>[] = [
  {
    name: "response-id",
    severity: "error",
    section: "9.3",
    reason: "A JSON-RPC response has the id of its request.",
    check({ envelope, reply }, report) {
      if (envelope && reply?.id != null && reply.id !== envelope.id) {
        report("/id", `is ${quote(reply.id)}, but the request's was ${quote(envelope.id)}`);
      }
    },
  },
  {
    name: "error-id-null",
    severity: "warning",
    section: "9.5",
    reason: "An error has `id: null` only if the request's id was unreadable. Some clients report only the mismatch.",
    check({ envelope, reply }, report) {
      if (envelope?.id != null && reply?.id === null && reply.error) {
        report("/id", `is null, but the request's was ${quote(envelope.id)}`);
      }
    },
  },
  {
    name: "error-form",
    severity: "warning",
    section: "3.3.2",
    reason:
      "A failed call answers with the binding's `error` object. Clients can tell little from HTML, plain text, `{ detail }` or a bare `{ message }`.",
    check(exchange, report) {
      const { status, envelope, version, reply } = exchange;
      // 0.3's HTTP+JSON sends the error without a wrapper, and a denial may come from in front of the agent.
      const isBare = version === "0.3" && !envelope && typeof reply?.code === "number";
      if (status >= 400 && status !== 401 && status !== 403 && !isBare && !errorOf(exchange)) {
        report("", `HTTP ${status} comes without an error that has a code and a message`);
      }
    },
  },
  {
    name: "error-reason",
    severity: "warning",
    section: "11.6",
    reason: "On HTTP+JSON, several A2A errors share a status, so each has its reason in a `google.rpc.ErrorInfo`.",
    check(exchange, report) {
      const error = exchange.envelope || exchange.version === "0.3" ? undefined : errorOf(exchange);
      if (error?.status !== "NOT_FOUND" && error?.status !== "FAILED_PRECONDITION") return;
      if (select({ path: "", value: error }, "details", "*", "reason").length === 0) {
        report("/error", "has no google.rpc.ErrorInfo in its details to say which error it is");
      }
    },
  },
  {
    name: "denial-code",
    severity: "warning",
    section: "5.4",
    reason: "A 401 or 403 does not use one of A2A's codes. Clients read -32001 as a task that was not found.",
    check(exchange, report) {
      const code = exchange.status === 401 || exchange.status === 403 ? errorOf(exchange)?.code : undefined;
      const [name] = Object.entries(protocol.errors).find(([, { jsonRpc }]) => jsonRpc === code) ?? [];
      // JSON-RPC's own codes lie below the range that it leaves to A2A.
      if (name && Number(code) > -32100) report("/error/code", `means ${name}, but the status is ${exchange.status}`);
    },
  },
  {
    name: "stream-content-type",
    severity: "error",
    section: "9.4.2",
    reason: "A streaming call that succeeds answers with `text/event-stream`. The official clients refuse other types.",
    check({ method, status, contentType, reply }, report) {
      const succeeds = status < 300 && reply !== undefined && !reply.error;
      if (method.stream && succeeds && contentType && !/^text\/event-stream\b/i.test(contentType)) {
        report("", `the stream is sent as ${quote(contentType)}, not as text/event-stream`);
      }
    },
  },
  {
    name: "subscribe-verb",
    severity: "warning",
    section: "11.3.2",
    reason: "A subscription is POST in the specification's text and GET in its proto, so a server accepts both.",
    check({ method, envelope, status }, report) {
      if (method.verbs.length > 1 && !envelope && status === 405) {
        report("", `the route refuses one of ${method.verbs.join(" and ")}`);
      }
    },
  },
  {
    name: "send-unsettled",
    severity: "error",
    section: "3.2.2",
    reason:
      "Unless the request says not to wait, a message is answered once its task is terminal or waits for input. In 0.3 this only warns.",
    check(exchange, report) {
      if (!isSend(exchange)) return;
      const { returnImmediately, blocking } = Object(exchange.params.configuration);
      const waits = exchange.version === "0.3" ? blocking === true : returnImmediately !== true;
      const { path, status } = readEvent(exchange.reply);
      if (waits && status && !isSettled(status.state)) {
        report(`${path}/status/state`, "is not settled, though the request asked to wait", exchange.version === "0.3");
      }
    },
  },
  {
    name: "reply-ids",
    severity: "error",
    section: "3.4.1",
    reason:
      "The answer to a message keeps the task and the context that the message named. In 0.3, another context only warns.",
    check(exchange, report) {
      if (!isSend(exchange)) return;
      const asked = Object(exchange.params.message);
      const answer = readEvent(exchange.reply);
      for (const key of ["taskId", "contextId"] as const) {
        if (!asked[key] || !answer[key] || asked[key] === answer[key]) continue;
        const field = key === "taskId" && answer.type === "task" ? "id" : key;
        const message = `is ${quote(answer[key])}, but the message named ${quote(asked[key])}`;
        report(`${answer.path}/${field}`, message, key === "contextId" && exchange.version === "0.3");
      }
    },
  },
];

/** A public card, and where it was fetched from. */
export interface ServedCard {
  url: URL;
  card: unknown;
}

export const servedCardRules: readonly Rule<ServedCard>[] = [
  {
    name: "old-card-path",
    severity: "warning",
    section: "8.2",
    reason: "Since 0.3 the card is at `/.well-known/agent-card.json`, and most clients look nowhere else.",
    check({ url }, report) {
      const [current, ...older] = protocol.cardPaths;
      if (older.some((path) => url.pathname.endsWith(path))) {
        report("", `the card was read under its old name. Serve it at ${current} too.`);
      }
    },
  },
  {
    name: "endpoint-private",
    severity: "warning",
    section: "8.3.1",
    reason: "A card that is served in public names public endpoints. `localhost` in one is the caller's own machine.",
    check({ url, card }, report) {
      if (isPrivate(url) || !isObject(card) || isTooLarge(card)) return;
      for (const { url: named, address } of viewCard(card).endpoints) {
        if (address?.hostname && isPrivate(address)) report(named.path, "is private, but the card is public");
      }
    },
  },
];
