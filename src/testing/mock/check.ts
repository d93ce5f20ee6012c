import type { Issue } from "../../core/errors.js";
import { DEFAULT_LIMITS } from "../../core/limits.js";
import type { Protocol } from "../../core/protocol.js";
import { examine } from "../../payload/explain.js";

/** What strict validation finds in a value of one of this protocol's types. */
export function issuesIn(protocol: Protocol, type: string, value: unknown): Issue[] {
  if (protocol.guards[type]?.(value)) return [];
  return examine(type, value, { model: protocol, depth: DEFAULT_LIMITS.depth }).issues;
}
