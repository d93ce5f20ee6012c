import type { JsonObject } from "../core/json.js";
import type { Model } from "../core/protocol.js";
import { isRecord } from "./explain-json.js";
import { emptyValue, type Rules, rootSlot, type Slot } from "./message-rules.js";

/** The texts that protobuf's JSON allows, for the scalars that the client reads more freely in an agent's reply. */
const ALLOWED_TEXT: Readonly<Record<string, RegExp>> = {
  bytes: /^[^\r\n]*$/,
  Timestamp: /^[\d-]+T[\d:]+(\.\d{1,9})?(Z|[+-]\d\d:\d\d)$/,
};

/**
 * Rewrites each form that protobuf's JSON allows as its normal form. Anything else stays as it was given, so that
 * validating the result reports it.
 */
export function fromProtoJson(type: string, payload: unknown, depth: number, model: Model): unknown {
  function one({ field, scalar, rules }: Slot, value: unknown, levels: number): unknown {
    if (rules) return isRecord(value) && levels > 0 ? message(rules, value, levels - 1) : value;
    const numbers = model.enums[field.type];
    if (numbers) return Object.keys(numbers).find((name) => numbers[name] === value) ?? value;
    if (typeof value === "string" && ALLOWED_TEXT[field.type]?.test(value) === false) return value;
    return scalar?.read(value) ?? value;
  }

  function whole(slot: Slot, value: unknown, levels: number): unknown {
    const { container } = slot.field;
    if (!container) return one(slot, value, levels);
    if (container === "list") return Array.isArray(value) ? value.map((item) => one(slot, item, levels)) : value;
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, one(slot, item, levels)]));
  }

  function message({ slots, required }: Rules, given: JsonObject, levels: number): JsonObject {
    const read = new Map<string, unknown>();
    for (const [key, value] of Object.entries(given)) {
      const slot = slots.get(key);
      const isNullValue = slot?.field.type === "Value" && !slot.field.container;
      if (value === undefined || (slot && value === null && !isNullValue)) continue;
      const isSecondSpelling = slot && slot.name !== key && given[slot.name] != null;
      if (slot && !isSecondSpelling) read.set(slot.name, whole(slot, value, levels));
      else read.set(key, value);
    }
    for (const { name, field } of required) {
      const empty = field.nonEmpty || read.has(name) ? undefined : emptyValue(field);
      if (empty !== undefined) read.set(name, empty);
    }
    return Object.fromEntries(read);
  }

  return one(rootSlot(type, model), payload, depth);
}
