import { protocol } from "../../generated/protocol.js";
import type { Version } from "../card/interfaces.js";
import { isObject, type JsonObject } from "../core/json.js";

/** The fields that lead from a request, a result or an event to its messages and parts. */
const NESTED = ["message", "status", "artifact", "parts", "history", "artifacts"];
const LEVELS = 4;
const ENUM_VALUES = new Set<unknown>(Object.values(protocol.enums).flatMap(Object.keys));

/**
 * The version that a payload plainly is. A card is 0.3 if it has that version's top-level endpoint and no interfaces.
 * Anything else is 0.3 if it has `kind` tags and none of 1.0's roles or states. What shows no sign is 1.0.
 */
export function versionOf(payload: unknown): Version {
  if (!isObject(payload) || "supportedInterfaces" in payload || "supported_interfaces" in payload) return "1.0";
  if ("skills" in payload || "capabilities" in payload || "name" in payload) {
    if ("url" in payload || "protocolVersion" in payload) return "0.3";
  }
  return hasAnywhere(payload, isTagged, LEVELS) && !hasAnywhere(payload, hasNewEnum, LEVELS) ? "0.3" : "1.0";
}

function isTagged({ kind }: JsonObject): boolean {
  return typeof kind === "string";
}

function hasNewEnum({ role, state }: JsonObject): boolean {
  return ENUM_VALUES.has(role ?? state);
}

/** The first entry of a list speaks for the rest. */
function hasAnywhere(given: unknown, test: (object: JsonObject) => boolean, levels: number): boolean {
  const value: unknown = Array.isArray(given) ? given[0] : given;
  if (!isObject(value) || levels === 0) return false;
  return test(value) || NESTED.some((key) => hasAnywhere(value[key], test, levels - 1));
}
