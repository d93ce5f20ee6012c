import { isDeepStrictEqual } from "node:util";
import { lowerFirst } from "./emit/text.js";
import { refuse } from "./problems.js";
import {
  fieldType,
  hasBody,
  type MethodFacts,
  pathFields,
  SCALARS,
  type Schema,
  type Shape,
  shapeOf,
  typeLabel,
} from "./schema.js";

const TYPE_NAME = /^[A-Z]\w*$/;
const TAKEN_TYPE_NAMES = ["Types", "TypeName", "Methods", "MethodName"];
// A method becomes a member of the client, beside these.
const TAKEN_METHOD_KEYS =
  "send stream resume tasks close card binding version url cardIssues extendedCardError then".split(" ");
const ROUTE = /^(\/([\w.-]+|\{\w+\}))+(:\w+)?$/;

/** Refuses a schema from which the generators would write wrong code. */
export function checkSchema(schema: Schema): void {
  refuse("The generators cannot represent this", [
    ...Object.entries(schema.$defs).flatMap(([name, definition]) => [...definitionProblems(schema, name, definition)]),
    ...Object.entries(schema["x-methods"]).flatMap(([name, facts]) =>
      [...methodProblems(schema, name, facts)].map((problem) => `${name} ${problem}`),
    ),
    ...(schema.$defs.AgentCard?.properties ? [] : ["there is no message AgentCard"]),
    ...(["x-terminal", "x-interrupted"] as const).flatMap((key) =>
      schema.$defs.TaskState?.[key]?.length ? [] : [`TaskState has no value left in its ${key}`],
    ),
  ]);
}

function* definitionProblems(schema: Schema, name: string, definition: Shape): Iterable<string> {
  if (!TYPE_NAME.test(name) || TAKEN_TYPE_NAMES.includes(name)) yield `"${name}" cannot be the name of a type`;
  for (const value of definition.enum ?? []) {
    if (!/^[A-Za-z]\w*$/.test(value)) yield `${name}: "${value}" cannot be the name of a value`;
  }
  const fields = Object.entries(definition.properties ?? {});
  for (const [key, field] of fields) {
    // Every object inherits `constructor` and its like, so such a field could never be absent.
    if (!/^[A-Za-z]\w*$/.test(key) || key in {}) yield `${name}: "${key}" cannot be the name of a field`;
    const { type } = fieldType(field);
    if (!Object.hasOwn(SCALARS, type) && !Object.hasOwn(schema.$defs, type)) {
      yield `${name}.${key} has the type ${type}, which is not defined`;
    }
    for (const keyword of unenforced(field))
      yield `${name}.${key} has a value for ${keyword} that would not be enforced`;
  }
}

/** Keywords added by hand, other than the bounds that the validators and the model carry. */
function unenforced(field: Shape): string[] {
  const { type, container } = fieldType(field);
  const { minimum, maximum } = field;
  const bounds = container
    ? container === "list" && { minItems: 1 }
    : { string: { minLength: 1 }, int32: { minimum, maximum } }[type];
  const allowed: Record<string, unknown> = { ...shapeOf({ type, container }), ...bounds };
  return Object.entries(field)
    .filter(
      ([keyword, value]) =>
        !/^(description$|deprecated$|x-)/.test(keyword) && !isDeepStrictEqual(value, allowed[keyword]),
    )
    .map(([keyword]) => keyword);
}

/** Why the client could not offer a method. Each reason follows the method's name. */
export function* methodProblems(schema: Schema, name: string, facts: MethodFacts): Iterable<string> {
  const { request, response, capability, http } = facts;
  const key = lowerFirst(name);
  if (!TYPE_NAME.test(name) || TAKEN_METHOD_KEYS.includes(key) || key in {}) {
    yield `cannot be called ${key} on the client`;
  }
  if (response && !schema.$defs[response]?.properties) yield `returns ${response}, which is not a message`;
  if (facts.stream && !response) yield "streams empty responses";
  if (capability && !schema.$defs.AgentCapabilities?.properties?.[capability]) {
    yield `needs the capability ${capability}, which is gone`;
  }
  const fields = schema.$defs[request]?.properties;
  if (!fields) yield `takes ${request}, which is not a message`;
  else if (!ROUTE.test(http.path))
    yield `has the route ${http.path}, where a variable must be one field and one segment`;
  else yield* routeProblems(schema, fields, http);
}

function* routeProblems(schema: Schema, fields: Record<string, Shape>, http: MethodFacts["http"]): Iterable<string> {
  const inPath = [...(fields.tenant ? ["tenant"] : []), ...pathFields(http.path)];
  for (const name of inPath) {
    const field = fields[name];
    if (!field || typeLabel(fieldType(field)) !== "string") yield `needs a string field ${name} for its route`;
  }
  if (!hasBody(http.verb)) yield* queryProblems(schema, fields, []);
}

/** A query string repeats a list's name and dots a message's fields. It has no form for anything else. */
function* queryProblems(schema: Schema, fields: Record<string, Shape>, seen: string[], prefix = ""): Iterable<string> {
  for (const [name, field] of Object.entries(fields)) {
    const { type, container } = fieldType(field);
    const definition = schema.$defs[type];
    if (container !== "map" && (Object.hasOwn(SCALARS, type) || definition?.type === "string")) continue;
    if (!container && definition?.properties && !seen.includes(type)) {
      yield* queryProblems(schema, definition.properties, [...seen, type], `${prefix}${name}.`);
    } else yield `would send ${prefix}${name} (${typeLabel({ type, container })}) in a query string`;
  }
}
