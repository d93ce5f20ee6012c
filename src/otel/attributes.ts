import { type Span, SpanStatusCode } from "@opentelemetry/api";
import { A2AError } from "../core/errors.js";

const LONGEST_ID = 256;

/** Sets those of the values that are text. They come from an agent, so they may be anything. */
export function setIds(span: Span, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values))
    if (typeof value === "string" && value) span.setAttribute(name, value.slice(0, LONGEST_ID));
}

/** Marks the span as failed, and gives the kind of failure. Only that is recorded, since an error's words may quote content. */
export function blame(span: Span, error: unknown, isAbort: boolean): string | undefined {
  const type = error instanceof A2AError ? error.code : error instanceof Error ? error.name : "_OTHER";
  // A caller that leaves or aborts has not failed. The client aborts with an error of its own when it gives up.
  const hasFailed = !isAbort || type === "TimeoutError" || (error instanceof A2AError && type !== "CLOSED");
  if (!hasFailed) return undefined;
  span.setAttribute("error.type", type).setStatus({ code: SpanStatusCode.ERROR });
  return type;
}
