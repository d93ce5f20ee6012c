import { readFileSync } from "node:fs";

/** The JSON Schema keywords that the files in schema/ use, on definitions and on fields alike. */
export interface Shape {
  description?: string;
  $ref?: string;
  type?: "object" | "array" | "string" | "integer" | "number" | "boolean";
  format?: string;
  pattern?: string;
  contentEncoding?: "base64";
  enum?: string[];
  const?: string;
  anyOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | false;
  required?: string[];
  oneOf?: { required: string[] }[];
  /** The pairs of fields that a oneof which may be left unset keeps apart. */
  allOf?: { not: { required: string[] } }[];
  minLength?: number;
  minItems?: number;
  minimum?: number;
  maximum?: number;
  deprecated?: boolean;
  "x-number"?: number;
  "x-proto-name"?: string;
  "x-presence"?: "required" | "optional" | "implicit" | "oneof";
  "x-oneof"?: string;
  "x-numbers"?: Record<string, number | undefined>;
  "x-terminal"?: string[];
  "x-interrupted"?: string[];
}

export interface MethodFacts {
  description?: string;
  request: string;
  response?: string;
  stream: boolean;
  /** `verb` is the proto's. `preferredVerb` is the specification text's, where the two disagree. */
  http: { verb: string; path: string; preferredVerb?: string };
  capability?: string;
  v03?: string;
}

export interface Definitions {
  $defs: Record<string, Shape>;
}

/** Protocol 0.3, which has no proto. Its methods are listed by their JSON-RPC names. */
export interface OlderSchema extends Definitions {
  "x-methods": Record<string, { request?: string; response?: string; stream: boolean }>;
}

export interface Schema extends Definitions {
  $comment?: string;
  $schema: string;
  title: string;
  description: string;
  "x-protocol-version": string;
  "x-service": string;
  "x-card-paths": string[];
  "x-methods": Record<string, MethodFacts>;
  "x-errors": Record<string, { jsonRpc: number; grpc: string; http: number }>;
}

export interface FieldType {
  /** A definition's name, or a key of SCALARS. */
  type: string;
  container?: "list" | "map";
}

const SIGNED = [-(2 ** 31), 2 ** 31 - 1] as const;
const UNSIGNED = [0, 2 ** 32 - 1] as const;
const RANGES: Record<string, readonly [number, number]> = {
  int32: SIGNED,
  sint32: SIGNED,
  sfixed32: SIGNED,
  uint32: UNSIGNED,
  fixed32: UNSIGNED,
};
const signed64 = (format: string): Shape => ({ type: "string", format, pattern: "^-?\\d{1,19}$" });
const unsigned64 = (format: string): Shape => ({ type: "string", format, pattern: "^\\d{1,20}$" });

/** Protobuf's scalars, and how the schema spells each. */
export const SCALARS: Record<string, Shape> = {
  string: { type: "string" },
  bool: { type: "boolean" },
  ...mapValues(RANGES, (_, format): Shape => ({ type: "integer", format })),
  int64: signed64("int64"),
  sint64: signed64("sint64"),
  sfixed64: signed64("sfixed64"),
  uint64: unsigned64("uint64"),
  fixed64: unsigned64("fixed64"),
  float: { type: "number", format: "float" },
  double: { type: "number" },
  bytes: { type: "string", contentEncoding: "base64" },
};

/** The types of google.protobuf that have a definition of our own. */
export const WELL_KNOWN = ["Duration", "Struct", "Timestamp", "Value"];

export function schemaText(schema: Schema): string {
  return `${JSON.stringify(schema, null, 2)}\n`;
}

export function readSchema<Kind extends Definitions = Schema>(path: string | URL): Kind {
  return JSON.parse(new TextDecoder().decode(readFileSync(path)));
}

export function referencedName(shape: Shape): string | undefined {
  return shape.$ref?.slice("#/$defs/".length);
}

