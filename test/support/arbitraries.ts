import fc from "fast-check";
import { model } from "../../generated/model.js";
import type { TypeName, Types } from "../../generated/types.js";
import type { Field, Model } from "../../src/core/protocol.js";

const { messages, enums }: Model = model;

const text = (minLength = 0) =>
  fc.oneof(fc.string({ minLength, maxLength: 12 }), fc.string({ minLength, maxLength: 6, unit: "grapheme" }));
const key = text().filter((name) => name !== "__proto__");
const mapOf = (value: fc.Arbitrary<unknown>) => fc.dictionary(key, value, { maxKeys: 3, noNullPrototype: true });
// Adding zero turns -0, which JSON writes as 0, into 0.
const double = fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0);

function json(levels: number): fc.Arbitrary<unknown> {
  const scalar = fc.oneof(text(), fc.integer(), double, fc.boolean(), fc.constant(null));
  if (levels === 0) return scalar;
  const inner = json(levels - 1);
  return fc.oneof(scalar, fc.array(inner, { maxLength: 3 }), mapOf(inner));
}

const LEAVES: Record<string, fc.Arbitrary<unknown>> = {
  bool: fc.boolean(),
  bytes: fc.uint8Array({ maxLength: 16 }).map((bytes) => Buffer.from(bytes).toString("base64")),
  double,
  float: double,
  int64: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String),
  Timestamp: fc
    .date({ min: new Date(0), max: new Date("2100-01-01"), noInvalidDate: true })
    .map((date) => date.toISOString()),
  Struct: mapOf(json(2)),
  Value: json(2),
};

function single({ type, range, nonEmpty }: Omit<Field, "number">): fc.Arbitrary<unknown> {
  if (range) return fc.integer({ min: range[0], max: range[1] });
  if (type === "string") return text(nonEmpty ? 1 : 0);
  if (enums[type]) return fc.constantFrom(...Object.keys(enums[type]));
  if (!messages[type]) return LEAVES[type] as fc.Arbitrary<unknown>;
  const fields = Object.entries(messages[type]);
  const choices = fields.filter(([, { presence }]) => presence === "oneof").map(([name]) => name);
  const required = fields.filter(([, { presence }]) => presence === "required").map(([name]) => name);
  const withChoice = (choice?: string) => {
    const kept = fields.filter(([name]) => name === choice || !choices.includes(name));
    return fc.record(Object.fromEntries(kept.map(([name, field]) => [name, contained(field)])), {
      requiredKeys: choice ? [...required, choice] : required,
      noNullPrototype: true,
    });
  };
  return choices.length > 0 ? fc.oneof(...choices.map(withChoice)) : withChoice();
}

function contained(field: Field): fc.Arbitrary<unknown> {
  if (!field.container) return single(field);
  const item = single({ type: field.type, range: field.range });
  return field.container === "map" ? mapOf(item) : fc.array(item, { minLength: field.nonEmpty ? 1 : 0, maxLength: 2 });
}

/** Strictly valid payloads of a type, which survive a round trip through JSON unchanged. */
export function arbitrary<Name extends TypeName>(type: Name): fc.Arbitrary<Types[Name]> {
  return single({ type }) as fc.Arbitrary<Types[Name]>;
}
