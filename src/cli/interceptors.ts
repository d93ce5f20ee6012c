import type { Call, Interceptor } from "../core/transport.js";

/** An interceptor that changes each call, or refuses it by throwing. */
export function beforeEachCall(change: (call: Call) => Call): Interceptor {
  return (next) => ({
    unary: async (call) => next.unary(change(call)),
    stream: (call) => next.stream(change(call)),
  });
}

/** An interceptor that shows each reply to `see` before the client reads it: in the form of 1.0, and as it came. */
export function watchReplies(see: (payload: unknown, call: Call, asReceived: unknown) => unknown): Interceptor {
  function watch(call: Call): { watched: Call; show(payload: unknown): Promise<unknown> } {
    let original: unknown;
    return {
      watched: {
        ...call,
        onUntranslated(payload: unknown): void {
          original = payload;
          call.onUntranslated?.(payload);
        },
      },
      async show(payload: unknown): Promise<unknown> {
        await see(payload, call, original ?? payload);
        return payload;
      },
    };
  }
  return (next) => ({
    unary(call) {
      const { watched, show } = watch(call);
      return next.unary(watched).then(show);
    },
    async *stream(call) {
      const { watched, show } = watch(call);
      for await (const payload of next.stream(watched)) yield show(payload);
    },
  });
}
