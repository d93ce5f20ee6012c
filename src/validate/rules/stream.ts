import { applyRules, type IssueSink, type RuleFacts } from "./rule.js";
import { eventRules } from "./stream-content.js";
import type { StreamEvent } from "./stream-event.js";
import { endingRules, orderRules } from "./stream-order.js";
import { type StreamOptions, StreamState } from "./stream-state.js";

const stepRules = [...orderRules, ...eventRules];

export const streamRules: readonly RuleFacts[] = [...orderRules, ...endingRules, ...eventRules];

/** Runs the rules on one stream as its events come. */
export class StreamLinter {
  readonly state: StreamState;
  #sink: IssueSink;

  /** `sink` takes the issues of a stream that has no events. */
  constructor(options: StreamOptions, sink: IssueSink) {
    this.state = new StreamState(options);
    this.#sink = sink;
  }

  /** `sink` takes this event's issues, with paths that start at it, and if it is the last, those of the ending. */
  add(event: StreamEvent, sink: IssueSink): void {
    this.#sink = sink;
    applyRules(stepRules, { event, before: this.state }, sink);
    this.state.add(event);
  }

  end(): void {
    if (!this.state.isPartial) applyRules(endingRules, this.state, this.#sink);
  }
}
