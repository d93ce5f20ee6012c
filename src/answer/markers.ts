import type { Part, Struct } from "../../generated/types.js";
import { isObject } from "../core/json.js";

/** What a part is, where it is the agent's working and not its answer. */
export type Role = "reasoning" | "toolCall" | "toolResult";

type Marker = readonly [key: string, value: unknown, meaning: Role | "partial"];

/** Google ADK writes these in Python, Go and JavaScript. kagent has its own prefix, and tRPC-Agent-Go has none. */
const adkMarkers = (prefix: string): Marker[] => [
  [`${prefix}thought`, true, "reasoning"],
  [`${prefix}type`, "function_call", "toolCall"],
  [`${prefix}type`, "executable_code", "toolCall"],
  [`${prefix}type`, "function_response", "toolResult"],
  [`${prefix}type`, "code_execution_result", "toolResult"],
];

/** Keys of `metadata`. Where the value found is an object, its `kind` is compared. */
const MARKERS: readonly Marker[] = [
  ...["adk_", "kagent_", ""].flatMap(adkMarkers),
  ["adk_partial", true, "partial"],
  ["kagent_partial", true, "partial"],
  ["kagent_adk_partial", true, "partial"],
  // tRPC-Agent-Go
  ["object_type", "chat.completion.chunk", "partial"],
  ["agno_content_category", "reasoning", "reasoning"],
  ["jiuwen_thought", true, "reasoning"],
  ["_agentscope_block_type", "thinking", "reasoning"],
  ["_agentscope_block_type", "tool_use", "toolCall"],
  ["_agentscope_block_type", "tool_result", "toolResult"],
  // Gemini CLI marks the status update, not its message.
  ["coderAgent", "thought", "reasoning"],
  ["coderAgent", "tool-call-confirmation", "toolCall"],
  ["coderAgent", "tool-call-update", "toolResult"],
];

/** LangGraph's server has no metadata for tool traffic. It sends a data part that holds one list, under one of these keys. */
const DATA_KEYS: ReadonlyMap<string, Role> = new Map([
  ["tool_calls", "toolCall"],
  ["tool_results", "toolResult"],
]);

const KEYS = new Set(MARKERS.map(([key]) => key));

function markerIn(metadata: Struct | undefined, isPartial: boolean): Marker | undefined {
  for (const key in metadata) {
    if (!KEYS.has(key)) continue;
    const found = metadata[key];
    const value = isObject(found) ? found.kind : found;
    const marker = MARKERS.find((each) => each[0] === key && each[1] === value);
    if (marker && (marker[2] === "partial") === isPartial) return marker;
  }
  return undefined;
}

/** What the metadata of a part, message, artifact or event says of the parts that it covers. */
export function roleIn(metadata: Struct | undefined): Role | undefined {
  const meaning = metadata && markerIn(metadata, false)?.[2];
  return meaning === "partial" ? undefined : meaning;
}

/** `inherited` is the role of whatever holds the part. */
export function roleOf(part: Part, inherited?: Role): Role | undefined {
  return roleIn(part.metadata) ?? inherited;
}

/** The role of a whole message that a running task sends, going by its data. A tool's result has its text beside it. */
export function roleInData(parts: readonly Part[]): Role | undefined {
  for (const { data } of parts) {
    if (!isObject(data)) continue;
    const [entry, ...others] = Object.entries(data);
    const role = entry && others.length === 0 && Array.isArray(entry[1]) && DATA_KEYS.get(entry[0]);
    if (role) return role;
  }
  return undefined;
}

/** True where the metadata marks a token of something longer. */
export function isPartial(metadata: Struct | undefined): boolean {
  return metadata !== undefined && markerIn(metadata, true) !== undefined;
}

/** True for an artifact that only shows tokens on the way. The agent writes over it, and sends the whole elsewhere. */
export function isScratch(parts: readonly Part[]): boolean {
  return isPartial(parts[0]?.metadata);
}
