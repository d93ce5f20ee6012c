import { isBase64, isDuration, isInt64, isTimestamp, isUint64 } from "../../generated/formats.js";
import { quote } from "../core/errors.js";
import { lookup } from "../core/json.js";
import type { Field, Model } from "../core/protocol.js";
import { suggestValue } from "../core/suggest.js";
import { isUnspecified } from "./scalars.js";

export type Slot = Omit<Field, "number">;

/** What is wrong with an enum, a time or a scalar. Text meant for a text field is never quoted. */
export function scalarProblem(
  { enums }: Model,
  { type, nonEmpty, range, constant }: Slot,
  value: unknown,
): string | undefined {
  const numbers = lookup(enums, type);
  if (numbers) return enumProblem(type, numbers, value);
  if (constant !== undefined) return value === constant ? undefined : `must be "${constant}", not ${shown(value)}`;
  if (range) {
    if (typeof value !== "number" || !Number.isInteger(value)) return `must be a whole number, not ${shown(value)}`;
    return value < range[0] || value > range[1] ? `must be from ${range[0]} to ${range[1]}, not ${value}` : undefined;
  }
  switch (type) {
    case "string":
      if (typeof value !== "string") return `must be a string, not ${kindOf(value)}`;
      return nonEmpty && value === "" ? "must not be empty" : undefined;
    case "bool":
      return typeof value === "boolean" ? undefined : `must be true or false, not ${shown(value)}`;
    case "bytes":
      if (typeof value !== "string") return `must be a base64 string, not ${kindOf(value)}`;
      return isBase64(value) ? undefined : "must be standard base64: + and /, padded with =, with no spaces or prefix";
    case "Timestamp":
      if (typeof value === "string" && isTimestamp(value)) return undefined;
      return `must be a real time in UTC, such as "2026-05-01T09:30:00Z", not ${shown(value)}`;
    case "Duration":
      if (typeof value === "string" && isDuration(value)) return undefined;
      return `must be a number of seconds in a string, such as "1.5s", not ${shown(value)}`;
    case "double":
    case "float":
      if (typeof value !== "number" || !Number.isFinite(value)) return `must be a finite number, not ${shown(value)}`;
      return type === "double" || Number.isFinite(Math.fround(value)) ? undefined : "is too large for a 32-bit float";
    case "uint64":
    case "fixed64":
      if (typeof value === "string" && isUint64(value)) return undefined;
      return `must be an unsigned 64-bit integer in a string, such as "42", not ${shown(value)}`;
    default:
      if (typeof value === "string" && isInt64(value)) return undefined;
      return `must be a 64-bit integer in a string, such as "42", not ${shown(value)}`;
  }
}

function enumProblem(type: string, numbers: Readonly<Record<string, number>>, value: unknown): string | undefined {
  if (typeof value === "string" && Object.hasOwn(numbers, value)) return undefined;
  const names = Object.keys(numbers);
  const meant = typeof value === "string" ? meantValue(value, names) : names.find((name) => numbers[name] === value);
  if (meant) return `${quote(value)} is not ${/^[AEIO]/.test(type) ? "an" : "a"} ${type}. Did you mean "${meant}"?`;
  return `must be one of ${names.filter((name) => !isUnspecified(name)).join(", ")}, not ${shown(value)}`;
}

/** Protocol 0.3's "working" and 1.0's TASK_STATE_WORKING are each taken for the other. */
function meantValue(value: string, names: readonly string[]): string | undefined {
  return (
    suggestValue(value, names) ?? names.find((name) => value.endsWith(`_${name.toUpperCase().replaceAll("-", "_")}`))
  );
}

export function shown(value: unknown): string {
  if (typeof value === "string") return `the string ${quote(value)}`;
  return typeof value === "number" ? String(value) : kindOf(value);
}

/** What sort of value this is, without its content. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return "a list";
  const name = typeof value === "object" ? tagOf(value).replace(/^Object$/, "object") : typeof value;
  return `${/^[aeio]/i.test(name) ? "an" : "a"} ${name}`;
}

/** The built-in class of an object, from whichever realm. */
export function tagOf(value: object): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}
