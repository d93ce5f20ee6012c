export type { TypeName, Types } from "../../generated/types.js";
// The guards, such as `isTask`. True means strictly valid. They are also false for values that are not
// plain JSON or nest past 32 levels, which only `validate` can judge.
export * from "../../generated/validators.js";
export type { Issue } from "../core/errors.js";
export { type LintIssue, lintCard, lintStream, type StreamOptions } from "./lint.js";
export { type Schemas, schemas } from "./schemas.js";
export {
  parse,
  type SchemaVersion,
  type Types03,
  type TypesOf,
  type ValidateOptions,
  type Validation,
  validate,
} from "./validate.js";
export type { CheckOptions as ParseOptions } from "./validator.js";
