import type { Schema } from "../schema.js";
import { emitGuards, UNCHECKED } from "./guards.js";
import { emitMethods, emitMethodTypes } from "./methods.js";
import { emitModel } from "./model.js";
import { emitErrors, protocolTable } from "./protocol.js";
import { indent } from "./text.js";
import { emitTypes } from "./types.js";

const RUNTIME = "typed-a2a/runtime";

/** The package's own types, at this revision. A protocol type of the same name comes first. */
const CLIENT_TYPES: Record<string, string> = {
  Agent: " = a2a.Agent<types.Types, Methods<a2a.CallOptions>>",
  Input: " = a2a.Input<types.Types>",
  LazyAgent: " = a2a.LazyAgent<types.Types, Methods<a2a.CallOptions>>",
  Result: "<Data = unknown> = a2a.Result<Data, types.Types>",
  Run: "<Data = unknown> = a2a.Run<Data, types.Types>",
  SendOptions: "<Data = unknown> = a2a.SendOptions<Data, types.Types>",
  Update: " = a2a.Update<types.Types>",
};

/**
 * The module that binds a revision to the package's runtime, by file name. All its values are in one file, since no
 * way to write a relative import suits tsc, the bundlers and Node's own TypeScript alike.
 */
export async function emitClient(schema: Schema): Promise<Record<string, string>> {
  const aliases = Object.entries(CLIENT_TYPES).filter(([name]) => !Object.hasOwn(schema.$defs, name));
  const index = `${UNCHECKED}import type * as a2a from "typed-a2a";
import { type Connect, createConnect, createLazyAgent, createParse, createValidate, type Protocol, type Validate } from "${RUNTIME}";
import type * as types from "./types.js";
${emitGuards(schema, RUNTIME)}
export type * from "./types.js";
${aliases.map(([name, rest]) => `export type ${name}${rest};\n`).join("")}
declare module "${RUNTIME}" {
  interface RevisionErrorCodes {
${indent(Object.keys(schema["x-errors"]).map((code) => `  ${code}: true;`))}  }
}

${emitMethodTypes(schema)}
${emitMethods(schema)}
${emitErrors(schema)}
${emitModel(schema)}
/** This revision, for the \`protocol\` option of \`mockAgent\` and \`pushHandler\`. */
export const protocol: Protocol<types.Types> = ${protocolTable(schema)};

/** Connects to an agent, with this revision's types and methods. */
export const connect: Connect<types.Types, Methods<a2a.CallOptions>> = /* @__PURE__ */ createConnect(protocol);

/** Like connect, but it needs no \`await\`: it connects at its first use. */
export const lazyAgent: (target: string | URL | object, options?: Omit<a2a.ConnectOptions, "signal">) => a2a.LazyAgent<types.Types, Methods<a2a.CallOptions>> = /* @__PURE__ */ createLazyAgent(protocol);

/** Checks a value against one of this revision's types, and gives either that same value or its mistakes. */
export const validate: Validate<types.Types> = /* @__PURE__ */ createValidate(protocol);

/** Like validate, but it accepts all that protobuf's JSON does, and gives the value in its normal form. */
export const parse: Validate<types.Types> = /* @__PURE__ */ createParse(protocol);
`;
  return { "index.ts": index, "types.ts": await emitTypes(schema) };
}
