import { fieldType, type MethodFacts, type Schema, type Shape, typeLabel } from "../schema.js";

export interface Change {
  text: string;
  /** Code that compiled, or a payload that was valid, may no longer be; or the bytes on the wire differ. */
  breaking: boolean;
}

/** A named fact about a field or method, and whether a change to it breaks users. */
type Aspect<T> = [label: string, read: (item: T) => unknown, breaks?: (before: T, after: T) => boolean];

const presence = (field: Shape): string =>
  field["x-oneof"] ? `${isDemanded(field) ? "" : "optional "}oneof ${field["x-oneof"]}` : (field["x-presence"] ?? "");
const isDemanded = (field: Shape): boolean => field["x-presence"] === "required" || field["x-presence"] === "oneof";
const route = ({ http }: MethodFacts): string => `${http.verb} ${http.path}`;
const result = ({ stream, response = "nothing" }: MethodFacts): string => (stream ? `stream of ${response}` : response);
const bounds = ({ minLength, minItems, minimum, maximum }: Shape): string | undefined =>
  JSON.stringify({ minLength, minItems, minimum, maximum }).replace(/["{}]/g, "") || undefined;

const FIELD_ASPECTS: Aspect<Shape>[] = [
  ["type", (field) => typeLabel(fieldType(field))],
  ["bounds", bounds, () => false],
  // Required to optional breaks readers as surely as the reverse, or joining a oneof, breaks writers.
  [
    "presence",
    presence,
    (a, b) =>
      (a["x-presence"] !== b["x-presence"] && (isDemanded(a) || isDemanded(b))) ||
      (!a["x-oneof"] && Boolean(b["x-oneof"])),
  ],
  ["number", (field) => field["x-number"], (before) => before["x-number"] !== undefined],
  ["proto name", (field) => field["x-proto-name"], () => false],
  ["deprecated", (field) => field.deprecated ?? false, () => false],
];
const statesOf = (kind: "x-terminal" | "x-interrupted") => (schema: Schema) =>
  schema.$defs.TaskState?.[kind]?.join(", ");
const PROTOCOL_ASPECTS: Aspect<Schema>[] = [
  ["version", (schema) => schema["x-protocol-version"], () => false],
  ["terminal states", statesOf("x-terminal"), () => false],
  ["interrupted states", statesOf("x-interrupted"), () => false],
];
const errorForms = ({ jsonRpc, grpc, http }: Schema["x-errors"][string]): string => `${jsonRpc}, ${grpc}, HTTP ${http}`;
const METHOD_ASPECTS: Aspect<MethodFacts>[] = [
  ["request", (method) => method.request],
  ["response", result],
  ["route", route],
  ["capability", (method) => method.capability, (_, after) => after.capability !== undefined],
];

/** Empty exactly when the two schemas are the same. */
export function compareSchemas(before: Schema, after: Schema): Change[] {
  const changes = [
    ...compareAspects("service", before, after, [["name", (schema) => schema["x-service"]]]),
    ...compareAspects("protocol", before, after, PROTOCOL_ASPECTS),
    ...compareTables("error ", before["x-errors"], after["x-errors"], {
      added: (forms) => [errorForms(forms)],
      changed: (name, a, b) => compareAspects(name, a, b, [["codes", errorForms]]),
    }),
    ...compareTables("method ", before["x-methods"], after["x-methods"], {
      added: (method) => [`${method.request} -> ${result(method)}, ${route(method)}`],
      changed: (name, a, b) => compareAspects(name, a, b, METHOD_ASPECTS),
    }),
    ...compareTables("", before.$defs, after.$defs, {
      added: (shape) => [
        shape.enum || shape.properties
          ? `${shape.enum ? "enum" : "message"} { ${(shape.enum ?? Object.keys(shape.properties ?? {})).join(", ")} }`
          : "well-known type",
      ],
      changed: compareDefinitions,
    }),
  ];
  const reordered = changes.length === 0 && JSON.stringify(before) !== JSON.stringify(after);
  return reordered ? [{ text: "changed only descriptions, or the order of declarations", breaking: false }] : changes;
}

function compareDefinitions(name: string, before: Shape, after: Shape): Change[] {
  const values = (shape: Shape): Record<string, Shape> =>
    Object.fromEntries(shape.enum?.map((value) => [value, { "x-number": shape["x-numbers"]?.[value] }]) ?? []);
  const changed = (path: string, a: Shape, b: Shape): Change[] => compareAspects(path, a, b, FIELD_ASPECTS);
  return [
    ...compareTables(`${name}.`, values(before), values(after), { added: () => ["enum value"], changed }),
    ...compareTables(`${name}.`, before.properties ?? {}, after.properties ?? {}, {
      added: (field) => [
        typeLabel(fieldType(field)) + (isDemanded(field) || field["x-oneof"] ? `, ${presence(field)}` : ""),
        field["x-presence"] === "required",
      ],
      changed,
    }),
  ];
}

function compareTables<T>(
  prefix: string,
  before: Record<string, T>,
  after: Record<string, T>,
  describe: {
    added: (item: T) => [summary: string, breaking?: boolean];
    changed: (name: string, before: T, after: T) => Change[];
  },
): Change[] {
  const removed = Object.keys(before).filter((name) => !(name in after));
  return [
    ...removed.map((name) => ({ text: `removed ${prefix}${name}`, breaking: true })),
    ...Object.entries(after).flatMap(([name, item]) => {
      const old = before[name];
      if (old !== undefined) return describe.changed(prefix + name, old, item);
      const [summary, breaking = false] = describe.added(item);
      return [{ text: `added ${prefix}${name}: ${summary}`, breaking }];
    }),
  ];
}

function compareAspects<T>(name: string, before: T, after: T, aspects: Aspect<T>[]): Change[] {
  return aspects
    .filter(([, read]) => read(before) !== read(after))
    .map(([label, read, breaks]) => ({
      text: `changed ${name}: ${label} ${read(before) ?? "none"} -> ${read(after) ?? "none"}`,
      breaking: breaks?.(before, after) ?? true,
    }));
}
