import { lookup } from "../core/json.js";
import type { Field, Fields, Model } from "../core/protocol.js";
import { enumScalar, type Scalar, scalars } from "./scalars.js";

/** A field, with what is needed to read it looked up in advance. */
export interface Slot {
  name: string;
  field: Field;
  /** One of 32, by the field's number. */
  bit: number;
  /** It holds one string, which any text is. */
  isText: boolean;
  isRequired: boolean;
  isOneof: boolean;
  /** For a scalar or an enum. */
  scalar: Scalar | undefined;
  /** For a message. */
  rules: Rules | undefined;
}

export interface Rules {
  /** By JSON name and by protobuf name. */
  slots: Map<string, Slot>;
  required: Slot[];
  oneof: string[];
  /** The members of each oneof that may be left unset. */
  exclusive: string[][];
  /** It holds nothing but its oneof. */
  isWrapper: boolean;
}

const known = new Map<Fields, Rules>();

export function rulesOf(fields: Fields, model: Model): Rules {
  let rules = known.get(fields);
  if (rules) return rules;
  rules = { slots: new Map(), required: [], oneof: [], exclusive: optionalOneofs(fields), isWrapper: true };
  known.set(fields, rules);
  for (const [name, field] of Object.entries(fields)) {
    const slot = slotFor(name, field, model);
    rules.slots.set(name, slot).set(protoName(name), slot);
    if (slot.isRequired) rules.required.push(slot);
    if (slot.isOneof) rules.oneof.push(name);
    else rules.isWrapper = false;
  }
  return rules;
}

function optionalOneofs(fields: Fields): string[][] {
  const names = Object.keys(fields).filter((name) => fields[name]?.oneof && fields[name].presence !== "oneof");
  const groups = new Set(names.map((name) => fields[name]?.oneof));
  return [...groups].map((group) => names.filter((name) => fields[name]?.oneof === group));
}

/** The slot for a whole payload. */
export function rootSlot(type: string, model: Model): Slot {
  return slotFor("", { type, number: 0 }, model);
}

function slotFor(name: string, field: Field, model: Model): Slot {
  const { type, number, container, presence } = field;
  const [numbers, fields] = [model.enums[type], model.messages[type]];
  return {
    name,
    field,
    bit: 1 << number,
    isText: type === "string" && !container,
    isRequired: presence === "required",
    isOneof: presence === "oneof",
    scalar: numbers ? enumScalar(type, numbers) : scalars[type],
    rules: fields && rulesOf(fields, model),
  };
}

/** The field that a key stands for, under its JSON name or its protobuf name. */
export function fieldName(fields: Fields, key: string): string | undefined {
  return Object.hasOwn(fields, key) ? key : Object.keys(fields).find((name) => protoName(name) === key);
}

function protoName(name: string): string {
  return name.replace(/[A-Z]/g, "_$&").toLowerCase();
}

/** What a required field means when it is left out. An id, a state or a message cannot be. */
export function emptyValue({ container, type, nonEmpty }: Field): unknown {
  if (container) return container === "list" ? [] : {};
  return nonEmpty ? undefined : lookup(scalars, type)?.empty;
}
