import { isObject, type JsonObject } from "../core/json.js";
import type { Field, Model } from "../core/protocol.js";
import { emptyValue, fieldName } from "../payload/message-rules.js";
import { canonical } from "./jws.js";

/** One of the forms in which a signer may have serialised a card. */
export interface Form {
  /** The text that would have been signed. */
  text: string | undefined;
  /** The part of the card that this text covers. */
  card: JsonObject;
}

/**
 * The specification's form: no default values, except in required and `optional` fields.
 * A signer that reads the card into protobuf types also loses unknown fields, and has every required one.
 */
export function specForm(card: JsonObject, reader: "json" | "protobuf", { messages }: Model): JsonObject {
  function message(type: string, given: JsonObject): JsonObject {
    const fields = messages[type] ?? {};
    const form = new Map<string, unknown>();
    for (const [key, value] of Object.entries(given)) {
      const name = reader === "json" ? key : (fieldName(fields, key) ?? key);
      const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
      if (!field && reader === "json") form.set(key, value);
      const isTwin = name !== key && given[name] != null;
      if (field && !isTwin && value !== null && (field.presence || !isDefault(field, value)))
        form.set(name, content(field, value));
    }
    for (const [name, field] of reader === "protobuf" ? Object.entries(fields) : []) {
      if (field.presence === "required" && !form.has(name))
        form.set(name, messages[field.type] ? {} : emptyValue(field));
    }
    return Object.fromEntries(form);
  }

  function content({ type, container }: Field, value: unknown): unknown {
    const item = (each: unknown): unknown => (messages[type] && isObject(each) ? message(type, each) : each);
    if (container === "list") return Array.isArray(value) ? value.map(item) : value;
    return container === "map" && isObject(value) ? mapValues(value, item) : item(value);
  }

  const { signatures: _, ...signed } = card;
  return message("AgentCard", signed);
}

function isDefault({ container }: Field, value: unknown): boolean {
  return container ? isEmpty(value) : value === "" || value === false || value === 0;
}

function isEmpty(value: unknown): boolean {
  return value === "" || value == null || (typeof value === "object" && Object.keys(value).length === 0);
}

function mapValues(object: JsonObject, change: (value: unknown) => unknown): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** The official SDKs drop every empty value, required or not, and then whatever that leaves empty. */
function withoutEmpties(object: JsonObject): JsonObject {
  const clean = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(clean).filter((item) => !isEmpty(item));
    return isObject(value) ? withoutEmpties(value) : value;
  };
  return Object.fromEntries(Object.entries(mapValues(object, clean)).filter(([, value]) => !isEmpty(value)));
}

/** Every form that we accept, the likeliest first. Each is worked out only if the one before has failed. */
export function* formsOf(card: JsonObject, model: Model): Generator<Form> {
  const whole = specForm(card, "json", model);
  yield { text: canonical(whole), card: whole };
  const typed = specForm(card, "protobuf", model);
  yield { text: canonical(typed), card: typed };
  const bare = withoutEmpties(typed);
  const refilled = specForm(bare, "protobuf", model);
  yield { text: canonical(bare), card: refilled };
  yield { text: pythonJson(bare), card: refilled };
}

/** As Python's `json.dumps` writes it, with keys sorted. A card's only numbers are doubles in a Struct. */
export function pythonJson(value: unknown): string {
  if (typeof value === "number") return pythonFloat(value);
  if (Array.isArray(value)) return `[${value.map(pythonJson)}]`;
  if (isObject(value)) {
    const keys = Object.keys(value).sort(byCodePoint);
    return `{${keys.map((key) => `${pythonJson(key)}:${pythonJson(value[key])}`)}}`;
  }
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function pythonFloat(number: number): string {
  const size = Math.abs(number);
  if (size >= 1e16 || (size > 0 && size < 1e-4)) return number.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
  return Number.isInteger(number) ? number.toFixed(1) : String(number);
}

function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
