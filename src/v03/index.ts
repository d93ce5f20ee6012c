import type { BindingSettings } from "../bindings/settings.js";
import type { Channel } from "../core/channel.js";
import { oldJsonRpc } from "./jsonrpc.js";
import { oldRest } from "./rest.js";
import { translate } from "./translate.js";

/** The channel to a 0.3 endpoint. To everything above it, the agent speaks 1.0. */
export function openV03(binding: string, settings: BindingSettings): Channel {
  return translate(binding === "JSONRPC" ? oldJsonRpc(settings) : oldRest(settings), settings.protocol);
}
