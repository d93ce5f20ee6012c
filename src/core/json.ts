import { mayHoldBigInteger, quoteBigIntegers } from "./big-integers.js";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A table's own entry, so that a key such as `constructor` from a payload finds nothing. */
export function lookup<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** A JSON Pointer one step further in. */
export function pointer(parent: string, key: string | number): string {
  return `${parent}/${typeof key === "number" ? key : key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** The parsed value, or undefined for text that is not JSON. An integer that would be rounded is its decimal string. */
export function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return mayHoldBigInteger(value) ? JSON.parse(quoteBigIntegers(text)) : value;
  } catch {
    return undefined;
  }
}

export function camelCase(name: string): string {
  return name.replace(/_([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
}

/** A shallow copy with no nulls, and with the given names also taken from their snake_case spelling. */
export function withNames(object: JsonObject, names: readonly string[]): JsonObject {
  const entries = Object.entries(object).flatMap(([key, value]) => {
    const name = names.includes(camelCase(key)) ? camelCase(key) : key;
    return value == null || (name !== key && object[name] != null) ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

/** A shallow copy that can be spread over defaults, since an option set to undefined means its default. */
export function withoutUndefined(object: object): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
}
