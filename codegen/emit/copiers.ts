import { fieldsWithin, fieldType, type Schema, type Shape, streamedFields } from "../schema.js";
import { guardedTypes } from "./methods.js";
import { indent } from "./text.js";

const HEAD = `type JsonObject = Record<string, unknown>;

export type Visit<Context> = (given: JsonObject, visitor: Visitor<Context>, context: Context) => unknown;

/** What makes the copy of each value that is not copied as it is. */
export interface Visitor<Context> {
  messages: Record<keyof typeof copiers, Visit<Context>>;
  /** For enums and timestamps, by type. Where one gives undefined, the value stays. */
  scalars: Record<string, (value: unknown) => unknown>;
}

/** Says whether to leave out a key that is not one of the type's fields. */
export type Omits = (key: string, value: unknown, given: JsonObject) => boolean;

type Copier = <Context>(given: JsonObject, visitor: Visitor<Context>, context: Context, omits?: Omits) => JsonObject;

function one<Context>(value: unknown, visit: Visit<Context>, visitor: Visitor<Context>, context: Context): unknown {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? visit(value as JsonObject, visitor, context) : value;
}

function each<Context>(value: unknown, visit: Visit<Context>, visitor: Visitor<Context>, context: Context): unknown {
  return Array.isArray(value) ? value.map((item) => one(item, visit, visitor, context)) : value;
}
`;

/**
 * A function for each message that a call carries, which copies it and has a visitor copy what it holds. Code that
 * names each field is several times faster than a walk over the model.
 */
export function emitCopiers(schema: Schema): string {
  const isMessage = (type: string): boolean => schema.$defs[type]?.properties !== undefined;
  const roots = guardedTypes(schema);
  const nested = fieldsWithin(schema, roots).map(([, { type }]) => type);
  const holdsVisited = (type: string): boolean => fieldsOf(schema, type).some(([, field]) => visitFor(schema, field));
  const types = [...new Set([...roots.filter(holdsVisited), ...nested.filter(isMessage)])].sort();
  const named = streamedFields(schema);
  return `${HEAD}
export const copiers: Record<${types.map((type) => `"${type}"`).join(" | ")}, Copier> = {
${indent(types.flatMap((type) => copier(schema, type, named)))}};
`;
}

function fieldsOf({ $defs }: Schema, type: string): [string, Shape][] {
  return Object.entries($defs[type]?.properties ?? {});
}

/** A field that is copied as it is needs no case of its own. Those in `named` have one, for speed. */
function copier(schema: Schema, type: string, named: ReadonlySet<string>): string[] {
  const cases = fieldsOf(schema, type).flatMap(([name, field]) => {
    const visit = visitFor(schema, field);
    if (!visit && !named.has(name)) return [];
    const keys = new Set(visit ? [name, name.replace(/[A-Z]/g, "_$&").toLowerCase()] : [name]);
    return [...keys].map((key) => `      case "${key}": copy.${key} = ${visit ?? "value"}; break;`);
  });
  return [
    `${type}(given, visitor, context, omits) {`,
    "  const copy: JsonObject = {};",
    "  for (const key in given) {",
    "    const value = given[key];",
    "    if (value !== undefined) switch (key) {",
    ...cases,
    '      default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;',
    "    }",
    "  }",
    "  return copy;",
    "},",
  ];
}

/** The expression that has the visitor copy `value`. Undefined for a field that is copied as it is. */
function visitFor({ $defs }: Schema, field: Shape): string | undefined {
  const { type, container } = fieldType(field);
  if ($defs[type]?.properties && container !== "map")
    return `${container ? "each" : "one"}(value, visitor.messages.${type}, visitor, context)`;
  const isScalar = !container && ($defs[type]?.enum || type === "Timestamp");
  return isScalar ? `visitor.scalars.${type}?.(value) ?? value` : undefined;
}
