import type { Binding } from "../core/bindings.js";
import type { Channel } from "../core/channel.js";
import { jsonRpc } from "./jsonrpc.js";
import { rest } from "./rest.js";
import type { BindingSettings } from "./settings.js";

export interface BindingFacts {
  /** It does not go through the HTTP client, and its service has a port of its own. */
  hasOwnConnections: boolean;
  /** It throws an A2AError if the binding cannot be used in this runtime. */
  open(settings: BindingSettings): Channel | Promise<Channel>;
}

export const bindings: Readonly<Record<Binding, BindingFacts>> = {
  JSONRPC: { hasOwnConnections: false, open: jsonRpc },
  "HTTP+JSON": { hasOwnConnections: false, open: rest },
  GRPC: { hasOwnConnections: true, open: grpc },
};

async function grpc({ url, protocol, http, tls, debug }: BindingSettings): Promise<Channel> {
  const { openGrpc } = await import("#grpc");
  return openGrpc({ url, protocol, limits: http.limits, tls, debug });
}
