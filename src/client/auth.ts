import type { AgentCard, SecurityScheme } from "../../generated/types.js";
import type { AgentNetwork } from "../core/network.js";

/** What a function given as `auth` is told. */
export interface AuthContext {
  /** Undefined while the card itself is being fetched. */
  card: AgentCard | undefined;
  schemeName: string | undefined;
  scheme: SecurityScheme | undefined;
  /** What the card requires for this scheme. */
  scopes: readonly string[];
  /** After a 401, the secret that was refused. */
  refused: string | undefined;
  signal: AbortSignal | undefined;
  network: AgentNetwork;
}

export interface SecretProvider {
  (context: AuthContext): string | Promise<string>;
  /** Picks among a card's schemes, for a secret that suits only some. */
  suits?: ((scheme: SecurityScheme) => boolean) | undefined;
}

/** A token, an API key, or `user:password`; or a function that gives one. */
export type Secret = string | SecretProvider;
export type Auth = Secret | Readonly<Record<string, Secret | undefined>>;
