import { type Context, context, propagation, SpanKind, type TracerProvider, trace } from "@opentelemetry/api";
import type { Call, Interceptor, Transport } from "../core/transport.js";
import { CallSpan } from "./call-span.js";

export interface TracingOptions {
  /** An OpenTelemetry TracerProvider. Default: the global one. */
  tracerProvider?: { getTracer(name: string): unknown } | undefined;
  /** Also send the active baggage. Off by default, since it often names users and the agent is often a third party's. */
  baggage?: boolean | undefined;
}

interface Traced {
  call: Call;
  span: CallSpan;
  active: Context;
}

/** An interceptor that gives each call and stream a client span, and sends the trace context to the agent. */
export function tracing({ tracerProvider, baggage }: TracingOptions = {}): Interceptor {
  // The public type is structural, so that it compiles without the optional peer.
  const tracer = ((tracerProvider as TracerProvider | undefined) ?? trace).getTracer("typed-a2a");

  function start(call: Call): Traced {
    const { name } = call.method;
    const parent = context.active();
    const attributes = { "rpc.system": "a2a", "rpc.method": name };
    const span = tracer.startSpan(`a2a ${name}`, { kind: SpanKind.CLIENT, attributes }, parent);
    const active = trace.setSpan(parent, span);
    const headers = { ...call.headers };
    propagation.inject(baggage ? active : propagation.deleteBaggage(active), headers, LOWER_CASE);
    return { call: { ...call, headers }, span: new CallSpan(span, call), active };
  }

  return (next) => ({ unary: (call) => unary(next, start(call)), stream: (call) => stream(next, start(call)) });
}

const LOWER_CASE = {
  set(headers: Record<string, string>, name: string, value: string): void {
    headers[name.toLowerCase()] = value;
  },
};

async function unary(next: Transport, { call, span, active }: Traced): Promise<unknown> {
  try {
    const payload = span.note(await context.with(active, () => next.unary(call)));
    span.finish();
    return payload;
  } catch (error) {
    throw span.fail(error);
  }
}

async function* stream(next: Transport, { call, span, active }: Traced): AsyncGenerator<unknown> {
  let payloads: AsyncIterator<unknown> | undefined;
  try {
    // The request leaves with the first read, so that is made in the span's context.
    let result = await context.with(active, () => {
      payloads = next.stream(call)[Symbol.asyncIterator]();
      return payloads.next();
    });
    for (; payloads && !result.done; result = await payloads.next()) yield span.note(result.value);
  } catch (error) {
    throw span.fail(error);
  } finally {
    span.finish();
    await payloads?.return?.();
  }
}
