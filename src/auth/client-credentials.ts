import type { SecretProvider } from "../client/auth.js";
import { OAUTH_OPTIONS, type OAuthOptions, readClient, requireText } from "./options.js";
import { type Grant, oauthProvider } from "./provider.js";

export interface ClientCredentialsOptions extends OAuthOptions {
  /** Required. */
  clientSecret: string | undefined;
}

/** A value for `auth` that gets tokens as the program itself, with OAuth's client credentials grant. */
export function clientCredentials(options: ClientCredentialsOptions): SecretProvider {
  const client = readClient(options, OAUTH_OPTIONS);
  requireText("clientSecret", client.secret);
  const grant: Grant = ({ server, wanted, signal }) => server.requestTokens("client_credentials", wanted, signal);
  return oauthProvider(client, () => grant);
}
