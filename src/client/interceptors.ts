import type { Scope } from "../core/abort.js";
import type { Batches } from "../core/batches.js";
import { type Channel, type ChannelCall, channelOver } from "../core/channel.js";
import { A2AError } from "../core/errors.js";
import { itemsOf } from "../core/iterables.js";
import { redactError } from "../core/redact.js";
import type { Call, Interceptor, Transport } from "../core/transport.js";
import type { Delivery } from "./delivery.js";
import { wasNotTaken } from "./failure.js";

// Interceptors copy a call, so each call carries an id under this key. The innermost transport finds its Delivery by it.
const ID = Symbol("call");
const originals = new WeakMap<object, { call: ChannelCall; delivery: Delivery }>();

/** The caller's interceptors as one channel, the first outermost. It takes calls from `forInterceptors`. */
export function chainInterceptors(interceptors: readonly Interceptor[]): Channel | undefined {
  if (interceptors.length === 0) return undefined;
  return channelOver(interceptors.reduceRight((next, intercept) => intercept(next), innermost));
}

/** The call as interceptors see it. It holds nothing of the credential. */
export function forInterceptors(
  call: ChannelCall,
  delivery: Delivery,
  scope: Scope,
  url: URL | undefined,
): ChannelCall {
  const id = {};
  originals.set(id, { call, delivery });
  // The method has the id too, for an interceptor that passes on only some of the call's fields.
  const method = { ...call.method, [ID]: id };
  // A copy, so that an interceptor cannot change the URL that the binding uses.
  const endpoint = url && new URL(url);
  const shown: ChannelCall = { ...call, method, endpoint, onEnd: (listener) => scope.onEnd(listener) };
  return Object.assign(shown, { [ID]: id });
}

const innermost: Transport = {
  async unary(passed) {
    const { call, delivery } = restore(passed);
    return watch(delivery, delivery.unary(call));
  },
  stream: (passed) => (passed.onUntranslated ? withOriginals(passed) : itemsOf(() => open(passed))),
};

async function open(passed: Call): Promise<Batches> {
  const { call, delivery } = restore(passed);
  const batches = await watch(delivery, delivery.stream(call));
  return {
    take(wake): readonly unknown[] | undefined {
      try {
        return batches.take(wake);
      } catch (error) {
        throw redactError(error, delivery.sent);
      }
    },
    close: () => batches.close(),
  };
}

/** A batch is translated at once, but an interceptor is shown each original just before its translation. */
async function* withOriginals(passed: Call): AsyncGenerator<unknown> {
  const untranslated: unknown[] = [];
  const keeping: Call = { ...passed, onUntranslated: (payload) => untranslated.push(payload) };
  for await (const payload of itemsOf(() => open(keeping))) {
    if (untranslated.length > 0) passed.onUntranslated?.(untranslated.shift());
    yield payload;
  }
}

function restore(passed: Call): { call: ChannelCall; delivery: Delivery } {
  const original = originals.get(Reflect.get(passed, ID) ?? Reflect.get(passed.method, ID));
  if (!original) {
    const message = "An interceptor passed on a call that it was not given. Spread the call to change it.";
    throw new A2AError("INVALID_INPUT", message);
  }
  const { deadline, onActivity, onResponse } = original.call;
  return { call: { deadline, onActivity, onResponse, ...passed }, delivery: original.delivery };
}

/** Redacts the error that an interceptor may catch, and records whether the agent may have taken this request. */
async function watch<T>(delivery: Delivery, outcome: Promise<T>): Promise<T> {
  try {
    const value = await outcome;
    delivery.mayBeTaken = true;
    return value;
  } catch (error) {
    delivery.mayBeTaken ||= !wasNotTaken(error);
    throw redactError(error, delivery.sent);
  }
}
