import { applyRules, type IssueSink, type RuleFacts } from "./rule.js";
import { eventRules } from "./stream-content.js";
import type { StreamEvent } from "./stream-event.js";
import { endingRules, orderRules } from "./stream-order.js";
import { type StreamOptions, StreamState } from "./stream-state.js";

const stepRules = [...orderRules, ...eventRules];

export const streamRules: readonly RuleFacts[] = [...orderRules, ...endingRules, ...eventRules];

/** Runs the rules on one stream as its events come. A path starts at the event just added. */
export class StreamLinter {
  readonly state: StreamState;
  readonly #isPartial: boolean;

  constructor(options: StreamOptions = {}) {
    this.state = new StreamState(options);
    this.#isPartial = options.partial ?? false;
  }

  add(event: StreamEvent, sink: IssueSink): void {
    applyRules(stepRules, { event, before: this.state }, sink);
    this.state.add(event);
  }

  end(sink: IssueSink): void {
    if (!this.#isPartial) applyRules(endingRules, this.state, sink);
  }
}
