import type { Part, Struct } from "../../generated/types.js";
import { isObject } from "../core/json.js";

/** What a part is, where it is the agent's working and not its answer. */
export type Role = "reasoning" | "toolCall" | "toolResult";

type Marker = readonly [key: string, value: unknown, meaning: Role | "partial"];

/** Google ADK writes these in Python, Go and JavaScript. kagent writes the same under its own prefix. */
const adkMarkers = (prefix: string): Marker[] => [
  [`${prefix}thought`, true, "reasoning"],
  [`${prefix}type`, "function_call", "toolCall"],
  [`${prefix}type`, "executable_code", "toolCall"],
  [`${prefix}type`, "function_response", "toolResult"],
  [`${prefix}type`, "code_execution_result", "toolResult"],
  [`${prefix}partial`, true, "partial"],
];

/** Keys of `metadata`. Where the value found is an object, its `kind` is compared. */
const MARKERS: readonly Marker[] = [
  ...adkMarkers("adk_"),
  ...adkMarkers("kagent_"),
  ["kagent_adk_partial", true, "partial"],
  ["agno_content_category", "reasoning", "reasoning"],
  // Gemini CLI marks the status update, not its message.
  ["coderAgent", "thought", "reasoning"],
  ["coderAgent", "tool-call-confirmation", "toolCall"],
  ["coderAgent", "tool-call-update", "toolResult"],
];

function isIn(metadata: Struct, [key, value]: Marker): boolean {
  const found = metadata[key];
  return (isObject(found) ? found.kind : found) === value;
}

/** What the metadata of a part, message, artifact or event says of the parts that it covers. */
export function roleIn(metadata: Struct | undefined): Role | undefined {
  if (!metadata) return undefined;
  for (const marker of MARKERS) if (marker[2] !== "partial" && isIn(metadata, marker)) return marker[2];
  return undefined;
}

/** `inherited` is the role of whatever holds the part. */
export function roleOf(part: Part, inherited?: Role): Role | undefined {
  return roleIn(part.metadata) ?? inherited;
}

/** True where the metadata marks a token of something longer. */
export function isPartial(metadata: Struct | undefined): boolean {
  return metadata !== undefined && MARKERS.some((marker) => marker[2] === "partial" && isIn(metadata, marker));
}

/** True for an artifact that only shows tokens on the way. The agent writes over it, and sends the whole elsewhere. */
export function isScratch(parts: readonly Part[]): boolean {
  return isPartial(parts[0]?.metadata);
}
