import { isObject } from "../../core/json.js";
import type { Method } from "../../core/protocol.js";
import { applyRules } from "../../validate/rules/rule.js";
import { StreamLinter } from "../../validate/rules/stream.js";
import { readEvent, type StreamEvent } from "../../validate/rules/stream-event.js";
import { type Framing, framingRules } from "../../validate/rules/stream-framing.js";
import type { StreamOptions } from "../../validate/rules/stream-state.js";
import { isBareError } from "./checker.js";
import type { Report } from "./finding.js";
import type { Piece } from "./piece.js";

/** One stream of a file. An issue with its ending is placed at its last event. */
export class Stream {
  readonly linter: StreamLinter;
  #report: Report;

  /** `report` takes the issues of a stream that has no events. */
  constructor(options: StreamOptions, report: Report) {
    this.linter = new StreamLinter(options);
    this.#report = report;
  }

  add(event: StreamEvent, report: Report): void {
    this.#report = report;
    this.linter.add(event, report);
  }

  /** An event as it was on the wire, whose framing is judged too. `value` is undefined if it is not JSON. */
  addSent(piece: Piece, value: unknown, report: Report): void {
    const event = readEvent(isBareError(value, piece.event) ? { error: value ?? {} } : value);
    const framing: Framing = piece.isRecord ? "records" : piece.event === undefined ? "json" : "events";
    // A refusal may come as plain JSON.
    if (this.linter.state.count === 0 && event.type !== "error") applyRules(framingRules, framing, report);
    this.add(event, report);
  }

  end(): void {
    this.linter.end(this.#report);
  }
}

/** What a streaming call's request says about its stream. */
export function streamOptionsOf({ request }: Method, params: unknown): StreamOptions {
  const { id, message } = isObject(params) ? params : {};
  const text = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);
  if (request !== "SendMessageRequest") return { call: "subscription", taskId: text(id) };
  const taskId = isObject(message) ? text(message.taskId) : undefined;
  const contextId = isObject(message) ? text(message.contextId) : undefined;
  return { call: taskId ? "follow-up" : "new", taskId, contextId };
}
