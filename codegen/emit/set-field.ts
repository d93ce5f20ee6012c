import { type Schema, streamedFields } from "../schema.js";
import { indent } from "./text.js";

/** A function that sets any key of an object, for the gRPC decoder. */
export function emitSetField(schema: Schema): string {
  const cases = [...streamedFields(schema)].map((name) => `  case "${name}": object.${name} = value; break;`);
  return `/** \`object[key] = value\`. V8 adds a property about twice as fast where the code has its name. */
export function setField(object: Record<string, unknown>, key: string, value: unknown): void {
${indent(["switch (key) {", ...cases, "  default: object[key] = value;", "}"])}}
`;
}
