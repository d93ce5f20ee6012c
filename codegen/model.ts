import type { Field, Model } from "../src/core/protocol.js";
import {
  type Definitions,
  element,
  fieldType,
  integerRange,
  mapValues,
  referencedName,
  type Shape,
  unionTag,
} from "./schema.js";

/** The schema as the compact data that the client walks. */
export function modelOf(schema: Definitions): Required<Omit<Model, "guards">> {
  const section = <T>(describe: (definition: Shape) => T | undefined): Record<string, T> =>
    Object.fromEntries(
      Object.entries(mapValues(schema.$defs, describe)).filter((entry): entry is [string, T] => Boolean(entry[1])),
    );
  return {
    messages: section(
      ({ properties, required }) =>
        properties &&
        mapValues(properties, (field, name) =>
          describeField(field, required?.includes(name) ? "required" : field["x-presence"]),
        ),
    ),
    enums: section((definition) => definition.enum && enumNumbers(definition)),
    unions: section(
      (each) =>
        each.anyOf && {
          tag: unionTag(schema, each),
          members: each.anyOf.flatMap((member) => referencedName(member) ?? []),
        },
    ),
    collections: section((definition) => fieldType(definition).container && fieldType(definition)),
  };
}

function enumNumbers({ enum: values = [], "x-numbers": numbers }: Shape): Record<string, number> {
  return Object.fromEntries(values.map((value) => [value, numbers?.[value] ?? Number.NaN]));
}

function describeField(field: Shape, presence: Shape["x-presence"]): Field {
  const value = element(field);
  const { type, container } = fieldType(field);
  return {
    type,
    number: field["x-number"] ?? Number.NaN,
    container,
    presence: presence === "implicit" ? undefined : presence,
    oneof: field["x-oneof"],
    nonEmpty: field.minLength || field.minItems ? true : undefined,
    range: value.type === "integer" ? integerRange(value) : undefined,
    constant: field.const,
  };
}
