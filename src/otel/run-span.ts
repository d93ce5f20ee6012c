import { context, type Tracer, trace } from "@opentelemetry/api";
import type { RunWatcher } from "../core/transport.js";
import { blame, setIds } from "./attributes.js";

/** Starts the span of a run, under which its calls get theirs. */
export function watchRun(tracer: Tracer, name: string): RunWatcher {
  const span = tracer.startSpan(`a2a.${name}`);
  const active = trace.setSpan(context.active(), span);
  return {
    around: (call) => context.with(active, call),
    end({ taskId, contextId, state }, failure): void {
      setIds(span, { "a2a.task.id": taskId, "a2a.context.id": contextId, "a2a.task.state": state });
      if (failure) blame(span, failure.reason, failure.isAbort);
      span.end();
    },
  };
}
