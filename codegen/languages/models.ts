import { InputData, JSONSchemaInput, quicktypeMultiFile } from "quicktype-core";
import { mapValues, type Schema, type Shape, WELL_KNOWN } from "../schema.js";
import type { Language } from "./languages.js";

/** The protocol's types in another language, by file name. */
export async function emitModels(
  schema: Schema,
  { name, extension, options, repair }: Language,
): Promise<Record<string, string>> {
  const input = new JSONSchemaInput(undefined);
  const $defs = mapValues(schema.$defs, (definition, title) => ({ title, ...portable(definition) }));
  // The well-known types map to a language's own. Go cannot even declare a Value with methods.
  const named = Object.keys($defs).filter((type) => !WELL_KNOWN.includes(type));
  const types = Object.fromEntries(named.map((type) => [type, { $ref: `#/$defs/${type}` }]));
  await input.addSource({ name: "a2a", uris: ["a2a#/types/"], schema: JSON.stringify({ types, $defs }) });
  const inputData = new InputData();
  inputData.addInput(input);
  const outputFilename = `a2a.${extension}`;
  const rendered = await quicktypeMultiFile({ inputData, lang: name, outputFilename, rendererOptions: options });
  return Object.fromEntries([...rendered].map(([file, { lines }]) => [file, repair(lines.join("\n"))]));
}

/**
 * A oneof becomes optional fields, which every language has. A timestamp stays text, since date types drop
 * nanoseconds and write `+00:00` for `Z`. Without bounds, a model reads whatever an agent may send.
 */
function portable(shape: Shape): Shape {
  const { description, $ref, type, items, properties, additionalProperties, required } = shape;
  return {
    description,
    $ref,
    type,
    enum: shape.enum,
    required,
    items: items && portable(items),
    properties: properties && mapValues(properties, portable),
    additionalProperties: additionalProperties && portable(additionalProperties),
  };
}
