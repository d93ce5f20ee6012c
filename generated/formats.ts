// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
/** How deep a generated check looks into free-form JSON before it declines to vouch for a payload. */
export const CHECKED_DEPTH = 32;

const TIMESTAMP =
  /^\d{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d)|(?:0[13-9]|1[0-2])-30|(?:0[13578]|1[02])-31)T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,9})?Z$/;

export function isTimestamp(text: string): boolean {
  return TIMESTAMP.test(text) && (!text.startsWith("02-29", 5) || new Date(text.slice(0, 10)).getUTCDate() === 29);
}

// Slices of this size stay in the processor's cache.
const BASE64_SLICE = 65_536;

/** Standard, padded base64. `atob` beats a pattern on large files; the length shows any whitespace that it skipped. */
export function isBase64(text: string): boolean {
  if (text.length % 4 !== 0) return false;
  const padding = text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0;
  try {
    let length = 0;
    for (let start = 0; start < text.length; start += BASE64_SLICE)
      length += atob(text.slice(start, start + BASE64_SLICE)).length;
    return length === (text.length / 4) * 3 - padding;
  } catch {
    return false;
  }
}

/** A 64-bit integer in its JSON form, a decimal string. */
export function isInt64(text: string): boolean {
  return /^-?\d{1,19}$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text);
}

export function isUint64(text: string): boolean {
  return /^\d{1,20}$/.test(text) && BigInt.asUintN(64, BigInt(text)) === BigInt(text);
}

// Protobuf's bound, which is about 10,000 years.
const MOST_SECONDS = 315_576_000_000;

/** A length of time in its JSON form, such as "1.5s". */
export function isDuration(text: string): boolean {
  return /^-?\d{1,12}(?:\.\d{1,9})?s$/.test(text) && Math.abs(Number.parseInt(text, 10)) <= MOST_SECONDS;
}

/** True for a value that `JSON.stringify` writes without loss. */
export function isPlainJson(value: unknown, depth: number = CHECKED_DEPTH): boolean {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return true;
  if (typeof value !== "object") return Number.isFinite(value);
  if (depth === 0) return false;
  if (Array.isArray(value)) {
    for (const item of value) if (!isPlainJson(item, depth - 1)) return false;
    return true;
  }
  if (!isPlainObject(value)) return false;
  for (const key in value) if (!isPlainJson(value[key], depth - 1)) return false;
  return true;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** `JSON.stringify` leaves out a key that has this value, so the key need not be one of the type's. */
export function isAbsent(value: unknown): boolean {
  return value === undefined;
}

/** A Map or a promise has no keys to object to, and would be sent as `{}`. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return isObject(value) && Object.getPrototypeOf(value) === Object.prototype;
}
