import { compile, type JSONSchema } from "json-schema-to-typescript";
import {
  allowedValues,
  type Definitions,
  mapValues,
  oneofGroups,
  oneofMembers,
  referencedName,
  type Shape,
} from "../schema.js";
import { commentText } from "./text.js";

// `unknown` would let `{ data: undefined }` compile, and a recursive JSON type would refuse the user's interfaces.
const ANY_JSON = "string | number | boolean | object | null";

/** A type for each definition, from json-schema-to-typescript, and `Types`, which lists them. */
export async function emitTypes({ $defs }: Definitions): Promise<string> {
  const names = Object.keys($defs);
  // The library respells some titles, such as `V1beta`, so it gets numbers in their place.
  const definitions = mapValues($defs, (definition, name) => ({
    title: `$${names.indexOf(name)}$`,
    ...documented(definition, definition.properties ? messageSchema(definition) : valueSchema(definition)),
  }));
  const listing = mapValues($defs, (_, name) => ({ $ref: `#/definitions/${name}` }));
  const root: JSONSchema = { description: "Every protocol type, by name.", ...object(listing, names), definitions };
  const code = await compile(root, "Types", { bannerComment: "", style: { printWidth: 120 } });
  // Only a line of a comment starts with a star.
  const named = code.replace(/(?<!^ *\*.*)\$(\d+)\$/gm, (title, index) => names[index] ?? title);
  return `${named}export type TypeName = keyof Types;\n`;
}

/** Each oneof becomes a union whose branches forbid the other members, since only such a union narrows. */
function messageSchema(definition: Shape): JSONSchema {
  const { properties = {}, required = [] } = definition;
  const fields = mapValues(properties, (field) => documented(field, valueSchema(field)));
  const groups = oneofGroups(definition);
  const unions = groups.map((group) => ({
    oneOf: group.map((chosen) =>
      object(
        { [chosen]: fields[chosen] ?? {}, ...forbidden(group.filter((key) => key !== chosen)) },
        oneofMembers(definition).filter((key) => key === chosen),
      ),
    ),
  }));
  const others = Object.entries(fields).filter(([key]) => !groups.flat().includes(key));
  const common = object(Object.fromEntries(others), required);
  if (unions.length === 0) return common;
  return { allOf: others.length > 0 ? [...unions, common] : unions };
}

/** Without bounds, which the library would turn into tuples. A reference is a name, so that no type is copied. */
function valueSchema(shape: Shape): JSONSchema {
  const { type, items, additionalProperties: values, anyOf } = shape;
  if (allowedValues(shape)) return { enum: allowedValues(shape) };
  if (anyOf) return { anyOf: anyOf.map(valueSchema) };
  if (items) return { type, items: valueSchema(items) };
  if (type === "object") return { type, additionalProperties: values ? valueSchema(values) : { tsType: "unknown" } };
  return type ? { type } : { tsType: referencedName(shape) ?? ANY_JSON };
}

function forbidden(keys: string[]): Record<string, JSONSchema> {
  return Object.fromEntries(keys.map((key) => [key, { tsType: "never" }]));
}

function object(properties: Record<string, JSONSchema>, required: string[]): JSONSchema {
  return { type: "object", properties, required, additionalProperties: false };
}

function documented(shape: Shape, schema: JSONSchema): JSONSchema {
  const description = commentText(shape);
  return description ? { description, ...schema } : schema;
}
