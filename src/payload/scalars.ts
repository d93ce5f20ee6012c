import { isBase64, isDuration, isInt64, isTimestamp, isUint64 } from "../../generated/formats.js";

/** Reads any tolerated form of one scalar. Undefined means that the value is not one. */
export interface Scalar {
  expected: string;
  empty?: unknown;
  read(value: unknown): unknown;
}

const int32: Scalar = { expected: "a 32-bit integer", empty: 0, read: readInt32 };
const uint32: Scalar = { expected: "an unsigned 32-bit integer", empty: 0, read: readUint32 };
const int64: Scalar = { expected: "a 64-bit integer", empty: "0", read: (value) => readDigits(value, isInt64) };
const uint64: Scalar = {
  expected: "an unsigned 64-bit integer",
  empty: "0",
  read: (value) => readDigits(value, isUint64),
};

export const scalars: Readonly<Record<string, Scalar>> = {
  string: { expected: "a string", empty: "", read: (value) => (typeof value === "string" ? value : undefined) },
  bool: { expected: "true or false", empty: false, read: (value) => (typeof value === "boolean" ? value : undefined) },
  double: { expected: "a number", empty: 0, read: readNumber },
  float: { expected: "a number", empty: 0, read: readNumber },
  int32,
  sint32: int32,
  sfixed32: int32,
  uint32,
  fixed32: uint32,
  int64,
  sint64: int64,
  sfixed64: int64,
  uint64,
  fixed64: uint64,
  bytes: { expected: "base64", empty: "", read: readBase64 },
  Timestamp: { expected: "a timestamp", read: readTimestamp },
  Duration: {
    expected: 'a duration, such as "1.5s"',
    read: (value) => (typeof value === "string" && isDuration(value) ? value : undefined),
  },
};

function readNumber(value: unknown): number | undefined {
  const number = typeof value === "string" && /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(value) ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

function readInt32(value: unknown): number | undefined {
  const number = readNumber(value);
  return number !== undefined && (number | 0) === number ? number : undefined;
}

function readUint32(value: unknown): number | undefined {
  const number = readNumber(value);
  return number !== undefined && number >>> 0 === number ? number : undefined;
}

function readDigits(value: unknown, isInRange: (text: string) => boolean): string | undefined {
  const number = readNumber(value);
  const text = Number.isSafeInteger(number) ? String(number) : value;
  return typeof text === "string" && isInRange(text) ? text : undefined;
}

function readBase64(value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  if (isBase64(value)) return value;
  const standard = value
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .replace(/[\r\n]/g, "");
  const padded = standard.padEnd(Math.ceil(standard.length / 4) * 4, "=");
  return isBase64(padded) ? padded : undefined;
}

const ANY_ZONE = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:(\.\d{1,9})\d*)?(?:Z|([+-]\d\d):?(\d\d)?)?$/i;

function readTimestamp(value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  if (isTimestamp(value)) return value;
  const match = ANY_ZONE.exec(value);
  if (!match) return undefined;
  const [, date, time, fraction = "", hours = "+00", minutes = "00"] = match;
  const moment = new Date(`${date}T${time}${hours}:${minutes}`);
  if (!isTimestamp(`${date}T${time}Z`) || Number.isNaN(moment.getTime())) return undefined;
  // Date keeps only milliseconds, so the fraction goes around it.
  const utc = `${moment.toISOString().slice(0, 19)}${fraction}Z`;
  return isTimestamp(utc) ? utc : undefined;
}

// More spellings than this are not an agent's habit, and are not kept.
const MOST_SPELLINGS = 64;
const LONGEST_SPELLING = 64;

/** `readEnum` for one enum, which remembers the spellings that it has met. */
export function enumScalar(type: string, numbers: Readonly<Record<string, number>>): Scalar {
  const met = new Map<unknown, string>();
  const learn = (value: unknown): string | undefined => {
    const name = readEnum(numbers, value);
    if (name && met.size < MOST_SPELLINGS && String(value).length <= LONGEST_SPELLING) met.set(value, name);
    return name;
  };
  return { expected: `a ${type}`, read: (value) => met.get(value) ?? learn(value) };
}

/** An enum's first value may instead be a real choice, which nothing unknown may be read as. */
export function isUnspecified(name: string): boolean {
  return /(UNSPECIFIED|UNKNOWN)$/.test(name);
}

/** A name, a number, or the short name of protocol 0.3. One that we do not know reads as unspecified. */
export function readEnum(numbers: Readonly<Record<string, number>>, value: unknown): string | undefined {
  if (typeof value === "string" && Object.hasOwn(numbers, value)) return value;
  const names = Object.keys(numbers);
  const unspecified = names.find((name) => numbers[name] === 0 && isUnspecified(name));
  const number = readInt32(value);
  if (number !== undefined) return names.find((name) => numbers[name] === number) ?? unspecified;
  if (typeof value !== "string" || value === "") return undefined;
  const spelt = value.toUpperCase().replaceAll("-", "_").replace("CANCELLED", "CANCELED");
  const prefixed = (unspecified?.replace(/[A-Z]+$/, "") ?? "") + spelt;
  return names.find((name) => name === spelt || name === prefixed) ?? unspecified;
}
