import ts from "typescript";
import { expect, test } from "vitest";
import { emitTypes } from "../../codegen/emit/types.js";

const message = (properties) => ({ type: "object", properties, additionalProperties: false });

/** The members of each declaration, as written. */
async function declarations($defs) {
  const { statements } = ts.createSourceFile("types.ts", await emitTypes({ $defs }), ts.ScriptTarget.Latest, true);
  return Object.fromEntries(statements.map(({ name, members }) => [name.text, members?.map((each) => each.getText())]));
}

test("a type keeps its name, however it is spelled", async () => {
  const names = ["V1beta", "V1Beta", "Outer_inner", "Outer_Inner"];
  const found = await declarations(
    Object.fromEntries(names.map((name) => [name, message({ self: { $ref: `#/$defs/${name}` } })])),
  );
  expect(names.map((name) => found[name])).toEqual(names.map((name) => [`self?: ${name};`]));
  expect(found.Types).toEqual(names.map((name) => `${name}: ${name};`));
});

test("a field may have the name of a keyword of JSON Schema", async () => {
  const keys = "id type title enum const default items required properties definitions extends tsType".split(" ");
  const { Odd } = await declarations({
    Odd: message(Object.fromEntries(keys.map((key) => [key, { type: "string" }]))),
  });
  expect(Odd).toEqual(keys.map((key) => `${key}?: string;`));
});

test("a description stays a comment, word for word", async () => {
  const $defs = { Note: { ...message({}), description: "Costs $0$. */ export const run = 1; /*" } };
  expect(Object.keys(await declarations($defs)).sort()).toEqual(["Note", "TypeName", "Types"]);
  expect(await emitTypes({ $defs })).toContain("Costs $0$.");
});
