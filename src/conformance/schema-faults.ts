import type { Version } from "../card/interfaces.js";
import type { Issue } from "../core/errors.js";
import { VALIDATORS } from "../validate/validate.js";
import type { Fault } from "./check.js";

/**
 * Where a payload departs from its schema. The 1.0 schema is stricter than the specification in two ways, which only
 * warn: section 5.7 has readers ignore an unknown field, and protobuf's JSON allows `null` for an absent one.
 */
export function schemaFaults(type: string, payload: unknown, version: Version): Fault[] {
  const validator = VALIDATORS[version];
  const strict = validator.check(type, payload);
  if (strict.ok) return [];
  const worded = ({ path, message }: Issue): string => `${type} ${path}: ${message}`;
  if (version === "0.3") return strict.issues.map(worded);
  const lenient = validator.check(type, payload, { allowUnknown: "unrelated", allowNull: true });
  const broken = lenient.ok ? [] : lenient.issues;
  const paths = new Set(broken.map(({ path }) => path));
  const allowed = strict.issues.filter(({ path }) => !paths.has(path));
  return [...broken.map(worded), ...allowed.map((issue) => ({ warning: worded(issue) }))];
}
