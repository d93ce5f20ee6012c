import { protocol } from "../../generated/protocol.js";
import type { TypeName, Types } from "../../generated/types.js";
import { model as olderModel } from "../../generated/v03/model.js";
import type { Types as Types03 } from "../../generated/v03/types.js";
import { guards as olderGuards } from "../../generated/v03/validators.js";
import { A2AError, quote } from "../core/errors.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { AFTER_0_3 } from "./newer-names.js";
import { CHECK_OPTIONS, type CheckOptions, type Validation, Validator } from "./validator.js";

export type { Types03, Validation };

/** A version of the protocol that `validate` has a schema for. */
export type SchemaVersion = "1.0" | "0.3";

/** Every type of a version, by name. */
export type TypesOf<Version extends SchemaVersion> = Version extends "0.3" ? Types03 : Types;

export interface ValidateOptions<Version extends SchemaVersion = "1.0"> extends CheckOptions {
  /** The version of the protocol to check against. Default "1.0". */
  version?: Version | undefined;
}

const OPTIONS: OptionNames<ValidateOptions> = { version: true, ...CHECK_OPTIONS };

export type Validators = Readonly<Record<SchemaVersion, Validator>>;

export const VALIDATORS: Validators = {
  "1.0": new Validator(protocol, protocol.guards),
  "0.3": new Validator(olderModel, olderGuards, { allowUnknown: true, other: AFTER_0_3 }),
};

/** Checks a value against one of the protocol's types, and gives either that same value or its mistakes. */
export function validate<Name extends keyof TypesOf<Version> & string, Version extends SchemaVersion = "1.0">(
  type: Name,
  value: unknown,
  options?: ValidateOptions<Version>,
): Validation<TypesOf<Version>[Name]> {
  if (options !== undefined) checkOptionNames(options, OPTIONS);
  const { version = "1.0" } = options ?? {};
  if (version !== "1.0" && version !== "0.3") {
    throw new A2AError("INVALID_INPUT", `version must be the string "1.0" or "0.3", not ${quote(version)}.`);
  }
  return VALIDATORS[version].check(type, value, options);
}

/**
 * Like `validate`, but it accepts every form that protobuf's JSON allows, and gives the normal form as `value`. Those
 * forms are snake_case names, enums as numbers, numbers as strings, `null` for an absent field, URL-safe or unpadded
 * base64, times with an offset, and required fields that are left out because they are empty. It is for protocol 1.0.
 */
export function parse<Name extends TypeName>(
  type: Name,
  value: unknown,
  options?: CheckOptions,
): Validation<Types[Name]> {
  if (options !== undefined) checkOptionNames(options, CHECK_OPTIONS);
  return VALIDATORS["1.0"].check(type, value, { ...options, isProtoJson: true });
}
