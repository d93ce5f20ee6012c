import type { SchemaObject } from "ajv";
import {
  allowedValues,
  type Definitions,
  fieldsWithin,
  fieldType,
  integerRange,
  mapValues,
  oneofGroups,
  oneofMembers,
  referencedName,
  type Shape,
  unionTag,
} from "../schema.js";
import { type Oneof, standaloneModule } from "./ajv.js";
import { indent } from "./text.js";

/** The function of formats.ts that checks each kind of text. `isBase64` is imported as `checkBase64`, and so on. */
const TEXT_CHECKS: Record<string, string> = {
  bytes: "checkBase64",
  "date-time": "checkTimestamp",
  "protobuf-duration": "checkDuration",
  int64: "checkInt64",
  sint64: "checkInt64",
  sfixed64: "checkInt64",
  uint64: "checkUint64",
  fixed64: "checkUint64",
};

/** The least number that a 32-bit float rounds to infinity. */
const FLOAT_OVERFLOW = 2 ** 128 - 2 ** 103;

/** The first lines of a module that holds guards. */
export const UNCHECKED = "// ajv writes the guards as JavaScript.\n// @ts-nocheck\n";

/** ajv's standalone code, with a typed export for each definition. It expects the module of types as `types`. */
export function emitGuards(schema: Definitions, formatsModule: string): string {
  const schemas = Object.entries(schema.$defs).map(([name, shape]) => [`is${name}`, forAjv(schema, name, shape)]);
  const code = standaloneModule(Object.fromEntries(schemas));
  // Renamed, since `is<Type>` belongs to the guards.
  const checks = [...new Set(code.match(/(?<=\bcheck)[A-Z]\w+(?=\()/g))].sort();
  return `import { ${checks.map((name) => `is${name} as check${name}`).join(", ")} } from "${formatsModule}";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
${withTypedExports(code)}
`;
}

/**
 * ajv numbers its functions and exports an alias of each. This exports the function itself under that name, with a
 * typed signature, and without the second parameter and the `errors` property, which only serve to describe errors.
 */
function withTypedExports(code: string): string {
  const alias = /^export const is(\w+) = (validate\d+);\n/gm;
  const types = new Map([...code.matchAll(alias)].map(([, type, numbered]) => [numbered, type]));
  return code
    .replace(alias, "")
    .replace(/^function (validate\d+)\(.*/gm, (_, numbered: string) => {
      const type = types.get(numbered);
      return `export function is${type}(data: unknown): data is types.${type} {`;
    })
    .replace(/^validate\d+\.errors = .*\n/gm, "");
}

export function guardTable(types: readonly string[]): string {
  return `{\n${indent(types.map((name) => `${name}: is${name},`))}}`;
}

/**
 * A definition as ajv is given it. JSON Schema describes JSON, but a guard is also given a caller's own values. So this
 * adds what `JSON.stringify` would lose, such as a Map or NaN, and lets a key whose value is undefined count as absent.
 */
function forAjv(schema: Definitions, name: string, definition: Shape): SchemaObject {
  const { properties, required = [], additionalProperties } = definition;
  const tag = unionTag(schema, definition);
  if (tag) return taggedUnion(schema, definition, tag);
  if (!properties) return valueSchema(definition);
  const oneofs = oneofGroups(definition).map(
    (fields): Oneof => ({ fields, isRequired: fields.join() === oneofMembers(definition).join() }),
  );
  return {
    type: "object",
    properties: mapValues(properties, (field) =>
      // The bound on the depth of plain JSON also ends the descent into a type that can hold itself.
      reaches(schema, field, name) ? { allOf: [{ passes: "checkPlainJson" }, valueSchema(field)] } : valueSchema(field),
    ),
    othersPass: additionalProperties === false ? "checkAbsent" : "checkPlainJson",
    // A required field is a oneof with one member.
    oneofs: [...required.map((field): Oneof => ({ fields: [field], isRequired: true })), ...oneofs],
    passes: "checkPlainObject",
  };
}

/** Goes straight to the member that the tag names. */
function taggedUnion({ $defs }: Definitions, { anyOf = [] }: Shape, tag: string): SchemaObject {
  const oneOf = anyOf.map((member) => ({
    properties: { [tag]: { const: $defs[referencedName(member) ?? ""]?.properties?.[tag]?.const } },
    ...valueSchema(member),
  }));
  return { type: "object", required: [tag], discriminator: { propertyName: tag }, oneOf };
}

function valueSchema(shape: Shape): SchemaObject {
  const { type, anyOf, items, additionalProperties: values, minItems, minLength } = shape;
  const name = referencedName(shape);
  if (name) return { passes: `is${name}` };
  if (anyOf) return { anyOf: anyOf.map(valueSchema) };
  if (allowedValues(shape)) return { enum: allowedValues(shape) };
  if (items) return { typeOf: type, items: { orStop: valueSchema(items) }, nonEmpty: minItems };
  if (values) return { type, additionalProperties: { orStop: valueSchema(values) }, passes: "checkPlainObject" };
  if (type === "object" || !type) return { type, passes: "checkPlainJson" };
  if (type === "integer") {
    const [minimum, maximum] = integerRange(shape);
    return { type, minimum, maximum };
  }
  const scalar = fieldType(shape).type;
  if (scalar === "float") return { type, exclusiveMinimum: -FLOAT_OVERFLOW, exclusiveMaximum: FLOAT_OVERFLOW };
  return type === "number" ? { type } : { typeOf: type, nonEmpty: minLength, textPasses: TEXT_CHECKS[scalar] };
}

/** Whether a value of this field can hold a `target`, at any depth. */
function reaches(schema: Definitions, field: Shape, target: string): boolean {
  const { type } = fieldType(field);
  return type === target || fieldsWithin(schema, [type]).some(([, inner]) => inner.type === target);
}
