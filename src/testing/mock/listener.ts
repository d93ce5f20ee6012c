import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { A2AError, quote } from "../../core/errors.js";
import { VERSION_HEADER } from "../../core/headers.js";
import { lookup } from "../../core/json.js";
import type { RecordedRequest } from "../options.js";
import { admit } from "./admit.js";
import { cardAt, PATHS } from "./card.js";
import { issuesIn } from "./check.js";
import type { Exchange, Mock } from "./context.js";
import { type Decoded, decodeJsonRpc, decodeRest, jsonRpcId, readBody } from "./decode.js";
import { handlers } from "./handlers.js";
import { HttpReply } from "./reply.js";

export function requestListener(mock: Mock): RequestListener {
  return (incoming, response) => {
    const { cors } = mock.options;
    if (cors) allowOrigin(cors === true ? (incoming.headers.origin ?? "*") : cors, incoming, response);
    if (cors && incoming.method === "OPTIONS") return void response.writeHead(204).end();
    const reply = new HttpReply(response, mock.protocol);
    route(mock, incoming, reply).catch((error: unknown) => reply.refuse(error));
  };
}

function allowOrigin(origin: string, { headers }: IncomingMessage, response: ServerResponse): void {
  response.setHeader("access-control-allow-origin", origin);
  response.setHeader("access-control-allow-methods", "*");
  // A wildcard would not cover Authorization.
  response.setHeader("access-control-allow-headers", headers["access-control-request-headers"] ?? "*");
  response.setHeader("access-control-expose-headers", "*");
  response.setHeader("vary", "origin");
}

async function route(mock: Mock, incoming: IncomingMessage, reply: HttpReply): Promise<void> {
  const { method: verb = "", url = "" } = incoming;
  const [path = ""] = url.split("?", 1);
  const query = new URLSearchParams(url.slice(path.length));
  const headers = Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]));
  // The specification lets the version travel in the query too.
  for (const [name, value] of query) if (name.toLowerCase() === VERSION_HEADER) headers[VERSION_HEADER] ??= value;
  const exchange = { mock, headers, calledUrl: headers.host ? `http://${headers.host}` : mock.url, reply };
  const [cardPath] = mock.protocol.cardPaths;
  const restPath = PATHS["HTTP+JSON"];

  if (verb === "GET" && path === cardPath) return reply.card(cardAt(exchange.calledUrl, mock));
  if (verb === "POST" && path === PATHS.JSONRPC) {
    reply.id = null;
    const body = await readBody(incoming);
    reply.id = jsonRpcId(body);
    return dispatch("JSONRPC", decodeJsonRpc(mock.protocol, body), exchange);
  }
  if (!path.startsWith(`${restPath}/`))
    throw new A2AError("METHOD_NOT_FOUND", `Nothing answers ${verb} ${quote(path)}. The card is at ${cardPath}.`);
  const body = await readBody(incoming);
  return dispatch("HTTP+JSON", decodeRest(mock.protocol, verb, path.slice(restPath.length), query, body), exchange);
}

type Handler = (request: object, exchange: Exchange) => object | Promise<undefined> | undefined;

async function dispatch(binding: RecordedRequest["binding"], call: Decoded, exchange: Exchange): Promise<void> {
  const { name, method, request } = call;
  const { mock, headers, reply } = exchange;
  const unknown = `${quote(name)} is not a method.`;
  const issues = method ? issuesIn(mock.protocol, method.request, request) : [{ path: "", message: unknown }];
  const recorded = { method: name, binding, request, headers, issues };
  mock.requests.add(recorded);
  const refusal = mock.refusals.shift();
  if (refusal) return reply.httpError(refusal, "The mock was told to refuse this call.");
  if (!method) throw new A2AError("METHOD_NOT_FOUND", unknown);
  admit(mock, method, recorded);
  // The request has just been validated as this method's.
  const handler = lookup<unknown>(handlers, method.key) as Handler | undefined;
  if (!handler) throw new A2AError("UNSUPPORTED_OPERATION", `This agent does not offer ${name}.`);
  const answer = await handler(request, exchange);
  if (answer) reply.result(answer);
}
