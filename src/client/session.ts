import type { AgentCard, TypeName } from "../../generated/types.js";
import type { Abortable } from "../core/abort.js";
import type { HeaderOptions } from "../core/headers.js";
import type { Limits } from "../core/limits.js";
import type { AgentNetwork } from "../core/network.js";
import type { OptionNames } from "../core/options.js";
import type { Authorize, ResponseHead, Transport } from "../core/transport.js";
import type { Auth } from "./auth.js";

export interface CallOptions<Signal = AbortSignal> {
  /** Ends the call, which then rejects with the signal's reason. */
  signal?: Signal | undefined;
  /** A deadline for the whole call, or the whole stream. It replaces `limits.requestMs`. */
  timeoutMs?: number | undefined;
  /** Added to the agent's own. */
  headers?: HeaderOptions | undefined;
  /** Replaces the agent's own. */
  auth?: Auth | undefined;
  /** URIs of extensions to activate, beside the agent's own. */
  extensions?: readonly string[] | undefined;
  /** Is told the status and headers of each response, also of one that fails or is retried. */
  onResponse?: ((response: ResponseHead) => void) | undefined;
}

export const CALL_OPTIONS: OptionNames<CallOptions> = {
  signal: true,
  timeoutMs: true,
  headers: true,
  auth: true,
  extensions: true,
  onResponse: true,
};

export type InnerOptions = CallOptions<Abortable>;

/** All that the client knows of the agent that it is connected to. */
export interface Session {
  card: AgentCard;
  transport: Transport;
  limits: Limits;
  /** False if the caller asked that `send`, `stream` and `resume` never open a stream. */
  streaming: boolean;
  tenant: string | undefined;
  /** For every call; they include A2A-Version. */
  headers: Record<string, string>;
  extensions: readonly string[];
  authorize: Authorize | undefined;
  network: AgentNetwork;
  /** Aborts when the agent is closed. */
  closing: Abortable;
  /** Throws unless the endpoint may be given credentials and headers. */
  requireTrust(): void;
  /** Gives the clean form of a reply that failed the fast check, or throws. */
  reread(type: TypeName, payload: unknown): unknown;
  /** Reads the extended card, which has rules of its own. */
  readCard(document: unknown): Promise<AgentCard>;
}
