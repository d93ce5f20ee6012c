import type { Part, Struct, TaskState } from "../../generated/types.js";
import type { Approval } from "../core/approvals.js";

/** The `metadata` of the assistant's message. */
export interface AgentMetadata {
  /** Absent when the agent answered with a direct message. */
  taskId?: string | undefined;
  contextId?: string | undefined;
  state: TaskState;
  /** The options that continue the conversation. It has a `taskId` only while the task waits for an answer. */
  next: { contextId?: string | undefined; taskId?: string | undefined };
}

/** The data parts of the assistant's message, by the name that follows `data-`. */
export type AgentDataParts = {
  /** A status line. It reaches `onData`, and is not kept in the message. */
  progress: string;
  /** The value of a data part that is plain JSON. */
  value: unknown;
  /** A data part that has metadata or a media type of its own, as A2UI's parts do. */
  part: { data: unknown; mediaType?: string | undefined; metadata?: Struct | undefined };
  /** A file at an address that a browser cannot safely open, such as `gs://` or `javascript:`. */
  reference: { url: string; filename?: string | undefined; mediaType: string };
};

/** The chunks of the AI SDK's UI message stream that are written here. */
export type AgentChunk =
  | { type: "start"; messageId?: string }
  | { type: "message-metadata"; messageMetadata: AgentMetadata }
  | { type: "text-start" | "text-end" | "reasoning-start" | "reasoning-end"; id: string }
  | { type: "text-delta" | "reasoning-delta"; id: string; delta: string }
  | { type: "file"; url: string; mediaType: string; providerMetadata?: { a2a: { filename: string } } }
  | { type: "data-progress"; data: AgentDataParts["progress"]; transient: true }
  | { type: "data-value"; data: AgentDataParts["value"] }
  | { type: "data-part"; data: AgentDataParts["part"] }
  | { type: "data-reference"; data: AgentDataParts["reference"] }
  | {
      type: "tool-input-available";
      toolCallId: string;
      toolName: string;
      input: unknown;
      dynamic: true;
      providerExecuted: true;
      providerMetadata?: { a2a: { hint: string } };
    }
  | { type: "tool-approval-request"; toolCallId: string; approvalId: string }
  | { type: "tool-output-available"; toolCallId: string; output: { approved: true }; dynamic: true }
  | { type: "tool-output-denied"; toolCallId: string }
  | { type: "tool-output-error"; toolCallId: string; errorText: string; dynamic: true }
  | { type: "error"; errorText: string }
  | { type: "finish"; finishReason: "stop" | "error" | "other" };

/** The chunk for a file or a data part. */
export function chunkFor({ data, raw, url = "", filename, mediaType: declared, metadata }: Part): AgentChunk {
  if (data !== undefined) {
    const isPlain = (!declared || declared === "application/json") && Object.keys(metadata ?? {}).length === 0;
    return isPlain
      ? { type: "data-value", data }
      : { type: "data-part", data: { data, mediaType: declared, metadata } };
  }
  // The type goes into a URL, so nothing after its name is kept.
  const mediaType = /^[\w.+-]+\/[\w.+-]+/.exec(declared ?? "")?.[0] ?? "application/octet-stream";
  if (raw === undefined && !/^(https?:\/\/|data:)/i.test(url))
    return { type: "data-reference", data: { url, filename, mediaType } };
  const address = raw === undefined ? url : `data:${mediaType};base64,${raw}`;
  return { type: "file", url: address, mediaType, ...(filename && { providerMetadata: { a2a: { filename } } }) };
}

/** Shows the call that an approval is about. The agent runs the tool, so the page's `onToolCall` is not called. */
export function toolCallChunk(id: string, { tool, input, hint }: Approval): AgentChunk {
  const call = { toolCallId: id, toolName: tool, input, dynamic: true, providerExecuted: true } as const;
  return { type: "tool-input-available", ...call, ...(hint && { providerMetadata: { a2a: { hint } } }) };
}

/** Settles a call that was shown. Without this, `useChat` would send the same decision again and again. */
export function decisionChunk(id: string, approved: boolean): AgentChunk {
  return approved
    ? { type: "tool-output-available", toolCallId: id, output: { approved }, dynamic: true }
    : { type: "tool-output-denied", toolCallId: id };
}

/**
 * Settles a call in a replay. The AI SDK refuses a denied call that lacks the user's answer, and its version 6 has no
 * chunk that carries one, so a denial is replayed as an error.
 */
export function replayedDecisionChunk(id: string, approved: boolean): AgentChunk {
  const errorText = "The user denied this call.";
  return approved ? decisionChunk(id, true) : { type: "tool-output-error", toolCallId: id, errorText, dynamic: true };
}
