import type { Call, Interceptor } from "../index.js";

/** An interceptor that changes each call, or refuses it by throwing. */
export function beforeEachCall(change: (call: Call) => Call): Interceptor {
  return (next) => ({
    unary: async (call) => next.unary(change(call)),
    stream: (call) => next.stream(change(call)),
  });
}
