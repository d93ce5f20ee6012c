import protobuf, { type Field, type ReflectionObject, type Service, type Type } from "protobufjs";
import { refuse } from "../problems.js";
import { mapValues, SCALARS, WELL_KNOWN } from "../schema.js";
import { jsonName, type Revision, type UpstreamField } from "./revision.js";
import { type Resolve, readMethod, routeProblems } from "./routes.js";

/** Reads a2a.proto. Its imports are not needed: they only declare options and the well-known types. */
export function readProto(text: string, knownService: string, withComments: boolean): Revision {
  // protobufjs ends a comment only at LF.
  const { root, package: packageName = "" } = protobuf.parse(text.replace(/\r\n?/g, "\n"), {
    keepCase: true,
    alternateCommentMode: true,
  });
  const declarations = declarationsIn(packageName ? root.define(packageName) : root);
  const services = declarations.filter((each) => each instanceof protobuf.Service);
  const service = services.find(({ name }) => knownService.endsWith(`.${name}`)) ?? services[0];
  if (!service) throw new Error("the proto declares no service");

  // A nested declaration is Outer_Inner, since Task.Status must not become TaskStatus.
  const nameOf = ({ fullName }: ReflectionObject): string =>
    fullName.slice(packageName ? packageName.length + 2 : 1).replaceAll(".", "_");
  const types = declarations.filter((each) => each instanceof protobuf.Type || each instanceof protobuf.Enum);
  const names = new Map([
    ...[...WELL_KNOWN, "Empty"].map((name) => [`.google.protobuf.${name}`, name] as const),
    ...types.map((each) => [each.fullName, nameOf(each)] as const),
  ]);
  const resolve = resolverFor(names);
  const problems: string[] = [];
  const isKnown = (type: string, user: ReflectionObject): boolean =>
    Object.hasOwn(SCALARS, type) || fullNames(type, user).some((name) => names.has(name));
  const revision: Revision = { messages: {}, enums: {}, comments: {} };
  const note = (name: string, { comment }: ReflectionObject): void => {
    if (withComments && comment) revision.comments[name] = comment.replace(/\s+/g, " ").trim();
  };

  for (const declaration of types) {
    const name = nameOf(declaration);
    if (WELL_KNOWN.includes(name)) problems.push(`${name} has the name of google.protobuf.${name}`);
    if (Object.hasOwn(revision.messages, name) || Object.hasOwn(revision.enums, name))
      problems.push(`two declarations would both be called ${name}`);
    if (declaration.toJSON().edition) problems.push(`${name} is not proto3`);
    note(name, declaration);
    if (declaration instanceof protobuf.Enum) {
      if (declaration.options?.allow_alias) problems.push(`${name} has values that share a number`);
      revision.enums[name] = { ...declaration.values };
    } else {
      revision.messages[name] = Object.fromEntries(
        declaration.fieldsArray.map((field) => [keyOf(field), readField(field, resolve)]),
      );
      for (const field of declaration.fieldsArray) note(`${name}.${keyOf(field)}`, field);
      problems.push(...fieldProblems(name, declaration, isKnown));
    }
  }
  for (const method of service.methodsArray) {
    note(`method ${method.name}`, method);
    const undeclared = [method.requestType, method.responseType].filter(
      (type) => !isKnown(type, method) && !type.includes("google."),
    );
    problems.push(...undeclared.map((type) => `${method.name} uses ${type}, which the proto does not declare`));
  }
  refuse("the generators cannot represent this", problems);
  const warnings = services
    .filter((each) => each !== service)
    .map(({ name }) => `Skipped the service ${name}, since only ${service.name} is called.`);
  return { ...revision, warnings, service: readService(service, resolve) };
}

function declarationsIn(scope: ReflectionObject): ReflectionObject[] {
  return scope instanceof protobuf.Namespace || scope instanceof protobuf.Type
    ? scope.nestedArray.flatMap((each) => [each, ...declarationsIn(each)])
    : [];
}

function resolverFor(names: ReadonlyMap<string, string>): Resolve {
  return (written, user) => names.get(fullNames(written, user).find((name) => names.has(name)) ?? "") ?? written;
}

/** What a name may mean where it is used, from the innermost scope outwards. */
function fullNames(written: string, user: ReflectionObject): string[] {
  if (written.startsWith(".")) return [written];
  return user.parent ? [`${user.parent.fullName}.${written}`, ...fullNames(written, user.parent)] : [];
}

function readService(service: Service, resolve: Resolve): NonNullable<Revision["service"]> {
  return {
    name: service.fullName.slice(1),
    methods: mapValues(service.methods, (method) => readMethod(method, resolve)),
    problems: mapValues(service.methods, (method) => [...routeProblems(method)]),
  };
}

function keyOf(field: Field): string {
  return field.options?.json_name ?? jsonName(field.name);
}

function readField(field: Field, resolve: Resolve): UpstreamField {
  // protobufjs models `optional` as a oneof of one member.
  const isOptional = field.options?.proto3_optional === true;
  const oneof = isOptional ? undefined : field.partOf?.name;
  return {
    type: resolve(field.type, field),
    container: field.map ? "map" : field.repeated ? "list" : undefined,
    protoName: field.name,
    presence: oneof ? "oneof" : isRequired(field) ? "required" : isOptional ? "optional" : "implicit",
    number: field.id,
    oneof,
    deprecated: field.options?.deprecated === true || undefined,
  };
}

// A field may have several behaviours, of which `options` keeps only the last.
function isRequired({ parsedOptions }: ReflectionObject): boolean {
  return parsedOptions?.some((option) => option["(google.api.field_behavior)"] === "REQUIRED") ?? false;
}

function* fieldProblems(
  owner: string,
  { fieldsArray }: Type,
  isKnown: (type: string, user: Field) => boolean,
): Iterable<string> {
  const keys = new Set<string>();
  for (const field of fieldsArray) {
    const name = `${owner}.${field.name}`;
    if (!isKnown(field.type, field))
      yield `${name} has the type ${field.type}, which ${field.type.includes("google.") ? "is not supported" : "the proto does not declare"}`;
    if (field instanceof protobuf.MapField && field.keyType !== "string") yield `${name} has ${field.keyType} keys`;
    if (keys.has(keyOf(field))) yield `${name} has the same JSON name as another field`;
    keys.add(keyOf(field));
  }
}
