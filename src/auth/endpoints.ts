import type { SecurityScheme } from "../../generated/types.js";
import { A2AError, quote } from "../core/errors.js";
import type { AgentNetwork } from "../core/network.js";
import { isHttp, isPrivate, parseUrl } from "../core/origins.js";
import type { OAuthClient } from "./options.js";

/** An authorisation server's addresses, each of them allowed. Those that are missing are to be found in metadata. */
export interface Endpoints {
  token?: URL | undefined;
  signIn?: URL | undefined;
  /** The card's metadata URL, for a client that has no `issuer`. */
  metadata?: URL | undefined;
}

export function namesItsServer({ issuer, tokenUrl, signIn, signInUrl }: OAuthClient): boolean {
  return Boolean(issuer || (tokenUrl && (signInUrl || !signIn)));
}

/** Only a public client that signs a person in, and so brings no secret, may leave its endpoints to a card. */
export function requireServerForSecrets(client: OAuthClient): void {
  if (client.signIn && !client.secret) return;
  if (!namesItsServer(client))
    throw unnamedServer(
      client,
      `A card may not choose where a ${client.secret ? "client secret" : "refresh token"} goes`,
    );
}

export function unnamedServer({ signIn }: OAuthClient, why: string): A2AError {
  const options = signIn ? `\`tokenUrl\` and \`${signIn.option}\`` : "`tokenUrl`";
  return new A2AError("INVALID_INPUT", `${why}. Pass ${options}, or \`issuer\`.`);
}

export function takesBearerToken(scheme: SecurityScheme): boolean {
  const { oauth2SecurityScheme, openIdConnectSecurityScheme, httpAuthSecurityScheme } = scheme;
  return Boolean(
    oauth2SecurityScheme || openIdConnectSecurityScheme || /^bearer$/i.test(httpAuthSecurityScheme?.scheme ?? ""),
  );
}

/** What a card's scheme says of the client's way to sign in. */
export function listedEndpoints(
  { signIn }: OAuthClient,
  scheme: SecurityScheme | undefined,
): Record<keyof Endpoints, string | undefined> {
  const oauth = scheme?.oauth2SecurityScheme;
  const flow: { tokenUrl?: string; deviceAuthorizationUrl?: string; authorizationUrl?: string } | undefined =
    signIn && oauth?.flows[signIn.flow];
  return {
    token: flow?.tokenUrl,
    signIn: signIn && flow?.[signIn.option],
    metadata: scheme?.openIdConnectSecurityScheme?.openIdConnectUrl || oauth?.oauth2MetadataUrl,
  };
}

/** The endpoints for one agent: the caller's, else those of its card's scheme. */
export function endpointsFor(client: OAuthClient, network: AgentNetwork, scheme?: SecurityScheme): Endpoints {
  const listed = listedEndpoints(client, namesItsServer(client) ? undefined : scheme);
  const token = allowedUrl(client.tokenUrl ?? listed.token, "tokenUrl", network);
  const signIn = client.signIn && allowedUrl(client.signInUrl ?? listed.signIn, client.signIn.option, network);
  if (namesItsServer(client) || (token && signIn)) return { token, signIn };
  const metadata = allowedUrl(listed.metadata, "issuer", network);
  if (metadata) return { token, signIn, metadata };
  throw unnamedServer(client, `No card has named the endpoints for ${client.signIn?.flow}`);
}

/** The agent's network, where the origins in the client's own options count as named too. */
export function networkFor({ tokenUrl, signInUrl, issuer }: OAuthClient, network: AgentNetwork): AgentNetwork {
  const named = [tokenUrl, signInUrl, issuer].filter((each) => each !== undefined);
  return { ...network, policy: network.policy.including(named) };
}

/**
 * Refuses an endpoint unless the caller named its origin, or named the `issuer` whose metadata gave it. `option` is the
 * one that takes this endpoint.
 */
export function allowedUrl(address: unknown, option: string, network: AgentNetwork, issuer?: URL): URL | undefined {
  if (!address) return undefined;
  const url = parseUrl(String(address), issuer ?? parseUrl(network.address ?? ""));
  if (!url || !isHttp(url) || url.username || url.password) {
    const shown = quote(String(address).replace(/\?.*/s, "").split("@").at(-1));
    throw new A2AError(
      "INVALID_RESPONSE",
      `The OAuth endpoint ${shown} is not a plain http(s) URL. Pass \`${option}\`.`,
    );
  }
  const { policy } = network;
  const isIssuersChoice = issuer && !policy.isClosed;
  if (!policy.trusts(url) && !(isIssuersChoice && (isPrivate(issuer) || !isPrivate(url)))) {
    // A web sign-in has no `allowedOrigins`, and gets here only by its issuer's choice.
    const options = isIssuersChoice ? [option] : [option, "allowedOrigins"];
    throw new A2AError(
      "NOT_ALLOWED",
      `An OAuth endpoint is at ${url.origin}, which you did not name. If you trust it, give it in ${options.map((name) => `\`${name}\``).join(" or ")}.`,
      { options },
    );
  }
  policy.checkDestination(url);
  return url;
}
