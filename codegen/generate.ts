import { readFileSync } from "node:fs";
import { checkSchema } from "./check.js";
import { emitMethods } from "./emit/methods.js";
import { emitModel } from "./emit/model.js";
import { emitOpenApi, emitOpenApiTypes } from "./emit/openapi.js";
import { emitErrors, emitProtocol } from "./emit/protocol.js";
import { table } from "./emit/text.js";
import { emitTypes } from "./emit/types.js";
import { emitCheckImports, emitGuards } from "./emit/validators.js";
import { OLDER_SCHEMA_PATH } from "./files.js";
import { type Definitions, mapValues, type OlderSchema, readSchema, type Schema } from "./schema.js";

const BANNER = "// Written by `npm run codegen`. Change schema/ or codegen/, not this file.\n";

const EARLIER_EXPORTS = `
export interface Field {
  readonly type: string;
  readonly number: number;
  readonly container?: "list" | "map";
  readonly presence?: "required" | "optional" | "oneof";
  readonly oneof?: string;
  readonly nonEmpty?: true;
  readonly range?: readonly [minimum: number, maximum: number];
}
export type Fields = Readonly<Record<string, Field>>;
export const messages: Readonly<Record<string, Fields>> = model.messages;
export const enums: Readonly<Record<string, Readonly<Record<string, number>>>> = model.enums;
`;

function guardsModule(schema: Definitions, formats: string): string {
  const guards = emitGuards(schema);
  return `${emitCheckImports(guards, formats)}import type * as types from "./types.js";\n\n${guards}`;
}

/** The contents of generated/, by file name. */
export async function generate(
  schema: Schema,
  older = readSchema<OlderSchema>(OLDER_SCHEMA_PATH),
): Promise<Record<string, string>> {
  checkSchema(schema);
  const openApi = emitOpenApi(schema);
  const sources = {
    "types.ts": emitTypes(schema),
    "validators.ts": guardsModule(schema, "./formats.js"),
    "formats.ts": readFileSync(new URL("runtime/formats.ts", import.meta.url), "utf8"),
    "methods.ts": emitMethods(schema),
    "model.ts": `${emitModel(schema)}${EARLIER_EXPORTS}`,
    "errors.ts": emitErrors(schema),
    "protocol.ts": emitProtocol(schema),
    "openapi-paths.ts": await emitOpenApiTypes(schema, openApi),
    "v03/types.ts": emitTypes(older),
    "v03/validators.ts": guardsModule(older, "../formats.js"),
    "v03/model.ts": emitModel(older),
    "v03/methods.ts": `import type { TypeName } from "./types.js";

/** By JSON-RPC name. A method without params has no request, and one whose result is null has no response. */
export const methods: Readonly<Record<string, { request?: TypeName; response?: TypeName; stream: boolean }>> = ${table(older["x-methods"])};
`,
  };
  return { ...mapValues(sources, (source) => BANNER + source), "openapi.json": openApi };
}
