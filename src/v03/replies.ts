import type { ChannelCall } from "../core/channel.js";
import type { Model } from "../core/protocol.js";
import { type Upgrader, upgraderFor } from "./upgrade.js";

/** Gives each payload of one call to a 0.3 agent in its 1.0 shape. */
export function replyUpgrader({ method: { response }, onUntranslated }: ChannelCall, model: Model): Upgrader {
  // The card reader knows both shapes of a 0.3 card.
  const upgrade: Upgrader = !response || response === "AgentCard" ? (payload) => payload : upgraderFor(response, model);
  if (!onUntranslated) return upgrade;
  return (payload, dialect) => {
    onUntranslated(payload);
    return upgrade(payload, dialect);
  };
}
