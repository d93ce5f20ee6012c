import type { IncomingMessage } from "node:http";
import { routesOf } from "../../bindings/routes.js";
import { A2AError, quote } from "../../core/errors.js";
import { essence, VERSION_HEADER } from "../../core/headers.js";
import { isObject, type JsonObject, lookup, parseJson } from "../../core/json.js";
import { DEFAULT_LIMITS } from "../../core/limits.js";
import type { Fields, Method, Protocol } from "../../core/protocol.js";
import { readRequestText } from "../../http/request-body.js";

/** A call as its binding carried it, not yet validated. */
export interface Decoded {
  name: string;
  /** Undefined for a name that the protocol does not have. */
  method: Method | undefined;
  request: JsonObject;
}

/** The parsed body, or undefined if there is none. */
export async function readBody(incoming: IncomingMessage): Promise<unknown> {
  const chunks = incoming[Symbol.asyncIterator]();
  const header = (name: string): string | undefined => incoming.headers[name]?.toString();
  const text = await readRequestText(() => chunks.next(), header, DEFAULT_LIMITS).catch(() => {
    throw new A2AError("INVALID_REQUEST", `The request broke off, or is over ${DEFAULT_LIMITS.responseBytes} bytes.`);
  });
  if (text === "") return undefined;
  // This also keeps out the cross-origin posts that a browser sends without asking first.
  if (!/^application\/(a2a\+)?json$/.test(essence(incoming.headers["content-type"] ?? "")))
    throw new A2AError("CONTENT_TYPE_NOT_SUPPORTED", "The Content-Type must be application/json.");
  const body = parseJson(text);
  if (body === undefined) throw new A2AError("PARSE_ERROR", "The request is not JSON.");
  return body;
}

export function jsonRpcId(body: unknown): string | number | null {
  return isObject(body) && (typeof body.id === "string" || typeof body.id === "number") ? body.id : null;
}

export function decodeJsonRpc({ methods }: Protocol, body: unknown): Decoded {
  if (!isObject(body) || body.jsonrpc !== "2.0" || typeof body.method !== "string" || jsonRpcId(body) === null)
    throw new A2AError("INVALID_REQUEST", 'A request needs "jsonrpc": "2.0", a method and an id.');
  return { name: body.method, method: lookup(methods, body.method), request: asObject(body.params) };
}

export function decodeRest(
  { methods, messages }: Protocol,
  verb: string,
  path: string,
  query: URLSearchParams,
  body: unknown,
): Decoded {
  const routes = routesOf(methods);
  const route = routes.find(({ pattern }) => pattern.test(path))?.template;
  const { method, pattern } = routes.find((each) => each.template === route && each.method.verbs.includes(verb)) ?? {};
  if (!method) return { name: `${verb} ${path}`, method, request: {} };
  const request = { ...fromQuery(messages[method.request] ?? {}, query), ...asObject(body) };
  for (const [name, encoded] of Object.entries(pattern?.exec(path)?.groups ?? {})) {
    const value = decodeSegment(encoded);
    if (request[name] && request[name] !== value)
      throw new A2AError("INVALID_PARAMS", `${name} differs between the path and the body.`);
    request[name] = value;
  }
  return { name: method.name, method, request };
}

function fromQuery(fields: Fields, query: URLSearchParams): JsonObject {
  const names = [...query.keys()].filter((name) => name.toLowerCase() !== VERSION_HEADER);
  return Object.fromEntries(
    names.map((name) => {
      const field = lookup(fields, name);
      const isLiteral = ["bool", "int32", "double"].includes(field?.type ?? "");
      const values = query.getAll(name).map((text) => (isLiteral ? (parseJson(text) ?? text) : text));
      return [name, field?.container === "list" || values.length > 1 ? values : values[0]];
    }),
  );
}

function asObject(given: unknown = {}): JsonObject {
  if (isObject(given)) return given;
  throw new A2AError("INVALID_PARAMS", `The parameters must be an object, not ${quote(given)}.`);
}

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new A2AError("INVALID_REQUEST", `${quote(segment)} is not percent-encoded UTF-8.`);
  }
}
