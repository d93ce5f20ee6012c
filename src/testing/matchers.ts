import { printable } from "../core/errors.js";
import { type SchemaVersion, type TypesOf, type ValidateOptions, validate } from "../validate/validate.js";

/** Extend your test runner's `Matchers` interface with this, so that `toBeA2A` and its type names are checked. */
export interface A2AMatchers<Result = unknown> {
  /** Passes for a valid payload of this type, and otherwise lists its mistakes. It checks 1.0 unless given a `version`. */
  toBeA2A<Version extends SchemaVersion = "1.0">(
    type: keyof TypesOf<Version> & string,
    options?: ValidateOptions<Version>,
  ): Result;
}

/** For `expect.extend(matchers)` in vitest or jest. */
export const matchers = {
  toBeA2A<Version extends SchemaVersion = "1.0">(
    received: unknown,
    type: keyof TypesOf<Version> & string,
    options?: ValidateOptions<Version>,
  ): { pass: boolean; message: () => string } {
    const result = validate(type, received, options);
    const subject = `A2A ${options?.version ? `${options.version} ` : ""}${type}`;
    if (result.ok) return { pass: true, message: () => `expected an invalid ${subject}, but it is valid` };
    const lines = result.issues.map(({ path, message }) => `  ${printable(path ? `${path}: ${message}` : message)}`);
    if (result.omitted) lines.push(`  and ${result.omitted} more`);
    return { pass: false, message: () => [`expected a valid ${subject}, but found:`, ...lines].join("\n") };
  },
};
