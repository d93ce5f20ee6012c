import { modelOf } from "../model.js";
import type { Definitions } from "../schema.js";
import { table } from "./text.js";

export function emitModel(schema: Definitions): string {
  const { messages, enums, unions, collections } = modelOf(schema);
  const parts = {
    messages: table(messages, (fields) => table(fields)),
    enums: table(enums),
    unions: Object.keys(unions).length > 0 ? table(unions) : undefined,
    collections: Object.keys(collections).length > 0 ? table(collections) : undefined,
  };
  return `const model = ${table(parts, String)} as const;\n`;
}
