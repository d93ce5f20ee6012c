import type { Shape } from "./shapes.js";

/** A "stream" is read as events, and an "answer" as the text of its tokens. */
export type Operation = "message" | "stream" | "answer" | "history" | "page" | "download" | "upload";

/** What one call asks of the canned agent. */
export interface Job {
  binding: "JSONRPC" | "HTTP+JSON" | "GRPC";
  operation: Operation;
  /** Events, tokens, turns, tasks or bytes. */
  size: number;
  /** Loose replies have snake_case names, integer enums and nulls. A shape is for a stream, and "statuses" for an answer. */
  form?: "loose" | "statuses" | Shape | undefined;
  version?: "0.3" | undefined;
  /** The time between two tokens of an answer. Without it they all leave in one write. */
  gapMs?: number | undefined;
  tls?: boolean | undefined;
}

/** Makes one call, and gives a measure of what it read, on which all contenders must agree. */
export type Attempt = () => Promise<number>;

/** Connects a contender. `style` picks among its ways to do a job. */
export type Start = (url: string, job: Job, style: string | undefined) => Promise<Attempt>;

export function jobPath({ binding, operation, size, form, version, gapMs }: Job): string {
  const name = { JSONRPC: "rpc", "HTTP+JSON": "rest", GRPC: "grpc" }[binding];
  return `/${name}/${operation}/${size}/${form ?? "clean"}/${version ?? "1.0"}/${gapMs ?? 0}`;
}

export const QUESTION = "Wie viele Kisten stehen im Lager 東京-3? Bitte mit Regalnummern.";

export function fileBytes(size: number): Buffer<ArrayBuffer> {
  return Buffer.from(Uint8Array.from({ length: size }, (_, index) => Math.imul(index, 2654435761) >>> 24).buffer);
}
