import type { TypeName, Types } from "../../generated/types.js";
import * as validators from "../../generated/validators.js";
import { A2AError, type Issue, quote } from "../core/errors.js";
import { DEFAULT_LIMITS, type LimitOptions, resolveLimits } from "../core/limits.js";
import { suggest } from "../core/suggest.js";
import { explain } from "../payload/explain.js";

export type Validation<Value> = { ok: true; value: Value } | { ok: false; issues: Issue[] };

export interface ValidateOptions {
  /** Pass fields that the schema does not have. */
  allowUnknown?: boolean | undefined;
  limits?: Pick<LimitOptions, "depth"> | undefined;
}

const guards = new Map<string, (value: unknown) => boolean>(
  Object.entries(validators).map(([name, guard]) => [name.slice("is".length), guard]),
);

export const typeNames = [...guards.keys()] as TypeName[];

/** Checks a value strictly against one of the protocol's types, and gives either that same value or all its mistakes. */
export function validate<Name extends TypeName>(
  type: Name,
  value: unknown,
  options?: ValidateOptions,
): Validation<Types[Name]> {
  const guard = guards.get(type);
  if (!guard) throw unknownType(type);
  const { depth } = options?.limits ? resolveLimits(options.limits) : DEFAULT_LIMITS;
  // A guard knows nothing of a lowered limit.
  if (depth < DEFAULT_LIMITS.depth || !guard(value)) {
    const issues = explain(type, value, { depth, allowUnknown: options?.allowUnknown });
    if (issues.length > 0) return { ok: false, issues };
  }
  return { ok: true, value: value as Types[Name] };
}

export function unknownType(name: unknown): A2AError {
  const meant = typeof name === "string" ? suggest(name, typeNames) : undefined;
  const advice = meant ? `Did you mean "${meant}"?` : `Use one of ${typeNames.join(", ")}.`;
  return new A2AError("INVALID_INPUT", `${quote(name)} is not an A2A type. ${advice}`);
}
