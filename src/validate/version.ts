import { model } from "../../generated/model.js";
import type { Version } from "../card/interfaces.js";
import { isObject, type JsonObject } from "../core/json.js";

/** The fields that lead from a request, a result or an event to its messages and parts. */
const NESTED = ["message", "status", "artifact", "parts", "history", "artifacts"];
const LEVELS = 4;
const ENUM_VALUES = new Set<unknown>(Object.values(model.enums).flatMap(Object.keys));

/**
 * The version that a payload plainly is, if any. A card shows it by where it gives its endpoint. Anything else is 1.0
 * if it has that version's roles or states, and otherwise 0.3 if it has `kind` tags.
 */
export function versionShown(payload: unknown): Version | undefined {
  if (!isObject(payload)) return undefined;
  if ("supportedInterfaces" in payload || "supported_interfaces" in payload) return "1.0";
  const isCard = "skills" in payload || "capabilities" in payload;
  if (isCard && ("url" in payload || "protocolVersion" in payload)) return "0.3";
  if (hasAnywhere(payload, ({ role, state }) => ENUM_VALUES.has(role ?? state))) return "1.0";
  return hasAnywhere(payload, ({ kind }) => typeof kind === "string") ? "0.3" : undefined;
}

/** As `versionShown`, for an event. One without 1.0's wrapper is 0.3 even if it lacks its tags. */
export function versionOfEvent(event: unknown): Version {
  const isBare = isObject(event) && ("status" in event || "artifact" in event || "parts" in event);
  return versionShown(event) ?? (isBare ? "0.3" : "1.0");
}

/** True for an event of 0.3's HTTP+JSON, which differs plainly from 1.0's only in its messages' `content`. */
export function isOldRestEvent(event: unknown): boolean {
  const hasContent = ({ role, content }: JsonObject): boolean => ENUM_VALUES.has(role) && Array.isArray(content);
  return isObject(event) && Object.values(event).some((member) => hasAnywhere(member, hasContent));
}

/** The first entry of a list speaks for the rest. */
function hasAnywhere(given: unknown, test: (object: JsonObject) => boolean, levels = LEVELS): boolean {
  const value: unknown = Array.isArray(given) ? given[0] : given;
  if (!isObject(value) || levels === 0) return false;
  return test(value) || NESTED.some((key) => hasAnywhere(value[key], test, levels - 1));
}
