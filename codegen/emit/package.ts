import { readFileSync } from "node:fs";
import { checkSchema } from "../check.js";
import { OLDER_SCHEMA_PATH } from "../checkout.js";
import { type Definitions, fieldsWithin, mapValues, type OlderSchema, readSchema, type Schema } from "../schema.js";
import { emitCopiers } from "./copiers.js";
import { emitGuards, guardTable, UNCHECKED } from "./guards.js";
import { emitMethods, emitMethodTypes, guardedTypes } from "./methods.js";
import { emitModel } from "./model.js";
import { emitOpenApi, emitOpenApiTypes } from "./openapi.js";
import { emitErrors, protocolTable } from "./protocol.js";
import { emitSetField } from "./set-field.js";
import { indent, table } from "./text.js";
import { emitTypes } from "./types.js";

const BANNER = "// Written by `npm run codegen`. Change schema/ or codegen/, not this file.\n";

/** The contents of generated/, by file name: what a user's project gets in one module, cut up so that each entry loads less. */
export async function emitPackage(schema: Schema): Promise<Record<string, string>> {
  checkSchema(schema);
  const older = readSchema<OlderSchema>(OLDER_SCHEMA_PATH);
  const openApi = emitOpenApi(schema);
  const all = Object.keys(schema.$defs);
  const fields = fieldsWithin(schema, guardedTypes(schema)).map(([, field]) => field);
  const listed = all.filter((name) => fields.some(({ type, container }) => type === name && container === "list"));
  const sources = {
    "types.ts": await emitTypes(schema),
    "validators.ts": guardsModule(schema, "./formats.js"),
    "formats.ts": readFileSync(new URL("../runtime/formats.ts", import.meta.url), "utf8"),
    "methods.ts": `import type * as types from "./types.js";
${importGuards(guardedTypes(schema))}

${emitMethodTypes(schema)}
export ${emitMethods(schema)}`,
    "model.ts": `export ${emitModel(schema)}`,
    "copiers.ts": emitCopiers(schema),
    "set-field.ts": emitSetField(schema),
    "errors.ts": `/** How each error appears on each binding. */
export ${emitErrors(schema)}
export type ProtocolErrorCode = keyof typeof protocolErrors;
`,
    "client-protocol.ts": `import { protocolErrors } from "./errors.js";
import { methods } from "./methods.js";
import { model } from "./model.js";
${importGuards(listed)}

/** The protocol as the client carries it. The only guards that it looks up by name are those of a list's items. */
export const clientProtocol = ${protocolTable(schema, listed)} as const;
`,
    "protocol.ts": `import { clientProtocol } from "./client-protocol.js";
${importGuards(all)}

const guards = ${guardTable(all)};

// A bundler can drop this call where only the client is used, but would keep a spread.
export const protocol = /* @__PURE__ */ Object.assign({}, clientProtocol, { guards });
`,
    "openapi-paths.ts": await emitOpenApiTypes(schema, openApi),
    "v03/types.ts": await emitTypes(older),
    "v03/validators.ts": `${guardsModule(older, "../formats.js")}\nexport const guards = ${guardTable(Object.keys(older.$defs))};\n`,
    "v03/model.ts": `export ${emitModel(older)}`,
    "v03/methods.ts": `import type { TypeName } from "./types.js";

/** By JSON-RPC name. A method without params has no request, and one whose result is null has no response. */
export const methods: Readonly<Record<string, { request?: TypeName; response?: TypeName; stream: boolean }>> = ${table(older["x-methods"])};
`,
  };
  return { ...mapValues(sources, (source) => BANNER + source), "openapi.json": openApi };
}

function importGuards(types: string[]): string {
  return `import {\n${indent(types.map((type) => `is${type},`))}} from "./validators.js";`;
}

function guardsModule(schema: Definitions, formats: string): string {
  return `${UNCHECKED}import type * as types from "./types.js";\n${emitGuards(schema, formats)}`;
}