/** A single value's type: a definition's name, or a protobuf scalar such as `int32`. */
function valueType(shape: Shape): string {
  if (shape.contentEncoding) return "bytes";
  if (shape.type === "boolean") return "bool";
  return referencedName(shape) ?? shape.format ?? (shape.type === "number" ? "double" : (shape.type ?? ""));
}

/** What a list or a map holds, or the field itself. */
export function element(field: Shape): Shape {
  return field.items ?? (field.additionalProperties || field);
}

/** The only values that an enum or a constant may have. */
export function allowedValues(shape: Shape): string[] | undefined {
  return shape.const === undefined ? shape.enum : [shape.const];
}

/** The members of each oneof, whether or not one of them must be set. */
export function oneofGroups({ properties = {} }: Shape): string[][] {
  const keys = Object.keys(properties);
  const names = new Set(Object.values(properties).flatMap((field) => field["x-oneof"] ?? []));
  return [...names].map((name) => keys.filter((key) => properties[key]?.["x-oneof"] === name));
}

/** The field whose constant tells a union's members apart, where they have one. */
export function unionTag({ $defs }: Definitions, union: Shape): string | undefined {
  const [first = {}, ...others] = (union.anyOf ?? []).map(
    (each) => $defs[referencedName(each) ?? ""]?.properties ?? {},
  );
  return Object.keys(first).find((key) => [first, ...others].every((fields) => fields[key]?.const !== undefined));
}

/** The members of the oneof that must be set. */
export function oneofMembers(definition: Shape): string[] {
  return definition.oneOf?.flatMap((branch) => branch.required) ?? [];
}

export function pathFields(path: string): string[] {
  return path.match(/(?<=\{)\w+(?=\})/g) ?? [];
}

export function mapValues<T, U>(record: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

export function integerRange(shape: Shape): [minimum: number, maximum: number] {
  const [least, most] = RANGES[shape.format ?? ""] ?? [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  return [shape.minimum ?? least, shape.maximum ?? most];
}

/** A field's whole type as text: `Part[]`, `map<string>`, `int32`. */
export function typeLabel({ type, container }: FieldType): string {
  return container === "list" ? `${type}[]` : container === "map" ? `map<${type}>` : type;
}

export function fieldType(field: Shape): FieldType {
  const container = field.items ? "list" : field.additionalProperties ? "map" : undefined;
  return { type: valueType(element(field)), container };
}

/** The inverse of `fieldType`. */
export function shapeOf({ type, container }: FieldType): Shape {
  const value = SCALARS[type] ?? { $ref: `#/$defs/${type}` };
  if (container === "list") return { type: "array", items: value };
  return container === "map" ? { type: "object", additionalProperties: value } : value;
}

/** Every field of every message, under a name such as `Task.id`. */
export function allFields(schema: Schema): [name: string, field: Shape][] {
  return Object.entries(schema.$defs).flatMap(([type, { properties = {} }]) =>
    Object.entries(properties).map(([name, field]): [string, Shape] => [`${type}.${name}`, field]),
  );
}

export function hasBody(verb: string): boolean {
  return verb !== "GET" && verb !== "DELETE";
}

/** The fields of these types, and of every type that they can hold. */
export function fieldsWithin({ $defs }: Definitions, roots: readonly string[]): [name: string, field: FieldType][] {
  const types = new Set(roots);
  const fields: [string, FieldType][] = [];
  for (const type of types) {
    for (const [name, shape] of Object.entries($defs[type]?.properties ?? {})) {
      const field = fieldType(shape);
      fields.push([name, field]);
      types.add(field.type);
    }
  }
  return fields;
}

/** The names of the fields in a stream's events, which are most of what a client reads. */
export function streamedFields(schema: Schema): Set<string> {
  const events = Object.values(schema["x-methods"]).flatMap(({ stream, response }) => (stream && response) || []);
  return new Set(fieldsWithin(schema, events).map(([name]) => name));
}
