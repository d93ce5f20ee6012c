// What the module written by `typed-a2a generate` imports. Programs import that module, and not this one.
export * from "../../generated/formats.js";
export { type Connect, createConnect } from "../connect/create-connect.js";
export { createLazyAgent } from "../connect/lazy-agent.js";
export type { RevisionErrorCodes } from "../core/errors.js";
export type { Protocol } from "../core/protocol.js";
export { createParse, createValidate, type Validate } from "../validate/validator.js";
