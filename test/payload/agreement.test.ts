import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { model } from "../../generated/model.js";
import * as guards from "../../generated/validators.js";
import { examine } from "../../src/payload/explain.js";
import { arbitrary } from "../support/arbitraries.js";
import { mutated } from "./payloads.js";

const schema = JSON.parse(readFileSync(new URL("../../schema/a2a-schema.json", import.meta.url), "utf8"));
const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(schema, "a2a");
const guardOf = { ...guards };

function verdicts(type, value) {
  const { issues } = examine(type, value, { model, depth: 256 });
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
    let refused = 0;
    const property = fc.property(mutated(arbitrary(type)), ({ value, how }) => {
      const { issues, all } = verdicts(type, value);
      expect(all).toEqual([all[2], all[2], all[2]]);
      if (how === "rename" || how === "remove") expect(issues.length).toBeLessThan(2);
      if (!all[2]) refused++;
    });
    fc.assert(property, { seed: 4, numRuns: 120 });
    expect(refused > 0).toBe(type !== "Value");
  });
});
