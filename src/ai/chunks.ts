import type { Part, TaskState } from "../../generated/types.js";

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
  /** The value of one of the agent's data parts. */
  value: unknown;
  /** A file at an address that a browser cannot safely open, such as `gs://` or `javascript:`. */
  reference: { url: string; filename?: string | undefined; mediaType: string };
};

/** The chunks of the AI SDK's UI message stream that are written here. */
export type AgentChunk =
  | { type: "start" }
  | { type: "message-metadata"; messageMetadata: AgentMetadata }
  | { type: "text-start" | "text-end" | "reasoning-start" | "reasoning-end"; id: string }
  | { type: "text-delta" | "reasoning-delta"; id: string; delta: string }
  | { type: "file"; url: string; mediaType: string; providerMetadata?: { a2a: { filename: string } } }
  | { type: "data-progress"; data: AgentDataParts["progress"]; transient: true }
  | { type: "data-value"; data: AgentDataParts["value"] }
  | { type: "data-reference"; data: AgentDataParts["reference"] }
  | { type: "error"; errorText: string }
  | { type: "finish"; finishReason: "stop" | "error" | "other" };

/** Writes text and reasoning as blocks. The open block ends when anything else is to come between its pieces. */
export class Blocks {
  #open: { kind: "text" | "reasoning"; id: string } | undefined;
  #count = 0;

  add(kind: "text" | "reasoning", delta: string): AgentChunk[] {
    if (!delta) return [];
    if (this.#open?.kind === kind) return [{ type: `${kind}-delta`, id: this.#open.id, delta }];
    const ending = this.end();
    const id = `${kind}-${++this.#count}`;
    this.#open = { kind, id };
    return [...ending, { type: `${kind}-start`, id }, { type: `${kind}-delta`, id, delta }];
  }

  end(): AgentChunk[] {
    const open = this.#open;
    this.#open = undefined;
    return open ? [{ type: `${open.kind}-end`, id: open.id }] : [];
  }
}

/** The chunk for a file or a data part. */
export function chunkFor({ data, raw, url = "", filename, mediaType: declared }: Part): AgentChunk {
  if (data !== undefined) return { type: "data-value", data };
  // The type goes into a URL, so nothing after its name is kept.
  const mediaType = /^[\w.+-]+\/[\w.+-]+/.exec(declared ?? "")?.[0] ?? "application/octet-stream";
  if (raw === undefined && !/^(https?:\/\/|data:)/i.test(url))
    return { type: "data-reference", data: { url, filename, mediaType } };
  const address = raw === undefined ? url : `data:${mediaType};base64,${raw}`;
  return { type: "file", url: address, mediaType, ...(filename && { providerMetadata: { a2a: { filename } } }) };
}
