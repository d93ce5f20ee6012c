import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { hasBody, type MethodFacts, pathFields, referencedName, type Schema, type Shape } from "../schema.js";

const reference = (name: string): object => ({ $ref: `#/$defs/${name}` });
const json = (schema: object): object => ({ "application/json": { schema } });

const ERROR_RESPONSE = {
  description: "A failed call. The reason is in the google.rpc.ErrorInfo entry of details.",
  content: json({
    type: "object",
    required: ["error"],
    properties: {
      error: {
        type: "object",
        required: ["code", "message"],
        properties: {
          code: { type: "integer" },
          status: { type: "string" },
          message: { type: "string" },
          details: { type: "array", items: reference("Struct") },
        },
      },
    },
  }),
};

/** The HTTP+JSON binding as OpenAPI 3.1. */
export function emitOpenApi(schema: Schema): string {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, facts] of Object.entries(schema["x-methods"])) {
    const { verb, preferredVerb = verb } = facts.http;
    for (const prefix of schema.$defs[facts.request]?.properties?.tenant ? ["", "/{tenant}"] : [""]) {
      const path = prefix + facts.http.path;
      for (const each of new Set([preferredVerb, verb])) {
        const operationId = `${name}${each === preferredVerb ? "" : `By${each}`}${prefix ? "ForTenant" : ""}`;
        paths[path] = { ...paths[path], [each.toLowerCase()]: { operationId, ...operation(schema, facts, path) } };
      }
    }
  }
  const document = {
    openapi: "3.1.0",
    info: { title: "A2A over HTTP+JSON", version: schema["x-protocol-version"] },
    paths,
    components: { schemas: schema.$defs, responses: { Error: ERROR_RESPONSE } },
  };
  return `${JSON.stringify(document, null, 2).replaceAll('"#/$defs/', '"#/components/schemas/')}\n`;
}

function operation(schema: Schema, facts: MethodFacts, path: string): object {
  const inBody = hasBody(facts.http.verb);
  const inPath = pathFields(path);
  const fields = Object.entries(schema.$defs[facts.request]?.properties ?? {}).flatMap(
    ([name, { description, ...shape }]) => {
      if (inPath.includes(name)) return [{ name, in: "path", required: true, description, schema: shape }];
      return inBody || name === "tenant" ? [] : queryParameters(schema, name, { description, ...shape }, true);
    },
  );
  const headers = [
    { name: "A2A-Version", required: true, description: "The protocol version. Without it an agent assumes 0.3." },
    {
      name: "A2A-Extensions",
      required: false,
      description: "URIs of the extensions to activate, separated by commas.",
    },
  ].map((header) => ({ ...header, in: "header", schema: { type: "string" } }));
  const body = facts.response ? reference(facts.response) : { type: "object" };
  const success = facts.stream
    ? {
        description: "Server-sent events; the data of each is one such value.",
        content: { "text/event-stream": { schema: body } },
      }
    : { description: "Success.", content: json(body) };
  return {
    summary: facts.description,
    parameters: [...fields, ...headers],
    ...(inBody && { requestBody: { required: true, content: json(reference(facts.request)) } }),
    responses: {
      200: success,
      // The official JavaScript server answers a create with 201.
      ...(facts.http.verb === "POST" && !path.includes(":") && { 201: success }),
      ...(!facts.response && { 204: { description: "Success." } }),
      default: { $ref: "#/components/responses/Error" },
    },
  };
}

/** A message's fields are parameters of their own, with dotted names. */
function queryParameters(schema: Schema, name: string, field: Shape, parentRequired: boolean): object[] {
  const { description, ...shape } = field;
  const required = parentRequired && shape["x-presence"] === "required";
  const nested = schema.$defs[referencedName(shape) ?? ""]?.properties;
  if (!nested) return [{ name, in: "query", required, description, schema: shape }];
  return Object.entries(nested).flatMap(([key, each]) => queryParameters(schema, `${name}.${key}`, each, required));
}

/** Path types for openapi-fetch, whose payloads are the same types that the client uses. */
export async function emitOpenApiTypes(schema: Schema, openApi: string): Promise<string> {
  const document = JSON.parse(openApi);
  for (const name of Object.keys(schema.$defs)) document.components.schemas[name] = { "x-type": name };
  const nodes = await openapiTS(document, {
    silent: true,
    transform: (shape) =>
      "x-type" in shape ? ts.factory.createTypeReferenceNode(`types.${shape["x-type"]}`) : undefined,
  });
  return `import type * as types from "./types.js";\n\n${astToString(nodes)}`;
}
