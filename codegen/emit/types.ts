import { allowedValues, type Definitions, oneofGroups, oneofMembers, referencedName, type Shape } from "../schema.js";
import { docComment, indent } from "./text.js";

// `unknown` would let `{ data: undefined }` compile, and a recursive JSON type would refuse the user's interfaces.
const ANY_JSON = "string | number | boolean | object | null";

export function emitTypes({ $defs }: Definitions): string {
  const declarations = Object.entries($defs).map(
    ([name, definition]) => `${[...docComment(definition), declare(name, definition)].join("\n")}\n`,
  );
  return `${declarations.join("\n")}
/** Every protocol type, by name. */
export interface Types {
${indent(Object.keys($defs).map((name) => `${name}: ${name};`))}}

export type TypeName = keyof Types;
`;
}

function declare(name: string, definition: Shape): string {
  const { properties, required = [] } = definition;
  if (!properties) {
    const isObject = definition.type === "object";
    const type = typeOf(definition);
    return isObject ? `export interface ${name} ${type}` : `export type ${name} = ${type};`;
  }
  const groups = oneofGroups(definition);
  const member = (key: string, isSet: boolean): string[] => {
    const field = properties[key] ?? {};
    return [...docComment(field), `${key}${isSet ? "" : "?"}: ${typeOf(field)};`];
  };
  const others = Object.keys(properties).filter((key) => !groups.flat().includes(key));
  const common = `{\n${indent(others.flatMap((key) => member(key, required.includes(key))))}}`;
  if (groups.length === 0) return `export interface ${name} ${common}`;
  // A union is exclusive only when each branch forbids its siblings.
  const unions = groups.map((group) => {
    const branches = group.flatMap((chosen) => {
      const siblings = group.filter((key) => key !== chosen).map((key) => `${key}?: never;`);
      const lines = [...member(chosen, oneofMembers(definition).includes(chosen)), ...siblings];
      return ["| {", ...lines.map((line) => `    ${line}`), "  }"];
    });
    return `(\n${indent(branches)})`;
  });
  return `export type ${name} = ${[...unions, ...(others.length > 0 ? [common] : [])].join(" & ")};`;
}

function typeOf(shape: Shape): string {
  const { type, items, additionalProperties: values, anyOf } = shape;
  const literals = allowedValues(shape);
  if (literals) return literals.map((value) => JSON.stringify(value)).join(" | ");
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  if (items) return `${typeOf(items)}[]`;
  if (type === "object") return `{ [key: string]: ${values ? typeOf(values) : "unknown"} }`;
  return referencedName(shape) ?? (type === "integer" ? "number" : (type ?? ANY_JSON));
}
