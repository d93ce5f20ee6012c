import fc from "fast-check";

const ODD = [null, true, 0, -1, 1.5, 101, 2 ** 31, "", "text", "ROLE_USER", [], [null], ["a"], {}, { text: "a" }];

/** Valid payloads of a type in a schema that has no formats, bounds or oneofs, as 0.3's has not. */
export function validPayloads(schema, type) {
  const of = ({ $ref, anyOf, items, properties, additionalProperties, required = [], ...shape }) => {
    if ($ref) return validPayloads(schema, $ref.split("/").pop());
    if (anyOf) return fc.oneof(...anyOf.map(of));
    if (items) return fc.array(of(items), { maxLength: 2 });
    if (shape.const || shape.enum) return fc.constantFrom(...(shape.enum ?? [shape.const]));
    if (properties) {
      const fields = Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, of(field)]));
      return fc.record(fields, { requiredKeys: required, noNullPrototype: true });
    }
    const values = additionalProperties ? of(additionalProperties) : fc.constantFrom(...ODD);
    const object = fc.dictionary(fc.constantFrom("a", "b"), values, { noNullPrototype: true });
    return { object, string: fc.constantFrom("", "a"), boolean: fc.boolean(), integer: fc.integer() }[shape.type];
  };
  return of(schema.$defs[type]);
}

/** Such payloads with one change, which may or may not be a mistake. */
export function mutations(schema, type) {
  return mutated(validPayloads(schema, type)).map(({ value }) => value);
}

export function mutated(payloads) {
  return fc
    .tuple(payloads, fc.nat(), fc.constantFrom("replace", "add", "rename", "remove"), fc.constantFrom(...ODD))
    .map(([payload, where, how, odd]) => ({ how, value: mutate(payload, where, how, odd) }));
}

function places(parent) {
  if (typeof parent !== "object" || parent === null) return [];
  return Object.keys(parent).flatMap((key) => [{ parent, key }, ...places(parent[key])]);
}

function mutate(payload, where, how, odd) {
  const holder = [JSON.parse(JSON.stringify(payload))];
  const all = places(holder);
  const { parent, key } = all[where % all.length];
  if (how === "replace") parent[key] = odd;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1, ...(how === "add" ? [odd, parent[key]] : []));
  else if (how === "add") parent[["extra", "url", "message", "kind", "uri"][where % 5]] ??= odd;
  else {
    if (how === "rename") parent[`${key}_`] = parent[key];
    delete parent[key];
  }
  return holder[0] ?? null;
}
