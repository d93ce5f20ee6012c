import type { SecurityScheme } from "../../generated/types.js";
import type { AuthContext, SecretProvider } from "../client/auth.js";
import type { AgentNetwork } from "../core/network.js";
import {
  endpointsFor,
  listedEndpoints,
  namesItsServer,
  networkFor,
  requireServerForSecrets,
  takesBearerToken,
} from "./endpoints.js";
import { accessParameters, type OAuthClient } from "./options.js";
import { type AuthServer, findServer, type Tokens } from "./server.js";
import { type FetchToken, TokenCache } from "./token-cache.js";

export interface Attempt {
  server: AuthServer;
  /** The scope, audience and resource to ask for. */
  wanted: Record<string, string>;
  /** Aborts once nobody waits for the token. */
  signal: AbortSignal;
  /** The old token still serves, so nobody should be prompted. */
  early: boolean;
}

export type Grant = (attempt: Attempt) => Promise<Tokens>;

interface Source {
  cache: TokenCache;
  fetch: FetchToken;
}

/** A value for `auth`. `newGrant` is called once for each distinct token that the agents need. */
export function oauthProvider(client: OAuthClient, newGrant: () => Grant): SecretProvider {
  requireServerForSecrets(client);
  const tokens = new Map<string, { cache: TokenCache; grant: Grant }>();
  const sources = new WeakMap<AgentNetwork, Map<SecurityScheme | undefined, Source>>();

  function addSource({ network: agentNetwork, scheme, card, scopes }: AuthContext): Source {
    const network = networkFor(client, agentNetwork);
    // Checked for each agent, even if a token is cached: a card must not get it by naming a server that was allowed for another.
    const endpoints = endpointsFor(client, network, scheme);
    const wanted = accessParameters(client, scopes.join(" "));
    const agent = network.address ?? card?.supportedInterfaces.map(({ url }) => url);
    const key = JSON.stringify([endpoints, wanted, Object.keys(client.target).length > 0 || agent]);
    const { cache, grant } = tokens.get(key) ?? { cache: new TokenCache(), grant: newGrant() };
    tokens.set(key, { cache, grant });

    const fetch: FetchToken = async (signal, early) =>
      grant({ server: await findServer(client, endpoints, network, signal), wanted, signal, early });
    sources.set(agentNetwork, (sources.get(agentNetwork) ?? new Map()).set(scheme, { cache, fetch }));
    return { cache, fetch };
  }

  const provider: SecretProvider = (context) => {
    const { cache, fetch } = sources.get(context.network)?.get(context.scheme) ?? addSource(context);
    return cache.get(fetch, context);
  };
  provider.suits = (scheme) =>
    namesItsServer(client) ? takesBearerToken(scheme) : Object.values(listedEndpoints(client, scheme)).some(Boolean);
  return provider;
}
