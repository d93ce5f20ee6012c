import { refuse } from "../problems.js";
import { isObject } from "../runtime/formats.js";
import { type FieldType, mapValues, SCALARS, WELL_KNOWN } from "../schema.js";
import { jsonName, type Revision, type UpstreamField } from "./revision.js";

const ANNOTATIONS = ["description", "title", "default", "deprecated"];

/** The keywords that we read. A node with any other is refused by name, and not read in part. */
interface Node {
  type?: string;
  $ref?: string;
  title?: string;
  format?: string;
  pattern?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  anyOf?: Node[];
  items?: Node;
  propertyNames?: Node;
  additionalProperties?: boolean | Node;
  properties?: Record<string, Node>;
  patternProperties?: Record<string, unknown>;
}

function isNode(node: unknown): node is Node {
  if (!isObject(node)) return false;
  const { type, $ref, title, format, pattern, enum: values = [], anyOf = [], properties = {} } = node;
  const inner = [
    node.items,
    node.propertyNames,
    isObject(node.additionalProperties) ? node.additionalProperties : undefined,
  ];
  return (
    Array.isArray(values) &&
    Array.isArray(anyOf) &&
    isObject(properties) &&
    [type, $ref, title, format, pattern, ...values].every((text) => text === undefined || typeof text === "string") &&
    [...inner, ...anyOf, ...Object.values(properties)].every((each) => each === undefined || isNode(each))
  );
}

/**
 * Reads upstream's a2a.json in either layout: `definitions` under spaced titles, or `$defs` under plain names.
 * Beside a proto it is only compared with that, so a field whose type it cannot tell does no harm.
 */
export function readPublished(text: string, { isAlone }: { isAlone: boolean }): Revision {
  const document: unknown = JSON.parse(text);
  if (/"const"\s*:/.test(text)) throw new Error("this looks like the schema of protocol 0.x; only 1.x can be imported");
  const definitions = Object.entries((isObject(document) && (document.$defs ?? document.definitions)) || {});
  if (definitions.length === 0) throw new Error('not a JSON Schema bundle: it has no "definitions" or "$defs"');

  const revision: Revision = { messages: {}, enums: {}, comments: {} };
  const problems: string[] = [];
  for (const [title, node] of definitions) {
    if (!isNode(node)) throw new Error(`not a JSON Schema bundle: ${title} is not a schema`);
    const name = plainName(title);
    if (WELL_KNOWN.includes(name) || (name === "Empty" && !isAlone)) continue;
    if (Object.hasOwn(revision.messages, name)) problems.push(`${name} is defined twice`);
    const isMessage = node.type === "object" && node.additionalProperties === false;
    if (!isMessage || !hasOnly(node, "$schema $id type properties patternProperties additionalProperties")) {
      problems.push(`${name} is not a plain message (its keywords: ${Object.keys(node).join(", ")})`);
      continue;
    }
    revision.messages[name] = mapValues(node.properties ?? {}, (property, key) => {
      const type = readFieldType(property, revision.enums);
      if (!type && isAlone)
        problems.push(`${name}.${key} has the shape ${JSON.stringify({ ...property, description: undefined })}`);
      return readField(type ?? { type: "" }, key, property, node);
    });
  }
  refuse("the generators cannot represent this", problems);
  return revision;
}

function readField(type: FieldType, key: string, property: Node, message: Node): UpstreamField {
  const aliases = Object.keys(message.patternProperties ?? {}).flatMap((pattern) => pattern.match(/\w+/g) ?? []);
  // Upstream gives a scalar a default exactly when its empty value is the same as its absence.
  const isScalar = !type.container && (Object.hasOwn(SCALARS, type.type) || !property.$ref);
  return {
    ...type,
    protoName: aliases.find((alias) => jsonName(alias) === key) ?? key,
    presence: isScalar && !("default" in property) ? "optional" : "implicit",
  };
}

function readFieldType(node: Node, enums: Revision["enums"]): FieldType | undefined {
  const { items, additionalProperties: values, propertyNames: keys } = node;
  const isMap = typeof values === "object" && (!keys || keys.type === "string");
  const [value, container] =
    items && hasOnly(node, "type items")
      ? [items, "list" as const]
      : isMap && hasOnly(node, "type additionalProperties propertyNames")
        ? [values, "map" as const]
        : [node];
  const type = value.$ref && hasOnly(value, "$ref") ? plainName(value.$ref) : (readEnum(value, enums) ?? scalar(value));
  return type === undefined ? undefined : { type, container };
}

/** An enum has no definition. Each field spells it out, the zero value sometimes as a pattern. */
function readEnum(node: Node, enums: Revision["enums"]): string | undefined {
  const values = (node.anyOf ?? [node]).flatMap((form) => form.enum ?? form.pattern?.match(/^\^(\w+)\$$/)?.[1] ?? []);
  if (!node.title || values.length === 0) return undefined;
  const name = plainName(node.title);
  enums[name] = { ...enums[name], ...Object.fromEntries(values.map((value) => [value, undefined])) };
  return name;
}

function scalar(node: Node): string | undefined {
  if (node.anyOf) {
    // A number comes first, then the strings that may stand for it.
    const [first, ...others] = node.anyOf;
    return first && hasOnly(node, "anyOf") && others.every(({ type }) => type === "string")
      ? numeric(first)
      : undefined;
  }
  if (hasOnly(node, "type") && node.type === "string") return "string";
  if (hasOnly(node, "type") && node.type === "boolean") return "bool";
  if (hasOnly(node, "type pattern") && node.pattern?.includes("A-Za-z0-9+/")) return "bytes";
  if (hasOnly(node, "type format") && node.type === "string") return node.format === "int64" ? "int64" : undefined;
  // With no string form on offer, an integer is a JSON number, which an int64 is not.
  return hasOnly(node, "type") && node.type === "integer" ? "int32" : numeric(node);
}

function numeric(node: Node): string | undefined {
  if (hasOnly(node, "type")) return { integer: "int64", number: "double" }[node.type ?? ""];
  if (node.type !== "integer") return undefined;
  if (node.minimum === -(2 ** 31) && node.maximum === 2 ** 31 - 1) return "int32";
  return node.minimum === -(2 ** 63) ? "int64" : undefined;
}

function hasOnly(node: Node, keywords: string): boolean {
  return Object.keys(node).every((key) => ANNOTATIONS.includes(key) || keywords.split(" ").includes(key));
}

/** `O Auth Flows`, `lf.a2a.v1.OAuthFlows.jsonschema.json` and `#/$defs/OAuthFlows` are all OAuthFlows. */
function plainName(titleOrReference: string): string {
  return titleOrReference
    .replace(/^#\/[^/]+\/|\.jsonschema\.json$| /g, "")
    .replace(/^([a-z]\w*\.)+/, "")
    .replaceAll(".", "_");
}
