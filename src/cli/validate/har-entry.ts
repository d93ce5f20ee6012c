import { protocol } from "../../../generated/protocol.js";
import { pathPattern, routesOf } from "../../bindings/routes.js";
import { spokenVersion } from "../../card/interfaces.js";
import { VERSION_HEADER } from "../../core/headers.js";
import { isObject, type JsonObject, lookup, parseJson } from "../../core/json.js";
import { parseUrl } from "../../core/origins.js";
import type { Method } from "../../core/protocol.js";
import type { Exchange } from "../../validate/rules/exchange.js";
import { findMethod, isEnvelope } from "./envelope.js";
import { inferTypes } from "./infer.js";
import type { Settings } from "./settings.js";

/** A route may be under any base path, tenant included. The extended card alone had another route in 0.3. */
const ROUTES = routesOf({ ...protocol.methods, old: { ...protocol.methods.GetExtendedAgentCard, path: "/v1/card" } })
  .filter(({ method, template }) => template === method.path)
  .map(({ method }) => ({ method, pattern: new RegExp(`(?:/v1)?${pathPattern(method.path)}$`) }));

/** One entry of a HAR file that is A2A traffic. */
export interface HarEntry extends Omit<Exchange, "method" | "reply"> {
  method: Method | undefined;
  /** `"other"` says that it is A2A, but is on no route that we know. */
  kind: "card" | "jsonrpc" | "rest" | "webhook" | "other";
  sent: string;
  received: string;
  /** The fields of the request that its path carries. */
  inPath: JsonObject;
  /** The browser closed the response before its end. */
  isAborted: boolean;
}

/** Undefined for other traffic. */
export function readHarEntry(entry: unknown, settings: Settings): HarEntry | undefined {
  const [request, response] = [member(entry, "request"), member(entry, "response")];
  const [postData, content] = [member(request, "postData"), member(response, "content")];
  const contentType = text(content.mimeType) || (headersOf(response).get("content-type") ?? "");
  // A page under /tasks is not A2A.
  if (request.method === "GET" && /html/.test(contentType)) return undefined;

  const url = parseUrl(text(request.url));
  const path = text(request.url).replace(/[?#].*/s, "");
  const requestHeaders = headersOf(request);
  const said = requestHeaders.get(VERSION_HEADER) ?? url?.searchParams.get("A2A-Version") ?? undefined;
  const saidVersion = settings.version ?? spokenVersion(said ?? "");
  const sent = bodyOf(postData);
  const parsed = parseJson(sent);
  const body = isObject(parsed) ? parsed : undefined;
  const found = (kind: HarEntry["kind"], known: Partial<HarEntry> = {}): HarEntry => ({
    kind,
    method: undefined,
    version: saidVersion ?? "1.0",
    url,
    requestHeaders,
    envelope: undefined,
    params: body ?? {},
    inPath: {},
    sent,
    status: Number(response.status) || 0,
    contentType,
    received: bodyOf(content),
    isAborted: Boolean(response._error),
    ...known,
  });

  if (body && isEnvelope(body)) {
    const call = findMethod(body.method, settings);
    const method = call && lookup<Method>(protocol.methods, call.method.name);
    if (call)
      return found("jsonrpc", { envelope: body, params: member(body, "params"), method, version: call.version });
    return said !== undefined || settings.methods.some(({ name }) => name === body.method) ? found("other") : undefined;
  }
  if (request.method === "GET" && protocol.cardPaths.some((cardPath) => path.endsWith(cardPath))) return found("card");
  for (const { method, pattern } of ROUTES) {
    const match = method.verbs.includes(text(request.method)) && pattern.exec(path);
    if (!match) continue;
    // Every route of 0.3 is under /v1, and its clients name no version.
    const version = saidVersion ?? (match[0].startsWith("/v1/") ? "0.3" : "1.0");
    return found("rest", { method, version, inPath: { ...match.groups } });
  }
  if (body && isPushed(body, settings)) return found("webhook");
  return said !== undefined && /json/.test(text(postData.mimeType)) ? found("other") : undefined;
}

/** A webhook's address says nothing, so only its body can show what it is: an event, or in 0.3 a Task. */
function isPushed(body: JsonObject, { validators }: Settings): boolean {
  const { version, types } = inferTypes(body, validators);
  if (version === "0.3") return types[0] === "Task";
  return Object.values(body).every(isObject) && types[0] === "StreamResponse";
}

function headersOf({ headers }: JsonObject): Map<string, string> {
  const list = Array.isArray(headers) ? headers.filter(isObject) : [];
  return new Map(list.map(({ name, value }) => [text(name).toLowerCase(), text(value)]));
}

function bodyOf(holder: JsonObject): string {
  return new TextDecoder().decode(Buffer.from(text(holder.text), holder.encoding === "base64" ? "base64" : "utf8"));
}

function member(parent: unknown, key: string): JsonObject {
  return isObject(parent) && isObject(parent[key]) ? parent[key] : {};
}

function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}
