import { type Issue, quote } from "../core/errors.js";
import { isObject, type JsonObject, pointer } from "../core/json.js";
import { limitExceeded, mayTrustFastCheck } from "../core/limits.js";
import type { Model } from "../core/protocol.js";
import { emptyValue, type Rules, rootSlot, type Slot } from "./message-rules.js";

export interface Reading {
  /** The clean form. Whatever was unreadable is left out or, if required, empty. */
  value: unknown;
  /** What was unreadable. */
  issues: Issue[];
  /** Required fields that were left out, and read as empty. */
  filled: Issue[];
  /** The keys that are not fields, at any level. */
  unknown: string[];
}

// A reply with more mistakes than this is refused anyway, and need not cost memory for each.
const MOST_ISSUES = 1000;

/** Reads every tolerated form of a payload as its clean form. Unknown fields pass through. */
export function normalise(type: string, payload: unknown, depth: number, model: Model): Reading {
  const reader = new Reader(depth, mayTrustFastCheck(depth) ? model.guards : undefined);
  return {
    value: reader.value(rootSlot(type, model), payload),
    issues: reader.issues,
    filled: reader.filled,
    unknown: reader.unknown,
  };
}

/**
 * An id on which nothing depends may be empty, as any other string may. No call names a message by its id, and an
 * artifact's id only says where its parts belong. Parts under no id are refused, since they could replace one another.
 */
function isIdleId(name: string, { parts }: JsonObject): boolean {
  return name === "messageId" || (name === "artifactId" && !(Array.isArray(parts) && parts.length > 0));
}

class Reader {
  readonly issues: Issue[] = [];
  readonly filled: Issue[] = [];
  readonly unknown: string[] = [];
  #path: (string | number)[] = [];
  #depth: number;
  #guards: Model["guards"];

  constructor(depth: number, guards: Model["guards"]) {
    this.#guards = guards;
    this.#depth = depth;
  }

  value({ field, scalar, rules }: Slot, value: unknown): unknown {
    if (scalar) return scalar.read(value) ?? this.#wrong(scalar.expected, value);
    if (field.type !== "Value" && !isObject(value)) return this.#wrong("an object", value);
    return rules && isObject(value) ? this.#message(rules, value) : this.#freeForm(value, this.#path.length);
  }

  #message(rules: Rules, given: JsonObject): JsonObject | undefined {
    this.#checkDepth(this.#path.length);
    const issuesBefore = this.issues.length;
    const read: JsonObject = {};
    // Looking a key up in `read` is slow, so what it holds is tallied on the way.
    let bits = 0;
    let required = 0;
    let members = 0;
    for (const key in given) {
      const value = given[key];
      const slot = rules.slots.get(key);
      if (value === undefined) continue;
      if (!slot) {
        this.unknown.push(key);
        // Assigning this key would set the prototype.
        if (key !== "__proto__") read[key] = this.#freeForm(value, this.#path.length + 1);
        continue;
      }
      if (value === null && slot.field.type !== "Value") continue;
      const clean = slot.isText && typeof value === "string" ? value : this.#at(key, slot, value);
      if (clean === undefined) continue;
      const { name } = slot;
      if ((bits & slot.bit) === 0 || !Object.hasOwn(read, name)) {
        read[name] = clean;
        bits |= slot.bit;
        if (slot.isRequired && clean !== "") required++;
        if (slot.isOneof) members++;
      } else if (JSON.stringify(clean) !== JSON.stringify(read[name]))
        this.#note(this.issues, `${name} is given under two spellings, with different values`, key);
    }
    for (const group of rules.exclusive) {
      const rivals = group.filter((name) => read[name] !== undefined);
      if (rivals.length > 1) this.#note(this.issues, `takes only one of ${rivals.join(", ")}`);
    }
    const isWhole = required === rules.required.length && (members === 1 || rules.oneof.length === 0);
    return isWhole || this.#complete(rules, read, this.issues.length > issuesBefore) ? read : undefined;
  }

  /** Applies the rules that span fields. After a mistake in the message they add no second issue for it. */
  #complete({ required, oneof }: Rules, read: JsonObject, reported: boolean): boolean {
    let whole = true;
    for (const { name, field } of required) {
      if (read[name] !== undefined && !(field.nonEmpty && read[name] === "")) continue;
      read[name] = isIdleId(name, read) ? "" : emptyValue(field);
      whole &&= read[name] !== undefined;
      if (!reported) this.#note(read[name] === undefined ? this.issues : this.filled, "is missing", name);
    }
    if (oneof.length === 0) return whole;
    let chosen = oneof.filter((name) => read[name] !== undefined);
    if (chosen.length > 1) {
      // Beside real content, `data: null` is an absent field.
      for (const name of chosen) if (read[name] === null) delete read[name];
      chosen = chosen.filter((name) => read[name] !== undefined);
    }
    if (chosen.length === 1) return whole;
    const found = (chosen.length > 0 ? chosen : Object.keys(read)).slice(0, 8).map(quote).join(", ") || "nothing";
    if (!reported) this.#note(this.issues, `needs exactly one of ${oneof.join(", ")}, but has ${found}`);
    return false;
  }

  /** Reads a whole field, or with `isItem` one entry of its list or map. */
  #at(key: string | number, slot: Slot, value: unknown, isItem = false): unknown {
    this.#path.push(key);
    const clean = slot.field.container && !isItem ? this.#container(slot, value) : this.value(slot, value);
    this.#path.pop();
    return clean;
  }

  #container(slot: Slot, value: unknown): unknown {
    if (slot.field.container === "list") {
      if (!Array.isArray(value)) return this.#wrong("a list", value);
      // A long list often has one flaw, or none, and a guard is several times faster than reading.
      const isClean = slot.rules && this.#guards?.[slot.field.type];
      const items = value.map((item, index) => (isClean?.(item) ? item : this.#at(index, slot, item, true)));
      return this.issues.length > 0 ? items.filter((item) => item !== undefined) : items;
    }
    if (!isObject(value)) return this.#wrong("an object", value);
    const entries = Object.entries(value).map(([key, item]) => [key, this.#at(key, slot, item, true)]);
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
  }

  #freeForm(value: unknown, level: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    this.#checkDepth(level);
    for (const item of Object.values(value)) this.#freeForm(item, level + 1);
    return value;
  }

  #checkDepth(level: number): void {
    if (level >= this.#depth) throw limitExceeded("The nesting of the agent's reply", "depth", this.#depth);
  }

  #wrong(expected: string, value: unknown): undefined {
    // Text may be a credential or a whole file, so only a short value is shown.
    this.#note(
      this.issues,
      `expected ${expected}, got ${typeof value === "string" && value.length > 40 ? "a string" : quote(value)}`,
    );
  }

  #note(list: Issue[], message: string, ...further: string[]): void {
    if (list.length < MOST_ISSUES) list.push({ path: [...this.#path, ...further].reduce(pointer, ""), message });
  }
}
