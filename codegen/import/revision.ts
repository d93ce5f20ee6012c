import { refuse } from "../problems.js";
import { type FieldType, type MethodFacts, type Shape, typeLabel } from "../schema.js";

export interface UpstreamField extends FieldType {
  protoName: string;
  presence: NonNullable<Shape["x-presence"]>;
  number?: number;
  oneof?: string;
  deprecated?: true;
}

/** What upstream's files say of one revision. Only the proto knows of numbers and of the service. */
export interface Revision {
  messages: Record<string, Record<string, UpstreamField>>;
  enums: Record<string, Record<string, number | undefined>>;
  /** By a name such as `Task`, `Task.id` or `method GetTask`. */
  comments: Record<string, string>;
  /** `problems` are, for each method, the reasons why the bindings could not carry it. */
  service?: { name: string; methods: Record<string, MethodFacts>; problems: Record<string, string[]> };
  warnings?: string[];
}

/** The JSON is built from the proto, so any difference means that they belong to different revisions. */
export function assertSameRevision(json: Revision, proto: Revision): void {
  const [inJson, inProto] = [outline(json), outline(proto)];
  // The JSON spells an enum out only where a field uses it.
  const unused = Object.keys(proto.enums).filter((name) => !(name in json.enums));
  const problems = [...new Set([...inJson.keys(), ...inProto.keys()])].flatMap((name) => {
    const [left, right] = [inJson.get(name), inProto.get(name)];
    if (left === right || unused.some((owner) => name.startsWith(`${owner}.`))) return [];
    if (left && right && isNumeric(left) && isNumeric(right)) return [];
    if (!left || !right) return [`${name} is only in the ${left ? "JSON" : "proto"}`];
    return [`${name} is ${left} in the JSON and ${right} in the proto`];
  });
  refuse("The JSON and the proto are not of the same revision", problems);
}

/** The JSON does not tell protobuf's numbers apart, and its reader leaves a shape that it does not know unnamed. */
function isNumeric(label: string): boolean {
  return /^(map<)?(|[su]?(int|fixed)(32|64)|float|double)(>|\[\])?$/.test(label);
}

function outline({ messages, enums }: Revision): Map<string, string> {
  const entries = new Map<string, string>();
  for (const [name, fields] of Object.entries(messages)) {
    entries.set(name, "a message");
    for (const [key, field] of Object.entries(fields)) entries.set(`${name}.${key}`, typeLabel(field));
  }
  for (const [name, values] of Object.entries(enums)) {
    for (const value of Object.keys(values)) entries.set(`${name}.${value}`, "an enum value");
  }
  return entries;
}

export function jsonName(protoName: string): string {
  return protoName.replace(/_([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
}
