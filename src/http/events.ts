import type { EventSourceMessage } from "eventsource-parser";

export interface ServerEvent extends EventSourceMessage {
  /** The stream ended before this event did, so its data may be cut short. */
  unfinished?: true;
}

/** Finds the events in a stream's text. */
export interface Splitter {
  push(text: string): ServerEvent[];
  /** What is left when the stream ends. */
  end(): ServerEvent[];
  /** An event passed the size limit. It and all that follows it are not given. */
  readonly isTooLarge: boolean;
}

export function exceedsBytes(text: string, maxBytes: number): boolean {
  return text.length * 3 > maxBytes && new Blob([text]).size > maxBytes;
}
