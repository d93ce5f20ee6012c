import { fieldsWithin, type Schema } from "../schema.js";
import { indent } from "./text.js";

/** A function that sets any key of an object. It names the fields of a stream's events, which are most of what is read. */
export function emitSetField(schema: Schema): string {
  const events = Object.values(schema["x-methods"]).flatMap(({ stream, response }) => (stream && response) || []);
  const names = new Set(fieldsWithin(schema, events).map(([name]) => name));
  const cases = [...names].map((name) => `  case "${name}": object.${name} = value; break;`);
  return `/** \`object[key] = value\`. V8 adds a property about twice as fast where the code has its name. */
export function setField(object: Record<string, unknown>, key: string, value: unknown): void {
${indent(["switch (key) {", ...cases, "  default: object[key] = value;", "}"])}}
`;
}
