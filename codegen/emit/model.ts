import { element, fieldType, integerRange, mapValues, type Schema, type Shape } from "../schema.js";
import { table } from "./text.js";

/** The schema as compact data, for code that walks a payload: normalising, explaining and protobuf. */
export function emitModel(schema: Schema): string {
  const definitions = Object.entries(schema.$defs);
  const messages = definitions.flatMap(([name, { properties }]) =>
    properties ? [`  ${name}: ${table(mapValues(properties, describeField), "  ")},\n`] : [],
  );
  const enums = definitions.flatMap(([name, definition]) => (definition.enum ? [[name, enumNumbers(definition)]] : []));
  return `export interface Field {
  /** A message, an enum, Struct, Value, Timestamp, or a protobuf scalar such as string, bool, int32 or bytes. */
  readonly type: string;
  /** NaN for a field that was imported without its proto; likewise for an enum value. */
  readonly number: number;
  readonly container?: "list" | "map";
  /** Left out for a field whose empty value is the same as its absence. */
  readonly presence?: "required" | "optional" | "oneof";
  readonly oneof?: string;
  /** A string or a list that must hold something. */
  readonly nonEmpty?: true;
  readonly range?: readonly [minimum: number, maximum: number];
}

export type Fields = Readonly<Record<string, Field>>;

export const messages: Readonly<Record<string, Fields>> = {
${messages.join("")}};

export const enums: Readonly<Record<string, Readonly<Record<string, number>>>> = ${table(Object.fromEntries(enums))};

export const model = { messages, enums };
`;
}

function enumNumbers({ enum: values = [], "x-numbers": numbers }: Shape): Record<string, number> {
  return Object.fromEntries(values.map((value) => [value, numbers?.[value] ?? Number.NaN]));
}

function describeField(field: Shape): object {
  const value = element(field);
  const { type, container } = fieldType(field);
  const presence = field["x-presence"];
  return {
    type,
    number: field["x-number"] ?? Number.NaN,
    container,
    presence: presence === "implicit" ? undefined : presence,
    oneof: field["x-oneof"],
    nonEmpty: field.minLength || field.minItems ? true : undefined,
    range: value.type === "integer" ? Object.values(integerRange(value)) : undefined,
  };
}
