import { _, Ajv, type Code, type CodeKeywordDefinition, type KeywordCxt, Name, type SchemaObject } from "ajv";
import standalone from "ajv/dist/standalone/index.js";

// ajv, set up to write small functions that only say yes or no. The client explains a refused payload by itself.

/** `quiet: schema` applies the schema without describing its errors, which would be most of the code. */
const quiet: CodeKeywordDefinition = {
  keyword: "quiet",
  schemaType: "object",
  code: (cxt) => cxt.subschema({ keyword: "quiet", createErrors: false }, cxt.gen.name("valid")),
};

/** `orStop: schema` ends the function at the first error, so that a long list cannot collect one for each item. */
const orStop: CodeKeywordDefinition = {
  keyword: "orStop",
  schemaType: "object",
  code: (cxt) => cxt.subschema({ keyword: "orStop", allErrors: false }, cxt.gen.name("valid")),
};

/**
 * `passes: "isTask"` calls that function of the generated module, after every other keyword. Unlike `$ref` it builds no
 * path for each call, and unlike `format` it lets a bundler drop the functions that are not used.
 */
const passes: CodeKeywordDefinition = {
  keyword: "passes",
  schemaType: "string",
  post: true,
  code: (cxt) => refuseIf(cxt, _`!${new Name(cxt.schema)}(${cxt.data})`),
};

/** The same, for a function that takes only strings. */
const textPasses: CodeKeywordDefinition = { ...passes, keyword: "textPasses", type: "string", post: false };

/**
 * `typeOf` is `type` for a string, a boolean or an array, without the list of errors that `type` keeps. `nonEmpty`
 * beside it stands for a `minLength` or a `minItems` of 1, the only length that a schema may ask for.
 */
const typeOf: CodeKeywordDefinition = {
  keyword: "typeOf",
  schemaType: "string",
  implements: ["nonEmpty"],
  code(cxt) {
    const { data, schema, parentSchema } = cxt;
    const isOther = schema === "array" ? _`!Array.isArray(${data})` : _`typeof ${data} !== ${schema}`;
    refuseIf(cxt, parentSchema.nonEmpty ? _`${isOther} || ${data}.length === 0` : isOther);
  },
};

/**
 * `othersPass: "checkAbsent"` calls that function on the value of each key that is not among the `properties`. Past
 * eight of those, ajv's `additionalProperties` would put a copy of the whole schema in the module.
 */
const othersPass: CodeKeywordDefinition = {
  keyword: "othersPass",
  type: "object",
  schemaType: "string",
  before: "properties",
  code: (cxt) =>
    cxt.gen.forIn("key", cxt.data, (key) => {
      const isOther = Object.keys(cxt.parentSchema.properties).map((name) => _`${key} !== ${name}`);
      const fails = _`!${new Name(cxt.schema)}(${cxt.data}[${key}])`;
      refuseIf(
        cxt,
        [...isOther, fails].reduce((all, term) => _`${all} && ${term}`),
      );
    }),
};

export interface Oneof {
  fields: string[];
  isRequired: boolean;
}

/** `oneofs` counts the fields that are set. ajv's own `oneOf` would record an error for each that is not. */
const oneofs: CodeKeywordDefinition = {
  keyword: "oneofs",
  type: "object",
  schemaType: "array",
  code(cxt) {
    const groups: Oneof[] = cxt.schema;
    for (const { fields, isRequired } of groups) {
      const count = fields
        .map((field) => _`(${cxt.data}[${field}] === undefined ? 0 : 1)`)
        .reduce((sum, term) => _`${sum} + ${term}`);
      const wrong = fields.length === 1 ? _`${cxt.data}[${fields[0]}] === undefined` : _`${count} !== 1`;
      refuseIf(cxt, isRequired ? wrong : _`${count} > 1`);
    }
  },
};

/** Ends the function at once, except in a branch of `anyOf`, where another branch may still pass. */
function refuseIf(cxt: KeywordCxt, fault: Code): void {
  if (cxt.it.compositeRule) cxt.fail(fault);
  else cxt.gen.if(fault, () => cxt.gen.return(false));
}

/** An ES module that exports a function for each of these schemas, under the same name, and does not import ajv. */
export function standaloneModule(schemas: Record<string, SchemaObject>): string {
  const ajv = new Ajv({
    keywords: [quiet, orStop, passes, textPasses, typeOf, othersPass, oneofs],
    discriminator: true,
    // ajv then writes each check as a flat statement, which compresses far better than its nested early exits.
    allErrors: true,
    code: { source: true, esm: true, lines: true, optimize: 2 },
    // The schemas are ours, and compiling the meta-schema takes longer than compiling them.
    meta: false,
    validateSchema: false,
    // Looping over a long enum would import ajv at run time.
    loopEnum: Number.POSITIVE_INFINITY,
    logger: false,
  });
  for (const [name, schema] of Object.entries(schemas)) ajv.addSchema({ quiet: schema }, name);
  return standalone.default(ajv, Object.fromEntries(Object.keys(schemas).map((name) => [name, name])));
}
