import { isObject, type JsonObject, pointer } from "../core/json.js";
import { kindOf, tagOf } from "./explain-scalar.js";

/** Where a walk over a payload sends what it finds. */
export interface Findings {
  add(path: string, message: string): void;
  tooDeep(path: string): void;
}

/** True for an object whose content is its own properties, unlike a Map, a Date or a Promise. */
export function isRecord(value: unknown): value is JsonObject {
  if (!isObject(value) || ArrayBuffer.isView(value)) return false;
  const tag = tagOf(value);
  return tag === "Object" || (!/^(Map|Set|Error|Promise)$/.test(tag) && Object.keys(value).length > 0);
}

/** Reports what `JSON.stringify` would lose or refuse in a Struct or a Value that may nest `levels` deep. */
export function explainJson(type: string, root: unknown, path: string, levels: number, findings: Findings): void {
  const keys: (string | number)[] = [];
  const ancestors = new Set<unknown>();
  const add = (message: string): void => findings.add(keys.reduce<string>(pointer, path), message);

  // False ends the walk: the routes through a cyclic graph are too many to follow.
  function visit(given: unknown): boolean {
    if (isJsonScalar(given)) return true;
    const value = written(given, keys.at(-1));
    if (ancestors.has(given)) {
      add("is circular: it contains itself");
      return false;
    }
    if (!Array.isArray(value) && !isRecord(value)) {
      if (!isJsonScalar(value)) add(`is ${typeof value === "number" ? value : kindOf(value)}, which JSON cannot hold`);
      return true;
    }
    if (keys.length >= levels) {
      findings.tooDeep(path);
      return false;
    }
    ancestors.add(given);
    for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (item === undefined && typeof key === "string") continue;
      keys.push(key);
      if (!visit(item)) return false;
      keys.pop();
    }
    ancestors.delete(given);
    return true;
  }

  if (type === "Struct" && !isRecord(written(root))) add(`must be an object, not ${kindOf(root)}`);
  else visit(root);
}

function isJsonScalar(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value) || value === null;
}

/** The value as `JSON.stringify` sees it. A Buffer's `toJSON` is passed over, since nobody means its list of bytes. */
function written(value: unknown, key: string | number = ""): unknown {
  if (value === null || value === undefined || ArrayBuffer.isView(value)) return value;
  const { toJSON } = Object(value);
  if (typeof toJSON !== "function") return value;
  const json: unknown = toJSON.call(value, String(key));
  return json === null && tagOf(Object(value)) === "Date" ? Number.NaN : json;
}
