import type { Method } from "../../generated/methods.js";
import type { AgentCapabilities, Message, SendMessageRequest } from "../../generated/types.js";
import { A2AError, codeForLacking, issuesError, quote } from "../core/errors.js";
import { EXTENSIONS_HEADER, readHeaders } from "../core/headers.js";
import type { JsonObject } from "../core/json.js";
import { andThen } from "../core/lazy.js";
import { checkOptionsShape, mayTrustFastCheck } from "../core/limits.js";
import type { Authorize, Call } from "../core/transport.js";
import { authorizerFor } from "./auth.js";
import type { InnerOptions, Session } from "./session.js";

/** A call that is ready to leave. It is a promise only when the request needs a closer look, or code must be loaded. */
export function prepare(
  session: Session,
  method: Method,
  request: unknown,
  options: InnerOptions,
): Call | Promise<Call> {
  checkOptionsShape(options);
  const { depth } = session.limits;
  // Both branches check the request against the method's schema before this cast is used.
  const buildWith = (authorize: Authorize | undefined): Call =>
    buildCall(session, method, request as JsonObject, options, authorize);
  const build = (): Call | Promise<Call> =>
    andThen(authorizerFor(options.auth, session.card, session.network), buildWith);
  return mayTrustFastCheck(depth) && method.isRequest(request)
    ? build()
    : checkClosely(method, request, depth).then(build);
}

async function checkClosely(method: Method, request: unknown, depth: number): Promise<void> {
  const { explain, isTooDeep } = await import("../payload/explain.js");
  const issues = explain(method.request, request, { depth, allowUnknown: "parts" });
  if (issues.length > 0)
    throw issuesError(
      issues.some(isTooDeep) ? "LIMIT_EXCEEDED" : "INVALID_INPUT",
      `Invalid request for ${method.name}`,
      issues,
    );
}

/** The message that a checked request sends, if it sends one. */
export function messageOf(method: Method, request: object): Message | undefined {
  return sending(method, request)?.message;
}

function sending(method: Method, request: object): SendMessageRequest | undefined {
  return method.request === "SendMessageRequest" ? (request as SendMessageRequest) : undefined;
}

function buildCall(
  session: Session,
  method: Method,
  request: JsonObject,
  options: InnerOptions,
  ownAuthorize: Authorize | undefined,
): Call {
  const send = sending(method, request);
  requireRouteFields(method, request);
  if (method.capability) requireCapability(session, method.capability, method.name);
  if (send?.configuration?.taskPushNotificationConfig) requireCapability(session, "pushNotifications", "A webhook");

  const ownHeaders = options.headers && readHeaders(options.headers);
  if (ownAuthorize || (ownHeaders && Object.keys(ownHeaders).length > 0)) session.requireTrust();
  const headers = { ...session.headers, ...ownHeaders };
  activateExtensions(session, headers, options.extensions, send?.message.extensions);
  return {
    method,
    request: withTenant(session, request),
    headers,
    authorize: options.auth === undefined ? session.authorize : ownAuthorize,
    signal: undefined,
    deadline: undefined,
    query: undefined,
    onResponse: options.onResponse,
  };
}

// A type that has other uses may leave optional a field that this method cannot do without.
function requireRouteFields(method: Method, request: JsonObject): void {
  const missing = method.path.match(/(?<=\{)\w+/g)?.find((name) => request[name] === undefined || request[name] === "");
  if (missing)
    throw issuesError("INVALID_INPUT", `Invalid request for ${method.name}`, [
      { path: `/${missing}`, message: "is required" },
    ]);
}

function requireCapability({ card }: Session, capability: keyof AgentCapabilities, subject: string): void {
  if (card.capabilities[capability]) return;
  throw new A2AError(
    codeForLacking(capability),
    `${subject} needs capabilities.${capability}, which the agent's card does not declare.`,
  );
}

function withTenant({ tenant }: Session, request: JsonObject): JsonObject {
  if (!tenant || request.tenant === tenant) return request;
  if (!request.tenant) return { ...request, tenant };
  throw new A2AError(
    "INVALID_INPUT",
    `tenant is ${quote(request.tenant)}, but this interface serves ${quote(tenant)}. Leave it out.`,
  );
}

function activateExtensions(
  session: Session,
  headers: Record<string, string>,
  ofCall: readonly string[] = [],
  ofMessage: readonly string[] = [],
): void {
  const declared = session.card.capabilities.extensions ?? [];
  if (session.extensions.length + ofCall.length + ofMessage.length + declared.length === 0) return;
  const inHeader = headers[EXTENSIONS_HEADER]?.split(/\s*,\s*/) ?? [];
  const active = new Set([inHeader, session.extensions, ofCall, ofMessage].flat());
  for (const uri of active) {
    if (typeof uri !== "string" || !/^[\x21-\x2b\x2d-\x7e]+$/.test(uri)) {
      throw new A2AError(
        "INVALID_INPUT",
        `The extension ${quote(uri)} cannot go in a header. It must be a URI with no comma or space.`,
      );
    }
  }
  const missing = declared
    .filter(({ required, uri }) => required && uri && !active.has(uri))
    .map(({ uri }) => quote(uri));
  if (missing.length > 0) {
    throw new A2AError(
      "EXTENSION_SUPPORT_REQUIRED",
      `The agent requires the extension ${missing.join(" and ")}. Activate it with \`extensions\`.`,
    );
  }
  if (active.size > 0) headers[EXTENSIONS_HEADER] = [...active].join(",");
}
