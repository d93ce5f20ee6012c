import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { TypeName, Types } from "../../generated/types.js";
import { isObject } from "../core/json.js";
import { VALIDATORS, validate } from "./validate.js";

export type Schemas = { readonly [Name in TypeName]: StandardSchemaV1<Types[Name]> };

const typeNames = VALIDATORS["1.0"].typeNames as TypeName[];

/** Every type as a Standard Schema, for routers, forms and tool definitions that accept one. */
export const schemas = Object.fromEntries(typeNames.map((type) => [type, standardSchema(type)])) as Schemas;

function standardSchema(type: TypeName): StandardSchemaV1 {
  return {
    "~standard": {
      version: 1,
      vendor: "typed-a2a",
      validate(value: unknown): StandardSchemaV1.Result<unknown> {
        const result = validate(type, value);
        if (result.ok) return { value };
        return { issues: result.issues.map(({ path, message }) => ({ message, path: keysOf(path, value) })) };
      },
    },
  };
}

/** A JSON Pointer as keys, with numbers where it enters a list. */
function keysOf(path: string, root: unknown): (string | number)[] {
  let parent = root;
  return path
    .split("/")
    .slice(1)
    .map((step) => {
      if (Array.isArray(parent)) {
        parent = parent[Number(step)];
        return Number(step);
      }
      const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
      parent = isObject(parent) ? parent[key] : undefined;
      return key;
    });
}
