import {
  type Attributes,
  type Context,
  context,
  createContextKey,
  propagation,
  SpanKind,
  type TracerProvider,
  trace,
} from "@opentelemetry/api";
import { protocol } from "../../generated/protocol.js";
import { type Batches, mapBatches, opened } from "../core/batches.js";
import { batchesOf, itemsOf } from "../core/iterables.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { bareHost } from "../core/origins.js";
import type { Call, Interceptor, Transport } from "../core/transport.js";
import { CallSpan } from "./call-span.js";
import { watchRun } from "./run-span.js";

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

const OPTIONS: OptionNames<TracingOptions> = { tracerProvider: true, baggage: true };

/** Set while a call whose headers hold its trace context is on its way. */
const IS_TRACED = createContextKey("typed-a2a traced call");
// What `suppressTracing` of @opentelemetry/core sets. A program may have that package only as its SDK's dependency.
const SUPPRESS_TRACING = createContextKey("OpenTelemetry SDK Context Key SUPPRESS_TRACING");

/** An interceptor that gives each run, call and stream a span, and sends the trace context to the agent. */
export function tracing(options: TracingOptions = {}): Interceptor {
  checkOptionNames(options, OPTIONS);
  // The public type is structural, so that it compiles without the optional peer.
  const tracer = ((options.tracerProvider as TracerProvider | undefined) ?? trace).getTracer("typed-a2a");
  const forAgent = (active: Context): Context => (options.baggage ? active : propagation.deleteBaggage(active));

  function start(call: Call): Traced {
    const name = `${protocol.grpcService}/${call.method.name}`;
    const parent = context.active();
    const attributes = { "rpc.system.name": "a2a", "rpc.method": name, ...serverAttributes(call.endpoint) };
    const span = tracer.startSpan(name, { kind: SpanKind.CLIENT, attributes }, parent);
    const active = trace.setSpan(parent, span).setValue(IS_TRACED, true);
    const headers = { ...call.headers };
    propagation.inject(forAgent(active), headers, LOWER_CASE);
    return { call: { ...call, headers }, span: new CallSpan(span, call), active };
  }

  const interceptor: Interceptor = (next) => ({
    unary: (call) => unary(next, start(call)),
    stream(call) {
      const traced = start(call);
      return itemsOf(() => stream(next, traced));
    },
  });
  interceptor.watchRun = (name) => watchRun(tracer, name);
  // An HTTP instrumentation would add a second traceparent to a call's request, and the baggage to any request.
  interceptor.aroundRequest = (send) => {
    const active = forAgent(context.active());
    return context.with(active.getValue(IS_TRACED) ? active.setValue(SUPPRESS_TRACING, true) : active, send);
  };
  return interceptor;
}

function serverAttributes(endpoint: URL | undefined): Attributes {
  if (!endpoint) return {};
  const { port, protocol: scheme } = endpoint;
  return {
    "server.address": bareHost(endpoint),
    "server.port": Number(port || (scheme === "https:" ? 443 : 80)),
  };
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

async function stream(next: Transport, { call, span, active }: Traced): Promise<Batches> {
  const fail = (error: unknown): Promise<never> => Promise.reject(span.fail(error));
  // The request leaves with the first read, so that is made in the span's context.
  const open = async (): Promise<Batches> => opened(await batchesOf(next.stream(call), call.signal));
  const payloads = mapBatches(await context.with(active, open).catch(fail), span.note);
  return {
    take(wake): readonly unknown[] | undefined {
      try {
        return payloads.take(wake) ?? void span.finish();
      } catch (error) {
        throw span.fail(error);
      }
    },
    close(): void {
      span.finish();
      payloads.close();
    },
  };
}
