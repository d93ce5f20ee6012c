import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { quote } from "../core/errors.js";
import { isObject } from "../core/json.js";

/** What a model passes. A `task_id` alone resumes. */
export interface ToolInput {
  message?: string | undefined;
  task_id?: string | undefined;
  context_id?: string | undefined;
}

export type InputSchema = StandardSchemaV1<unknown, ToolInput> & StandardJSONSchemaV1<unknown, ToolInput>;

const FIELDS: Record<keyof ToolInput, string> = {
  message: "What to tell the agent, which cannot see your conversation. Leave it out to wait for an existing task.",
  task_id: "From an earlier result. With message, it answers that task's question. Alone, it waits for that task.",
  context_id: "From an earlier result, to go on in the same conversation with the agent.",
};

type Property = { type: "string"; description: string };

/** A new copy each time, because frameworks change the schemas that they are given. */
export function inputJsonSchema(): {
  type: "object";
  properties: Record<string, Property>;
  additionalProperties: false;
} {
  const properties = Object.entries(FIELDS).map(([name, description]) => [name, { type: "string", description }]);
  return { type: "object", properties: Object.fromEntries(properties), additionalProperties: false };
}

/** Models write null or "" for a field that they mean to leave out. A misspelt id would start a second task. */
export function readInput(given: unknown): StandardSchemaV1.Result<ToolInput> {
  const refuse = (message: string): StandardSchemaV1.FailureResult => ({ issues: [{ message }] });
  if (!isObject(given)) return refuse("The input must be an object.");
  const value: Record<string, string> = {};
  for (const [name, field] of Object.entries(given)) {
    if (!Object.hasOwn(FIELDS, name))
      return refuse(`${quote(name)} is not a field. Use ${Object.keys(FIELDS).join(", ")}.`);
    if (field != null && typeof field !== "string") return refuse(`${name} must be a string.`);
    if (field?.trim()) value[name] = field;
  }
  return value.message || value.task_id ? { value } : refuse("Give a message, or a task_id to wait for.");
}

export const inputSchema: InputSchema = {
  "~standard": {
    version: 1,
    vendor: "typed-a2a",
    validate: readInput,
    jsonSchema: { input: inputJsonSchema, output: inputJsonSchema },
  },
};
