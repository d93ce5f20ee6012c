import type { ChannelCall } from "../core/channel.js";
import type { Model } from "../core/protocol.js";
import { upgrade } from "./upgrade.js";
import type { Dialect } from "./upgrade-part.js";

/** One payload of a 0.3 agent in its 1.0 shape. */
export function upgradeReply(call: ChannelCall, payload: unknown, model: Model, dialect?: Dialect): unknown {
  const { response } = call.method;
  call.onUntranslated?.(payload);
  // The card reader knows both shapes of a 0.3 card.
  return !response || response === "AgentCard" ? payload : upgrade(response, payload, model, dialect);
}
