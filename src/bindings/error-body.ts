import { isObject } from "../core/json.js";
import { hasOnlyErrorKeys } from "../http/refusal.js";

/** True for an error that came in a successful response. */
export function isErrorBody(reply: unknown): boolean {
  if (!isObject(reply)) return false;
  const { error, detail, message, title } = reply;
  if (!error && !detail && typeof message !== "string" && typeof title !== "string") return false;
  if (error && reply.jsonrpc) return true;
  if (isObject(reply.status) || isObject(message)) return false;
  // An unknown field may be called `error` or `detail` too, so these count only where no payload stands beside them.
  return (isObject(error) && "code" in error) || hasOnlyErrorKeys(reply);
}
