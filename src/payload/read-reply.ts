import { methods } from "../../generated/methods.js";
import { type Fields, messages } from "../../generated/model.js";
import type { TypeName } from "../../generated/types.js";
import { type A2AError, type Issue, issuesError } from "../core/errors.js";
import { isObject, type JsonObject } from "../core/json.js";
import { rulesOf } from "./message-rules.js";
import { normalise } from "./normalise.js";

/** An earlier protocol, whose shapes a reply may have. */
export interface OlderProtocol {
  /** A readable payload without any such key has none of those shapes. */
  isMark(key: string): boolean;
  upgrade(type: string, payload: unknown): unknown;
}

/** The clean form of a payload that failed the fast check, or an INVALID_RESPONSE that names the path. */
export function readReply(type: TypeName, payload: unknown, depth: number, older?: OlderProtocol): unknown {
  const fields = messages[type] ?? {};
  const given = isObject(payload) ? wrapBare(fields, payload) : payload;
  const { value, issues, filled, unknown } = normalise(type, given, depth);
  if (older && (issues.length > 0 || unknown.some(older.isMark)))
    return readReply(type, older.upgrade(type, payload), depth);
  if (issues.length > 0) throw invalid(type, issues);
  // Empty fields may be left out, so without this any object would read as an empty page.
  if (isObject(given) && (filled.some(({ path }) => path.lastIndexOf("/") === 0) || knownKeys(fields, given) === 0)) {
    const other = bestFit(
      Object.values(methods).map(({ response }) => response ?? type),
      given,
      knownKeys(fields, given),
    );
    if (other) throw invalid(type, [{ path: "", message: `it has the fields of a ${other}` }]);
  }
  return value;
}

function invalid(type: TypeName, issues: Issue[]): A2AError {
  return issuesError("INVALID_RESPONSE", `The agent sent an invalid ${type}`, issues);
}

/** Puts a bare Task, Message or event inside the wrapper where it belongs. */
export function wrapBare(wrapper: Fields, payload: JsonObject): JsonObject {
  const { slots, isWrapper } = rulesOf(wrapper);
  if (!isWrapper) return payload;
  for (const key in payload) if (slots.has(key) && isObject(payload[key])) return payload;
  const members = Object.entries(wrapper);
  const type = bestFit(
    members.map(([, field]) => field.type),
    payload,
    1,
  );
  const name = members.find(([, field]) => field.type === type)?.[0];
  return name ? { [name]: payload } : payload;
}

/** The type that accounts for the most keys, if that is more than `toBeat`. */
function bestFit(types: string[], payload: JsonObject, toBeat: number): string | undefined {
  const scores = types.map((type) => knownKeys(messages[type] ?? {}, payload));
  const best = Math.max(...scores);
  return best > toBeat ? types[scores.indexOf(best)] : undefined;
}

function knownKeys(fields: Fields, payload: JsonObject): number {
  const { slots } = rulesOf(fields);
  let count = 0;
  for (const key in payload) if (key !== "metadata" && slots.has(key)) count++;
  return count;
}
