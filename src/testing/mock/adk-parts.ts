// The protocol has no form for reasoning or for approvals, so the mock writes them as Google ADK does.
import type { Part } from "../../../generated/types.js";
import { isObject } from "../../core/json.js";
import type { ToolCall } from "../script.js";

const CONFIRMATION = "adk_request_confirmation";

export function reasoningPart(text: string): Part {
  return { text, metadata: { adk_thought: true } };
}

export function approvalRequest({ tool, input = {} }: ToolCall): Part {
  if (typeof tool !== "string" || !tool) throw new Error("`approve` needs the name of a `tool`.");
  const args = {
    originalFunctionCall: { id: crypto.randomUUID(), name: tool, args: input },
    toolConfirmation: { hint: `May the agent call ${tool}?`, confirmed: false },
  };
  return {
    data: { id: `adk-${crypto.randomUUID()}`, name: CONFIRMATION, args },
    metadata: { adk_type: "function_call", adk_is_long_running: true },
  };
}

/** What a reply decides about the approval that a question asked for. Undefined if it does not answer that one. */
export function decisionIn(reply: readonly Part[], question: readonly Part[] = []): boolean | undefined {
  const [asked] = confirmationsIn(question, "function_call");
  const response = confirmationsIn(reply, "function_response").find(({ id }) => asked && id === asked.id)?.response;
  return isObject(response) ? response.confirmed === true : undefined;
}

function confirmationsIn(parts: readonly Part[], type: string): Record<string, unknown>[] {
  return parts.flatMap(({ data, metadata }) =>
    metadata?.adk_type === type && isObject(data) && data.name === CONFIRMATION ? [data] : [],
  );
}
