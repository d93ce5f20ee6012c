import {
  fieldType,
  type MethodFacts,
  mapValues,
  oneofGroups,
  oneofMembers,
  type Schema,
  type Shape,
  shapeOf,
  typeLabel,
  WELL_KNOWN,
} from "../schema.js";
import type { Revision, UpstreamField } from "./revision.js";

/** The types of google.protobuf that are defined only once a revision uses them. */
const ON_DEMAND: Record<string, Shape> = {
  Duration: {
    description: "A length of time in seconds, such as 1.5s.",
    type: "string",
    format: "protobuf-duration",
    pattern: "^-?\\d{1,12}(\\.\\d{1,9})?s$",
  },
  Empty: { description: "A message with no fields.", type: "object", properties: {}, additionalProperties: false },
};

/** The schema at another revision. Whatever upstream's files do not say is carried over from `before`. */
export function mergeRevision(before: Schema, { messages, enums, comments, service }: Revision): Schema {
  const old = before.$defs;
  const hasProto = service !== undefined;
  // The JSON cannot show that an enum is gone, only that no field uses it.
  const kept = Object.entries(old).filter(([name, shape]) => WELL_KNOWN.includes(name) || (!hasProto && shape.enum));
  const used = [
    ...Object.values(messages).flatMap((fields) => Object.values(fields).map(({ type }) => type)),
    ...Object.values(service?.methods ?? {}).map(({ request }) => request),
  ];
  const definitions: Record<string, Shape> = {
    ...Object.fromEntries(Object.entries(ON_DEMAND).filter(([name]) => used.includes(name))),
    ...Object.fromEntries(kept),
    ...mapValues(messages, (fields, name) => mergeMessage(old[name], fields, hasProto)),
    ...mapValues(enums, (values, name) => mergeEnum(old[name], values, hasProto)),
  };
  for (const [name, definition] of Object.entries(definitions)) {
    if (Object.hasOwn(comments, name)) definition.description ??= comments[name];
    for (const [key, field] of Object.entries(definition.properties ?? {}))
      field.description ??= comments[`${name}.${key}`];
  }
  const after: Schema = {
    ...before,
    ...(service && {
      "x-service": service.name,
      "x-methods": mapValues(service.methods, (facts, name) =>
        mergeMethod(before["x-methods"][name], facts, comments[`method ${name}`]),
      ),
    }),
    $defs: Object.fromEntries(Object.entries(definitions).sort(([a], [b]) => (a < b ? -1 : 1))),
  };
  // As it will be read back: without the keys that hold undefined.
  return JSON.parse(JSON.stringify(after));
}

function mergeMessage(old: Shape | undefined, fields: Record<string, UpstreamField>, hasProto: boolean): Shape {
  const ordered = hasProto ? fields : inKnownOrder(fields, Object.keys(old?.properties ?? {}));
  const demanded = demandedOneof(old, fields);
  const properties = mapValues(ordered, (field, name) => {
    const presence = field.oneof && field.oneof !== demanded ? "optional" : field.presence;
    return mergeField(old?.properties?.[name], { ...field, presence }, hasProto);
  });
  const rivals = oneofGroups({ properties })
    .flatMap((group) => group.flatMap((name, index) => group.slice(0, index).map((other) => [other, name])))
    .filter(([name = ""]) => properties[name]?.["x-presence"] === "optional");
  const withPresence = (presence: string): string[] | undefined => {
    const names = Object.keys(properties).filter((name) => properties[name]?.["x-presence"] === presence);
    return names.length > 0 ? names : undefined;
  };
  return {
    description: old?.description,
    type: "object",
    properties,
    required: withPresence("required"),
    oneOf: withPresence("oneof")?.map((name) => ({ required: [name] })),
    allOf: rivals.length > 0 ? rivals.map((required) => ({ not: { required } })) : undefined,
    additionalProperties: false,
  };
}

/**
 * The oneof that must be set. The proto cannot say, so it is the one that had to be before, or else the one that is
 * all of a new message. Any other may be left unset, as in protobuf.
 */
function demandedOneof(old: Shape | undefined, fields: Record<string, UpstreamField>): string | undefined {
  if (old) return oneofMembers(old).flatMap((name) => fields[name]?.oneof ?? [])[0];
  const [only, other] = new Set(Object.values(fields).map(({ oneof }) => oneof ?? ""));
  return other === undefined ? only : undefined;
}

function mergeField(old: Shape | undefined, field: UpstreamField, hasProto: boolean): Shape {
  const sameType = old && typeLabel(fieldType(old)) === typeLabel(field);
  // Our bounds, such as minLength, mean nothing on another type.
  const {
    deprecated,
    "x-number": number,
    "x-proto-name": protoName,
    "x-presence": presence,
    "x-oneof": oneof,
    ...rest
  } = old ?? {};
  const facts = hasProto || !old ? field : { deprecated, number, protoName, presence, oneof };
  return {
    ...(sameType ? rest : { description: old?.description, ...shapeOf(field) }),
    deprecated: facts.deprecated,
    "x-number": facts.number,
    "x-proto-name": facts.protoName,
    "x-presence": facts.presence,
    "x-oneof": facts.oneof,
  };
}

function mergeEnum(old: Shape | undefined, values: Record<string, number | undefined>, hasProto: boolean): Shape {
  const numbers = hasProto
    ? values
    : mapValues(inKnownOrder(values, old?.enum ?? []), (_, name) => old?.["x-numbers"]?.[name]);
  const remaining = (names: string[] | undefined): string[] | undefined => names?.filter((name) => name in values);
  return {
    description: old?.description,
    type: "string",
    enum: Object.keys(numbers),
    "x-numbers": numbers,
    "x-terminal": remaining(old?.["x-terminal"]),
    "x-interrupted": remaining(old?.["x-interrupted"]),
  };
}

function mergeMethod(old: MethodFacts | undefined, facts: MethodFacts, comment: string | undefined): MethodFacts {
  const preferred = old?.http.preferredVerb;
  return {
    description: old?.description ?? comment,
    ...facts,
    http: { ...facts.http, preferredVerb: preferred === facts.http.verb ? undefined : preferred },
    capability: old?.capability,
    v03: old?.v03,
  };
}

/** The JSON sorts fields by name, which would shuffle the proto's order. New ones go last. */
function inKnownOrder<T>(record: Record<string, T>, known: string[]): Record<string, T> {
  const rank = (name: string): number => (known.includes(name) ? known.indexOf(name) : known.length);
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => rank(a) - rank(b)));
}
