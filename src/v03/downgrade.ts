import type { Message, Part, TaskPushNotificationConfig } from "../../generated/types.js";
import { A2AError } from "../core/errors.js";
import { isObject, type JsonObject } from "../core/json.js";

export function cannotSay(what: string, remedy = "Leave it out.", protocol = "0.3"): A2AError {
  return new A2AError("UNSUPPORTED_OPERATION", `The agent speaks A2A ${protocol}, which has no ${what}. ${remedy}`, {
    sent: false,
  });
}

export function isFile(part: Part): boolean {
  return part.raw !== undefined || part.url !== undefined;
}

export function isFilled(metadata: object | undefined): boolean {
  return metadata !== undefined && Object.keys(metadata).length > 0;
}

/** Refuses a message that would not mean the same in 0.3. */
export function checkMessage({ role, parts }: Message): void {
  if (role === "ROLE_UNSPECIFIED") throw cannotSay("unspecified role", "Use ROLE_USER.");
  for (const [index, part] of parts.entries()) {
    if (isFile(part)) continue;
    const isText = part.text !== undefined;
    const where = `${isText ? "text" : "data"} part (/message/parts/${index})`;
    // Such a part says its usual type by its kind, so nothing is lost with that one.
    const isImplied = (isText ? /^text\/plain\s*(;|$)/i : /^application\/json\s*(;|$)/i).test(part.mediaType ?? "");
    const lost = part.filename ? "filename" : part.mediaType && !isImplied ? "mediaType" : undefined;
    if (lost) throw cannotSay(`${lost} on a ${where}`, "Leave it out, or send the content with filePart.");
    // As it will be written: a Date, for one, becomes text.
    const data = isObject(part.data) && "toJSON" in part.data ? JSON.parse(JSON.stringify(part.data)) : part.data;
    if (!isText && !isObject(data)) throw cannotSay(`value but an object for a ${where}`, "Put it inside an object.");
  }
}

export function oldWebhook({ tenant, id, url, token, authentication }: TaskPushNotificationConfig): JsonObject {
  if (tenant) throw cannotSay("tenant");
  return {
    id: id || undefined,
    url,
    token,
    authentication: authentication && { schemes: [authentication.scheme], credentials: authentication.credentials },
  };
}

/**
 * 1.0 sets no limit by leaving the length out, but some 0.3 servers then give no history at all, and they all take 0
 * for no limit. So the two change places.
 */
export function oldHistoryLength(length = 2 ** 31 - 1): number | undefined {
  return length > 0 ? length : undefined;
}
