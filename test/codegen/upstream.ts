import { fieldType, hasBody, mapValues, WELL_KNOWN } from "../../codegen/schema.js";
import { schema } from "./project.js";

// Writes our schema out in the forms that upstream publishes, so that a test can revise them.

const INT32 = { type: "integer", minimum: -(2 ** 31), maximum: 2 ** 31 - 1 };
const DIGITS = { type: "string", pattern: "^-?[0-9]+$" };
export const SHAPES = {
  string: { type: "string" },
  bool: { type: "boolean" },
  bytes: { type: "string", pattern: "^[A-Za-z0-9+/]*={0,2}$" },
  int32: { anyOf: [INT32, DIGITS] },
  int64: { anyOf: [{ type: "integer" }, DIGITS] },
  double: {
    anyOf: [{ type: "number" }, { type: "string", enum: ["Infinity", "-Infinity", "NaN"] }, { type: "string" }],
  },
};

const spaced = (name) => name.replace(/(?<=.)[A-Z][a-z]/g, " $&");
const qualified = (name) => (WELL_KNOWN.includes(name) ? `google.protobuf.${name}` : name);

export const ref = (name) => ({ $ref: `#/$defs/${name}` });
export const message = (properties) => ({ type: "object", additionalProperties: false, properties });
export const enumShape = (name, [zero, ...others]) => ({
  title: spaced(name),
  anyOf: [{ type: "string", pattern: `^${zero}$` }, { type: "string", enum: others }, INT32],
});

function publishField(field) {
  const { type, container } = fieldType(field);
  const values = schema.$defs[type]?.enum;
  const value = structuredClone(SHAPES[type]) ?? (values ? enumShape(type, values) : ref(type));
  const shape = {
    list: { type: "array", items: value },
    map: { type: "object", propertyNames: { type: "string" }, additionalProperties: value },
  }[container];
  return { description: "Upstream's words.", ...(shape ?? value) };
}

/** a2a.json with `$defs` and plain names. `revise` changes the definitions in place. */
export function publishedJson(revise = () => {}) {
  const $defs = { Struct: { type: "object" }, Timestamp: { type: "string", format: "date-time" }, Value: {} };
  for (const [name, { properties }] of Object.entries(schema.$defs)) {
    if (properties)
      $defs[name] = message(
        mapValues(Object.fromEntries(Object.entries(properties).sort(([a], [b]) => (a < b ? -1 : 1))), publishField),
      );
  }
  revise($defs);
  return JSON.stringify({ $defs }, null, 2);
}

/** The same document with `definitions`, spaced titles and references to files. */
export function inOlderLayout(json) {
  const toFile = (_, name) => `${WELL_KNOWN.includes(name) ? "google.protobuf" : "lf.a2a.v1"}.${name}.jsonschema.json`;
  const { $defs } = JSON.parse(json.replace(/#\/\$defs\/(\w+)/g, toFile));
  return JSON.stringify({
    definitions: Object.fromEntries(Object.entries($defs).map(([name, each]) => [spaced(name), each])),
  });
}

function protoField(field) {
  const { type, container } = fieldType(field);
  const declared =
    { list: `repeated ${qualified(type)}`, map: `map<string, ${qualified(type)}>` }[container] ?? qualified(type);
  const presence = field["x-presence"];
  const options =
    presence === "required"
      ? " [(google.api.field_behavior) = REQUIRED]"
      : field.deprecated
        ? " [deprecated = true]"
        : "";
  return `${presence === "optional" ? "optional " : ""}${declared} ${field["x-proto-name"]} = ${field["x-number"]}${options};`;
}

function protoDefinition([name, { properties, "x-numbers": numbers }]) {
  if (numbers)
    return `enum ${name} { ${Object.entries(numbers)
      .map(([key, value]) => `${key} = ${value};`)
      .join(" ")} }`;
  const fields = Object.values(properties);
  const lines = fields.map((field, index) => {
    const oneof = field["x-oneof"];
    const open = oneof && !fields[index - 1]?.["x-oneof"] ? `oneof ${oneof} { ` : "";
    return open + protoField(field) + (oneof && !fields[index + 1]?.["x-oneof"] ? " }" : "");
  });
  return `message ${name} { ${lines.join(" ")} }`;
}

export function rpc(name, { request, response = "google.protobuf.Empty", stream = false, http }) {
  const path = http.path.replace(/\{(\w+)\}/g, (_, field) => `{${field.replace(/[A-Z]/g, "_$&").toLowerCase()}=*}`);
  const rule = (prefix) => `${http.verb.toLowerCase()}: "${prefix}${path}"${hasBody(http.verb) ? ' body: "*"' : ""}`;
  const option = `option (google.api.http) = { ${rule("")} additional_bindings: { ${rule("/{tenant}")} } };`;
  return `rpc ${name}(${request}) returns (${stream ? "stream " : ""}${response}) { ${option} }`;
}

/** a2a.proto, a declaration to a line. Each edit is a text or pattern that must occur, and its replacement. */
export function publishedProto(...edits) {
  const lines = [
    'syntax = "proto3";',
    "package lf.a2a.v1;",
    'import "google/api/annotations.proto";',
    "service A2AService {",
    ...Object.entries(schema["x-methods"]).map(([name, facts]) => rpc(name, facts)),
    "}",
    ...Object.entries(schema.$defs)
      .filter(([name]) => !WELL_KNOWN.includes(name))
      .map(protoDefinition),
  ];
  return edited(`${lines.join("\n")}\n`, ...edits);
}

export function edited(proto, ...edits) {
  return edits.reduce((text, [from, to]) => {
    const edited = text.replace(from, to);
    if (edited === text) throw new Error(`The proto has no ${from}`);
    return edited;
  }, proto);
}

/** An edit that adds to the start of a message, an enum or the service. */
export const into = (name, text) => [new RegExp(`^\\w+ ${name} \\{`, "m"), `$& ${text}`];
export const declare = (text) => [/$/, `${text}\n`];
