import {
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
  duration: "Duration",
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

function body(schema: Definitions, name: string, definition: Shape): string[] {
  if (definition.properties) return messageBody(schema, name, definition);
  if (!definition.anyOf) return [...refusals(definition, "data"), "return true;"];
  const members = definition.anyOf.map(referencedName);
  const tag = unionTag(schema, definition);
  if (!tag) return [`return ${members.map((member) => `is${member}(data)`).join(" || ")};`];
  return [
    'if (typeof data !== "object" || data === null) return false;',
    `switch ((data as Record<string, unknown>).${tag}) {`,
    ...members.map(
      (member = "") => `  case ${json(schema.$defs[member]?.properties?.[tag]?.const)}: return is${member}(data);`,
    ),
    "  default: return false;",
    "}",
  ];
}

/** One pass over the keys that are there, which costs less than asking for each field that might be. */
function messageBody(schema: Definitions, name: string, definition: Shape): string[] {
  const { properties = {}, required = [], additionalProperties } = definition;
  const choices = oneofMembers(definition);
  const tallies = [
    { members: required, test: `=== ${required.length}` },
    ...oneofGroups(definition).map((members) => ({
      members,
      test: members.join() === choices.join() ? "=== 1" : "< 2",
    })),
  ].filter(({ members }) => members.length > 0);
  const cases = Object.entries(properties).flatMap(([key, field]) => [
    `case ${json(key)}:`,
    // The bound on free-form JSON also ends the descent into a type that can hold itself.
    ...(reaches(schema, field, name) ? ["  if (!checkPlainJson(value)) return false;"] : []),
    ...refusals(field, "value").map((line) => `  ${line}`),
    ...tallies.flatMap(({ members }, index) => (members.includes(key) ? [`  found${index}++;`] : [])),
    "  break;",
  ]);
  return [
    "if (!checkPlainObject(data)) return false;",
    ...tallies.map((_, index) => `let found${index} = 0;`),
    "for (const key in data) {",
    "  const value = data[key];",
    "  if (value === undefined) continue;",
    "  switch (key) {",
    ...cases.map((line) => `    ${line}`),
    `    default: ${additionalProperties === false ? "" : "if (!checkPlainJson(value)) "}return false;`,
    "  }",
    "}",
    `return ${tallies.map(({ test }, index) => `found${index} ${test}`).join(" && ") || "true"};`,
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
  const values = shape.const === undefined ? shape.enum : [shape.const];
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
