import { type A2AError, type Issue, issuesError, printable } from "../core/errors.js";
import { isObject, type JsonObject } from "../core/json.js";
import type { Fields, Model, Protocol } from "../core/protocol.js";
import { rulesOf } from "./message-rules.js";
import { normalise } from "./normalise.js";

/** An earlier protocol, whose shapes a reply may have. */
export interface OlderProtocol {
  /** A readable payload without any such key has none of those shapes. */
  isMark(key: string): boolean;
  upgrade(type: string, payload: unknown): unknown;
}

/** The clean form of a payload that failed the fast check, or an INVALID_RESPONSE that names the path. */
export function readReply(
  type: string,
  payload: unknown,
  depth: number,
  older: OlderProtocol | undefined,
  protocol: Protocol,
): unknown {
  const fields = protocol.messages[type] ?? {};
  const given = isObject(payload) ? wrapBare(fields, payload, protocol) : payload;
  const { value, issues, filled, unknown } = normalise(type, given, depth, protocol);
  if (older && (issues.length > 0 || unknown.some(older.isMark)))
    return readReply(type, older.upgrade(type, payload), depth, undefined, protocol);
  if (issues.length > 0) throw invalid(type, issues, given);
  if (!isObject(given)) return value;
  // Empty fields may be left out, so without this any object would read as an empty page.
  const known = knownKeys(protocol, fields, given);
  if (known === 0 || filled.some(({ path }) => path.lastIndexOf("/") === 0)) {
    const replyTypes = Object.values(protocol.methods).map(({ response }) => response ?? type);
    const other = bestFit(protocol, replyTypes, given, known);
    if (other) throw invalid(type, [{ path: "", message: `it has the fields of a ${other}` }], given);
  }
  return value;
}

function invalid(type: string, issues: Issue[], payload: unknown): A2AError {
  const words = printable(textsIn(payload).join(" "));
  const saying = words && ` that says "${words}"`;
  return issuesError("INVALID_RESPONSE", `The agent sent an invalid ${type}${saying}`, issues);
}

/** The agent's words in a reply that cannot be read, which often say what went wrong. */
function textsIn(value: unknown, levels = 8): string[] {
  if (typeof value !== "object" || value === null || levels === 0) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === "text" && typeof inner === "string") return [inner];
    return ["history", "tasks", "metadata", "data"].includes(key) ? [] : textsIn(inner, levels - 1);
  });
}

/** Puts a bare Task, Message or event inside the wrapper where it belongs. */
export function wrapBare(wrapper: Fields, payload: JsonObject, model: Model): JsonObject {
  const { slots, isWrapper } = rulesOf(wrapper, model);
  if (!isWrapper) return payload;
  for (const key in payload) if (slots.has(key) && isObject(payload[key])) return payload;
  const members = Object.entries(wrapper);
  const type = bestFit(
    model,
    members.map(([, field]) => field.type),
    payload,
    1,
  );
  const name = members.find(([, field]) => field.type === type)?.[0];
  return name ? { [name]: payload } : payload;
}

/** The type that accounts for the most keys, if that is more than `toBeat`. */
function bestFit(model: Model, types: string[], payload: JsonObject, toBeat: number): string | undefined {
  const scores = types.map((type) => knownKeys(model, model.messages[type] ?? {}, payload));
  const best = Math.max(...scores);
  return best > toBeat ? types[scores.indexOf(best)] : undefined;
}

function knownKeys(model: Model, fields: Fields, payload: JsonObject): number {
  const { slots } = rulesOf(fields, model);
  let count = 0;
  for (const key in payload) if (key !== "metadata" && slots.has(key)) count++;
  return count;
}
