import {
  allowedValues,
  type Definitions,
  element,
  fieldType,
  integerRange,
  oneofGroups,
  oneofMembers,
  referencedName,
  type Shape,
  unionTag,
} from "../schema.js";
import { indent } from "./text.js";

const json = JSON.stringify;

// Imported under other names, since `is<Type>` belongs to the guards.
const TEXT_CHECKS: Record<string, string> = {
  bytes: "Base64",
  "date-time": "Timestamp",
  "protobuf-duration": "Duration",
  int64: "Int64",
  sint64: "Int64",
  sfixed64: "Int64",
  uint64: "Uint64",
  fixed64: "Uint64",
};

/** Imports the checks that these guards call, and no others, since a project may forbid unused names. */
export function emitCheckImports(guards: string, from: string): string {
  const names = [...new Set(guards.match(/(?<=\bcheck)[A-Z]\w+(?=\()/g))].sort();
  return `import { ${names.map((name) => `is${name} as check${name}`).join(", ")} } from "${from}";\n`;
}

/** One yes-or-no function per type, each a separate export so that a bundler keeps only those in use. */
export function emitGuards(schema: Definitions): string {
  const guards = Object.entries(schema.$defs).map(
    ([name, definition]) =>
      `export function is${name}(data: unknown): data is types.${name} {\n${indent(body(schema, name, definition))}}\n`,
  );
  return `// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
${guards.join("\n")}`;
}

export function guardTable({ $defs }: Definitions): string {
  return `{\n${indent(Object.keys($defs).map((name) => `${name}: is${name},`))}}`;
}

function body(schema: Definitions, name: string, definition: Shape): string[] {
  if (definition.properties) return messageBody(schema, name, definition);
  if (!definition.anyOf) return [...refusals(definition, "data"), "return true;"];
  const members = definition.anyOf.map(referencedName);
  const tag = unionTag(schema, definition);
  if (!tag) return [`return ${members.map((member) => `is${member}(data)`).join(" || ")};`];
  return [
    "if (!checkObject(data)) return false;",
    `switch (data[${json(tag)}]) {`,
    ...members.map(
      (member = "") => `  case ${json(schema.$defs[member]?.properties?.[tag]?.const)}: return is${member}(data);`,
    ),
    "  default: return false;",
    "}",
  ];
}

function messageBody(schema: Definitions, name: string, definition: Shape): string[] {
  const { properties = {}, required = [], additionalProperties } = definition;
  const fields = Object.entries(properties).flatMap(([key, field]) => {
    const variable = `data[${json(key)}]`;
    const lines = [
      // The bound on free-form JSON also ends the descent into a type that can hold itself.
      ...(reaches(schema, field, name) ? [`if (!checkPlainJson(${variable})) return false;`] : []),
      ...refusals(field, variable),
    ];
    return required.includes(key)
      ? lines
      : [`if (${variable} !== undefined) {`, ...lines.map((line) => `  ${line}`), "}"];
  });
  const oneofs = oneofGroups(definition).map((members) => {
    const count = members.map((key) => `(data[${json(key)}] === undefined ? 0 : 1)`).join(" + ");
    return `if (${count} ${oneofMembers(definition).join() === members.join() ? "!==" : ">"} 1) return false;`;
  });
  const isStranger = [
    ...Object.keys(properties).map((key) => `key !== ${json(key)}`),
    additionalProperties === false ? "data[key] !== undefined" : "!checkPlainJson(data[key])",
  ];
  return [
    "if (!checkObject(data)) return false;",
    ...fields,
    ...oneofs,
    `for (const key in data) if (${isStranger.join(" && ")}) return false;`,
    // Last, and written out, since it costs nothing once the engine has seen the object's layout.
    "return Object.getPrototypeOf(data) === Object.prototype;",
  ];
}

/** Statements that return false unless the variable holds a value of this shape. */
function refusals(shape: Shape, variable: string): string[] {
  const { container } = fieldType(shape);
  if (!container) return [`if (${fault(shape, variable)}) return false;`];
  const item = `if (${fault(element(shape), "item")}) return false;`;
  if (container === "map")
    return [
      `if (!checkPlainObject(${variable})) return false;`,
      `for (const item of Object.values(${variable})) ${item}`,
    ];
  const isEmpty = shape.minItems ? ` || ${variable}.length === 0` : "";
  return [`if (!Array.isArray(${variable})${isEmpty}) return false;`, `for (const item of ${variable}) ${item}`];
}

/** An expression that is true when a single value is not of this shape. */
function fault(shape: Shape, variable: string): string {
  const name = referencedName(shape);
  if (name) return `!is${name}(${variable})`;
  const values = allowedValues(shape);
  if (values) return values.map((value) => `${variable} !== ${json(value)}`).join(" && ");
  if (shape.type === undefined) return `!checkPlainJson(${variable})`;
  if (shape.type === "object") return `!checkPlainObject(${variable}) || !checkPlainJson(${variable})`;
  const { type } = fieldType(shape);
  if (shape.type === "integer") {
    const [minimum, maximum] = integerRange(shape);
    return `typeof ${variable} !== "number" || !Number.isInteger(${variable}) || ${variable} < ${minimum} || ${variable} > ${maximum}`;
  }
  return [
    `typeof ${variable} !== "${shape.type}"`,
    shape.type === "number" && `!Number.isFinite(${type === "float" ? `Math.fround(${variable})` : variable})`,
    shape.minLength && `${variable} === ""`,
    TEXT_CHECKS[type] && `!check${TEXT_CHECKS[type]}(${variable})`,
  ]
    .filter(Boolean)
    .join(" || ");
}

/** Whether a value of this field can hold a `target`, at any depth. */
function reaches(schema: Definitions, field: Shape, target: string, seen = new Set<string>()): boolean {
  const { type } = fieldType(field);
  if (type === target) return true;
  if (seen.has(type)) return false;
  seen.add(type);
  return Object.values(schema.$defs[type]?.properties ?? {}).some((inner) => reaches(schema, inner, target, seen));
}
