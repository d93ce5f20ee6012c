import type { AgentCard } from "../../generated/types.js";
import type { Abortable } from "../core/abort.js";
import type { Channel } from "../core/channel.js";
import type { Authorize } from "../core/credentials.js";
import type { HeaderOptions } from "../core/headers.js";
import type { Limits } from "../core/limits.js";
import type { AgentNetwork } from "../core/network.js";
import type { OptionNames } from "../core/options.js";
import type { Protocol } from "../core/protocol.js";
import type { Interceptor, ResponseHead } from "../core/transport.js";
import type { Auth } from "./auth.js";
import type { ExtensionOption } from "./extension.js";
import type { SecretsOption } from "./sent-secrets.js";

export interface CallOptions<Signal = AbortSignal> {
  /** Ends the call, which then rejects with the signal's reason. */
  signal?: Signal | undefined;
  /** A deadline for the whole call, or the whole stream. It replaces `limits.requestMs`. */
  timeoutMs?: number | undefined;
  /** Added to the agent's own. */
  headers?: HeaderOptions | undefined;
  /** Replaces the agent's own, and `""` sends none. Where the agent has one, `undefined` is refused. */
  auth?: Auth | undefined;
  /** Extensions to activate beside the agent's own: URIs, or what `defineExtension` gives. */
  extensions?: readonly ExtensionOption[] | undefined;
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

/** Copies `auth` only where its key is present, since a key with no value is refused and a missing key is not. */
export function authIn(options: Pick<CallOptions, "auth">): Pick<CallOptions, "auth"> {
  return "auth" in options ? { auth: options.auth } : {};
}

export type InnerOptions = CallOptions<Abortable> & SecretsOption;

/** All that the client knows of the agent that it is connected to. */
export interface Session {
  protocol: Protocol;
  card: AgentCard;
  /** Reaches the agent. */
  channel: Channel;
  /** Of the interface in use, which can change with any call. */
  readonly version: "1.0" | "0.3";
  readonly endpoint: URL | undefined;
  /** The caller's interceptors as one channel, if there are any. */
  interceptors: Channel | undefined;
  watchRun: Interceptor["watchRun"];
  limits: Limits;
  /** False if the caller asked that `send`, `stream` and `resume` never open a stream. */
  streaming: boolean;
  /** The caller says that this agent's status messages are the tokens of its answer. */
  statusTokens: boolean;
  tenant: string | undefined;
  /** For every call; they include A2A-Version. */
  headers: Record<string, string>;
  extensions: readonly ExtensionOption[];
  authorize: Authorize | undefined;
  network: AgentNetwork;
  /** Aborts when the agent is closed. */
  closing: Abortable;
  /** Gives the clean form of a reply that failed the fast check, or throws. */
  reread(type: string, payload: unknown): unknown;
  /** Reads the extended card, which has rules of its own. */
  readCard(document: unknown): Promise<AgentCard>;
}
