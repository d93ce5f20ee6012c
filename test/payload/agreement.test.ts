import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as guards from "../../generated/validators.js";
import { explain } from "../../src/payload/explain.js";
import { arbitrary } from "../support/arbitraries.js";

const schema = JSON.parse(readFileSync(new URL("../../schema/a2a-schema.json", import.meta.url), "utf8"));
const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(schema, "a2a");
const guardOf = { ...guards };
const ODD = [null, true, 0, -1, 1.5, 101, 2 ** 31, "", "text", "ROLE_USER", [], [null], ["a"], {}, { text: "a" }];

function places(parent) {
  if (typeof parent !== "object" || parent === null) return [];
  return Object.keys(parent).flatMap((key) => [{ parent, key }, ...places(parent[key])]);
}

function mutate(payload, where, how, odd) {
  const holder = [structuredClone(payload)];
  const all = places(holder);
  const { parent, key } = all[where % all.length];
  if (how === "replace") parent[key] = odd;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1, ...(how === "add" ? [odd, parent[key]] : []));
  else if (how === "add") parent[["extra", "url", "message", "kind"][where % 4]] ??= odd;
  else {
    if (how === "rename") parent[`${key}_`] = parent[key];
    delete parent[key];
  }
  return holder[0] ?? null;
}

function verdicts(type, value) {
  const issues = explain(type, value, { depth: 256 });
  const stock = ajv.validate(`a2a#/$defs/${type}`, value);
  return { issues, all: [guardOf[`is${type}`](value), issues.length === 0, stock] };
}

describe.each(Object.keys(schema.$defs))("guard, explainer and stock ajv on %s", (type) => {
  it("accept a valid payload", () => {
    const property = fc.property(arbitrary(type), (value) => {
      expect(verdicts(type, value)).toEqual({ issues: [], all: [true, true, true] });
    });
    fc.assert(property, { seed: 4, numRuns: 30 });
  });

  it("agree on a mutated one", () => {
    const how = fc.constantFrom("replace", "add", "rename", "remove");
    let refused = 0;
    const property = fc.property(arbitrary(type), fc.nat(), how, fc.constantFrom(...ODD), (value, where, how, odd) => {
      const { issues, all } = verdicts(type, mutate(value, where, how, odd));
      expect(all).toEqual([all[2], all[2], all[2]]);
      if (how === "rename" || how === "remove") expect(issues.length).toBeLessThan(2);
      if (!all[2]) refused++;
    });
    fc.assert(property, { seed: 4, numRuns: 120 });
    expect(refused > 0).toBe(type !== "Value");
  });
});
