import type { ChannelCall } from "../core/channel.js";
import type { Model } from "../core/protocol.js";
import { upgrade } from "./upgrade.js";
import type { Dialect } from "./upgrade-part.js";

/** What gives each payload of one call to a 0.3 agent in its 1.0 shape. */
export function replyUpgrader(call: ChannelCall, model: Model): (payload: unknown, dialect?: Dialect) => unknown {
  const { method, onUntranslated } = call;
  // The card reader knows both shapes of a 0.3 card.
  const type = method.response === "AgentCard" ? undefined : method.response;
  return (payload, dialect) => {
    onUntranslated?.(payload);
    return type ? upgrade(type, payload, model, dialect) : payload;
  };
}
