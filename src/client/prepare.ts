import type { SendMessageRequest } from "../../generated/types.js";
import type { Authorize } from "../core/credentials.js";
import { A2AError, codeForLacking, quote } from "../core/errors.js";
import { EXTENSIONS_HEADER, readHeaders } from "../core/headers.js";
import type { JsonObject } from "../core/json.js";
import { checkAmount } from "../core/limits.js";
import { checkOptionNames } from "../core/options.js";
import type { Method } from "../core/protocol.js";
import { authorizerForCall } from "./call-auth.js";
import { checkExtensionUri, checkExtensionValue, type ExtensionOption, type ExtensionUse } from "./extension.js";
import { describeRejection } from "./failure.js";
import { asSend, checkRequest } from "./request.js";
import { SENT_SECRETS } from "./sent-secrets.js";
import { CALL_OPTIONS, type InnerOptions, type Session } from "./session.js";

/** A call whose content is checked and fixed. */
export interface PreparedCall {
  method: Method;
  request: JsonObject;
  headers: Record<string, string>;
  authorize: Authorize | undefined;
  options: InnerOptions;
  /** The check of its extensions' values, whose schemas may be asynchronous. The call leaves once this has passed. */
  checking: Promise<unknown> | undefined;
}

/** Checks all that can be known to be wrong before a request leaves. */
export function prepare(session: Session, method: Method, request: unknown, options: InnerOptions): PreparedCall {
  try {
    return checkCall(session, method, request, options);
  } catch (error) {
    throw describeRejection(error, method);
  }
}

function checkCall(session: Session, method: Method, given: unknown, options: InnerOptions): PreparedCall {
  checkOptionNames(options, CALL_OPTIONS);
  const { signal, timeoutMs, onResponse } = options;
  checkAmount("timeoutMs", timeoutMs);
  if (onResponse !== undefined && typeof onResponse !== "function")
    throw new A2AError("INVALID_INPUT", "onResponse must be a function.");
  let request = checkRequest(session, method, given);
  const send = asSend(method, request);
  if (method.capability) requireCapability(session, method.capability, method.name);
  if (send?.configuration?.taskPushNotificationConfig) requireCapability(session, "pushNotifications", "A webhook");

  const ownHeaders = options.headers && readHeaders(options.headers);
  const headers = Object.assign({}, session.headers, ownHeaders);
  const authorize = authorizerForCall(session, options, ownHeaders);
  const extensions = options.extensions ? session.extensions.concat(options.extensions) : session.extensions;
  activateExtensions(session, headers, extensions, send?.message.extensions);
  const uses = extensions.filter((extension) => typeof extension !== "string");
  const hasUses = send !== undefined && uses.length > 0;
  if (hasUses) request = checkRequest(session, method, withExtensions(send, uses));
  const prepared: PreparedCall = {
    method,
    request: withTenant(session, method, request),
    headers,
    authorize: options[SENT_SECRETS]?.watch(headers, session.endpoint, authorize) ?? authorize,
    options: { signal, timeoutMs, onResponse },
    checking: hasUses ? Promise.all(uses.filter((use) => "value" in use).map(checkExtensionValue)) : undefined,
  };
  // Nobody awaits this check if the stream is never read, and its rejection must not go unhandled.
  prepared.checking?.catch(() => {});
  return prepared;
}

function requireCapability({ card }: Session, capability: string, subject: string): void {
  if (Reflect.get(card.capabilities, capability)) return;
  throw new A2AError(
    codeForLacking(capability),
    `${subject} needs capabilities.${capability}, which the agent's card does not declare.`,
  );
}

function withTenant({ tenant, protocol }: Session, method: Method, request: JsonObject): JsonObject {
  if (!tenant || request.tenant === tenant || !protocol.messages[method.request]?.tenant) return request;
  if (!request.tenant) return { ...request, tenant };
  throw new A2AError(
    "INVALID_INPUT",
    `tenant is ${quote(request.tenant)}, but this interface serves ${quote(tenant)}. Leave it out.`,
  );
}

function withExtensions(send: SendMessageRequest, uses: readonly ExtensionUse[]): object {
  const { extensions = [], metadata } = send.message;
  const values = uses.filter(({ value }) => value !== undefined).map(({ uri, value }) => [uri, value]);
  const message = {
    ...send.message,
    extensions: [...new Set([...extensions, ...uses.map(({ uri }) => uri)])],
    ...(values.length > 0 && { metadata: { ...metadata, ...Object.fromEntries(values) } }),
  };
  return { ...send, message };
}

function activateExtensions(
  { card }: Session,
  headers: Record<string, string>,
  extensions: readonly ExtensionOption[],
  ofMessage: readonly string[] = [],
): void {
  const declared = card.capabilities.extensions ?? [];
  if (extensions.length + ofMessage.length + declared.length === 0) return;
  const inHeader = headers[EXTENSIONS_HEADER]?.split(/\s*,\s*/) ?? [];
  const asked = extensions.map((extension) => (typeof extension === "string" ? extension : extension?.uri));
  const active = new Set([...inHeader, ...asked, ...ofMessage]);
  active.forEach(checkExtensionUri);
  const missing = declared
    .filter(({ required, uri }) => required && uri && !active.has(uri))
    .map(({ uri }) => quote(uri));
  if (missing.length > 0) {
    throw new A2AError(
      "EXTENSION_SUPPORT_REQUIRED",
      `The agent requires the extension ${missing.join(" and ")}. Activate it with \`extensions\`.`,
      { options: ["extensions"] },
    );
  }
  if (active.size > 0) headers[EXTENSIONS_HEADER] = [...active].join(",");
}
