import type { SendMessageRequest, TaskPushNotificationConfig } from "../../generated/types.js";
import { type A2AError, type ErrorCode, type Issue, issuesError } from "../core/errors.js";
import type { JsonObject } from "../core/json.js";
import { mayTrustFastCheck } from "../core/limits.js";
import type { Method } from "../core/protocol.js";
import { examine } from "../payload/explain.js";
import type { Session } from "./session.js";

/** A copy of a request that fits its method, so that nothing which the caller does later changes what is sent. */
export function checkRequest({ protocol, limits: { depth } }: Session, method: Method, request: unknown): JsonObject {
  if (!mayTrustFastCheck(depth) || !method.isRequest(request)) {
    const { issues, isTooDeep } = examine(method.request, request, { model: protocol, depth, allowUnknown: "parts" });
    if (issues.length > 0) throw invalid(isTooDeep ? "LIMIT_EXCEEDED" : "INVALID_INPUT", method, issues);
  }
  // Every request is a message, and so an object.
  const copy = copyJson(request, "") as JsonObject;
  // The schema may leave a field optional that this method's route needs.
  const missing = routeFields(method).find((name) => copy[name] === undefined || copy[name] === "");
  if (missing) throw invalid("INVALID_INPUT", method, [{ path: `/${missing}`, message: "is required" }]);
  return copy;
}

/** The request as a SendMessageRequest, if that is what the method takes. */
export function asSend(method: Method, checked: object): SendMessageRequest | undefined {
  return method.request === "SendMessageRequest" ? (checked as SendMessageRequest) : undefined;
}

/** The webhook that a request registers, if it registers one. */
export function webhookIn(method: Method, checked: object): TaskPushNotificationConfig | undefined {
  if (method.request === "TaskPushNotificationConfig") return checked as TaskPushNotificationConfig;
  return asSend(method, checked)?.configuration?.taskPushNotificationConfig;
}

/** The fields that name what a method acts on. The first names the task. */
export function routeFields({ path }: Method): readonly string[] {
  return (path.includes("{") && path.match(/(?<=\{)\w+/g)) || [];
}

function invalid(code: ErrorCode, method: Method, issues: Issue[]): A2AError {
  return issuesError(code, `Invalid request for ${method.name}`, issues);
}

/** What JSON would hold of a checked value. Strings are shared, so a large file costs nothing. */
function copyJson(given: unknown, key: string | number): unknown {
  if (typeof given !== "object" || given === null) return given;
  const value = "toJSON" in given && typeof given.toJSON === "function" ? given.toJSON(String(key)) : given;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson);
  const copy = { ...value };
  for (const name in copy) if (typeof copy[name] === "object") copy[name] = copyJson(copy[name], name);
  return copy;
}
