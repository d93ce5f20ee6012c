import type { Model } from "../src/core/protocol.js";
import { checkSchema } from "./check.js";
import { modelOf } from "./model.js";
import { type MethodFacts, readSchema, type Schema } from "./schema.js";

/** What it takes to check payloads against a revision whose code is not loaded. */
export interface LoadedSchema extends Model {
  version: string;
  typeNames: string[];
  /** By name. */
  methods: Record<string, MethodFacts>;
}

/** Reads the a2a-schema.json that `generate` wrote. It compiles nothing, so it needs no optional peer. */
export function loadSchema(path: string): LoadedSchema {
  try {
    const schema: Partial<Schema> | null = readSchema(path);
    if (!isGenerated(schema)) throw new Error("it is not an a2a-schema.json that `typed-a2a generate` wrote");
    checkSchema(schema);
    const { messages, enums } = modelOf(schema);
    return {
      messages,
      enums,
      version: schema["x-protocol-version"],
      typeNames: Object.keys(schema.$defs),
      methods: schema["x-methods"],
    };
  } catch (cause) {
    throw new Error(`Cannot use ${path} as a schema: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

function isGenerated(schema: Partial<Schema> | null): schema is Schema {
  return Boolean(schema?.$defs && schema["x-methods"] && schema["x-service"]);
}
