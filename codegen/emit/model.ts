import {
  type Definitions,
  element,
  fieldType,
  integerRange,
  mapValues,
  referencedName,
  type Shape,
  unionTag,
} from "../schema.js";
import { table } from "./text.js";

/** The schema as compact data. Its form is `Model`, in src/core/protocol.ts. */
export function emitModel(schema: Definitions): string {
  const section = <T>(describe: (definition: Shape) => T | undefined): Record<string, T> =>
    Object.fromEntries(
      Object.entries(mapValues(schema.$defs, describe)).filter((entry): entry is [string, T] => Boolean(entry[1])),
    );
  const messages = section(
    ({ properties, required }) =>
      properties &&
      mapValues(properties, (field, name) =>
        describeField(field, required?.includes(name) ? "required" : field["x-presence"]),
      ),
  );
  const enums = section((definition) => definition.enum && enumNumbers(definition));
  const unions = section(
    (each) => each.anyOf && { tag: unionTag(schema, each), members: each.anyOf.map(referencedName) },
  );
  const collections = section((definition) => fieldType(definition).container && fieldType(definition));
  const parts = {
    messages: table(messages, (fields) => table(fields)),
    enums: table(enums),
    unions: Object.keys(unions).length > 0 ? table(unions) : undefined,
    collections: Object.keys(collections).length > 0 ? table(collections) : undefined,
  };
  return `const model = ${table(parts, String)} as const;\n`;
}

function enumNumbers({ enum: values = [], "x-numbers": numbers }: Shape): Record<string, number> {
  return Object.fromEntries(values.map((value) => [value, numbers?.[value] ?? Number.NaN]));
}

function describeField(field: Shape, presence: Shape["x-presence"]): object {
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
