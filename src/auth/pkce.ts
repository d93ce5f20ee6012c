import * as oauth from "oauth4webapi";
import { A2AError, printable, quote } from "../core/errors.js";
import { oauthRefusal } from "./exchange.js";
import { isSameIssuer } from "./issuer.js";
import type { AuthServer, Tokens } from "./server.js";

/** The secrets of one sign-in: `state` shows that a redirect belongs to it, and `verifier` that its code does. */
export interface Proof {
  state: string;
  verifier: string;
}

export function newProof(): Proof {
  return { state: oauth.generateRandomState(), verifier: oauth.generateRandomCodeVerifier() };
}

/** The page where the person signs in. */
export async function signInPage(
  server: AuthServer,
  redirectUri: string,
  { state, verifier }: Proof,
  parameters: Readonly<Record<string, string>>,
): Promise<string> {
  const url = new URL(server.urls.signIn);
  const all = {
    ...parameters,
    response_type: "code",
    client_id: server.client.id,
    redirect_uri: redirectUri,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  };
  for (const [name, value] of Object.entries(all)) url.searchParams.set(name, value);
  return url.href;
}

/** Checks the query that the browser came back with, and trades its code for tokens. */
export async function redeemCode(
  server: AuthServer,
  redirectUri: string,
  { state, verifier }: Proof,
  query: URLSearchParams,
): Promise<Tokens> {
  const { id, target } = server.client;
  const { issuer = server.client.issuer, authorization_response_iss_parameter_supported: namesIssuer } =
    server.metadata;
  const iss = query.get("iss");
  // RFC 9207. A caller who gave the endpoints and no `issuer` left nothing to compare `iss` with.
  if (iss && issuer && !isSameIssuer(iss, String(issuer)))
    throw notOurs(`its "iss" is ${quote(iss)}, but the sign-in began at ${quote(String(issuer))}`);
  const expected = {
    issuer: iss || server.urls.signIn.origin,
    authorization_response_iss_parameter_supported: namesIssuer === true,
  };
  try {
    oauth.validateAuthResponse(expected, { client_id: id }, query, state);
  } catch (error) {
    if (error instanceof oauth.AuthorizationResponseError)
      throw oauthRefusal("The sign-in", error.error, error.error_description ?? "");
    throw notOurs(error instanceof Error ? printable(error.message) : "");
  }
  const code = query.get("code");
  if (!code) throw notOurs("it has no code");
  const parameters = { code, code_verifier: verifier, redirect_uri: redirectUri };
  // Never aborted: a code is redeemed once, so the reply may hold the only token.
  return server.requestTokens(
    "authorization_code",
    { ...parameters, ...(target.resource && { resource: target.resource }) },
    undefined,
  );
}

function notOurs(why: string): A2AError {
  return new A2AError("UNAUTHENTICATED", `The redirect does not complete this sign-in: ${why}. Start a new one.`);
}
