import { type MethodFacts, mapValues, pathFields, type Schema } from "../schema.js";
import { commentText, indent, lowerFirst, table } from "./text.js";

/** The table of methods. The form of a row is `Method`, in src/core/protocol.ts. */
export function emitMethods(schema: Schema): string {
  return `const methods = ${table(mapValues(schema["x-methods"], row), String)} as const;\n`;
}

/** The types whose guards the table names. */
export function guardedTypes(schema: Schema): string[] {
  const types = Object.values(schema["x-methods"]).flatMap(({ request, response }) =>
    [request, guardedReply(response) ?? []].flat(),
  );
  return [...new Set(types)].sort();
}

/** A card has a reader of its own, which needs no guard. */
function guardedReply(response: string | undefined): string | undefined {
  return response === "AgentCard" ? undefined : response;
}

export function emitMethodTypes(schema: Schema): string {
  const methods = Object.entries(schema["x-methods"]);
  return `export type MethodName =${methods.map(([name]) => `\n  | "${name}"`).join("")};

/** The protocol's methods. */
export interface Methods<Options> {
${indent(methods.flatMap(([name, facts]) => [...docComment(commentText(facts)), signature(name, facts, schema)]))}}
`;
}

function docComment(text: string): string[] {
  return text ? [`/** ${text} */`] : [];
}

function row({ request, response, stream, http, capability, v03 }: MethodFacts, name: string): string {
  const verbs = [http.preferredVerb, http.verb].filter(Boolean);
  const read = http.verb === "GET";
  const data = {
    name,
    key: lowerFirst(name),
    request,
    response,
    stream,
    read,
    verbs,
    path: http.path,
    capability,
    v03,
  };
  const guards = { isRequest: `is${request}`, isResponse: guardedReply(response) && `is${response}` };
  return table({ ...mapValues<unknown, string>(data, (value) => JSON.stringify(value)), ...guards }, String);
}

function signature(name: string, facts: MethodFacts, schema: Schema): string {
  const { required = [], oneOf } = schema.$defs[facts.request] ?? {};
  // A route needs its fields even where the request type, which has other uses, leaves them optional.
  const routed = pathFields(facts.http.path).filter((field) => !required.includes(field));
  const request = [`types.${facts.request}`, ...routed.map((field) => `{ ${field}: string }`)].join(" & ");
  const optional = required.length + routed.length === 0 && !oneOf ? "?" : "";
  const response = facts.response ? `types.${facts.response}` : "void";
  const returns = facts.stream ? `AsyncIterableIterator<${response}>` : `Promise<${response}>`;
  return `${lowerFirst(name)}(request${optional}: ${request}, options?: Options): ${returns};`;
}
