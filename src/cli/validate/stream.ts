import { isObject } from "../../core/json.js";
import type { Method } from "../../core/protocol.js";
import { applyRules } from "../../validate/rules/rule.js";
import type { StreamLinter } from "../../validate/rules/stream.js";
import { readEvent } from "../../validate/rules/stream-event.js";
import { type Framing, framingRules } from "../../validate/rules/stream-framing.js";
import type { StreamOptions } from "../../validate/rules/stream-state.js";
import { isBareError } from "./checker.js";
import type { Report } from "./finding.js";
import type { Piece } from "./piece.js";

/** Adds an event as it was on the wire, and judges its framing too. `value` is undefined if it is not JSON. */
export function addSent(stream: StreamLinter, piece: Piece, value: unknown, report: Report): void {
  const event = readEvent(isBareError(value, piece.event) ? { error: value ?? {} } : value);
  const framing: Framing = piece.isRecord ? "records" : piece.event === undefined ? "json" : "events";
  // A refusal may come as plain JSON.
  if (stream.state.count === 0 && event.type !== "error") applyRules(framingRules, framing, report);
  stream.add(event, report);
}

/** What a streaming call's request says about its stream. */
export function streamOptionsOf({ request }: Pick<Method, "request">, params: unknown): StreamOptions {
  const { id, message } = isObject(params) ? params : {};
  const text = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);
  if (request !== "SendMessageRequest") return { call: "subscription", taskId: text(id) };
  const taskId = isObject(message) ? text(message.taskId) : undefined;
  const contextId = isObject(message) ? text(message.contextId) : undefined;
  return { call: taskId ? "follow-up" : "new", taskId, contextId };
}
