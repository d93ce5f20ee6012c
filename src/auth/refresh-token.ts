import type { SecretProvider } from "../client/auth.js";
import type { OptionNames } from "../core/options.js";
import { OAUTH_OPTIONS, type OAuthOptions, type OnRefreshToken, readClient, requireText } from "./options.js";
import { type Grant, oauthProvider } from "./provider.js";
import { Refresher } from "./refresher.js";

export interface RefreshTokenOptions extends OAuthOptions {
  /** Required. */
  refreshToken: string | undefined;
  /** Told when the server replaces the refresh token. Store the new one: the old one no longer works. */
  onRefreshToken?: OnRefreshToken | undefined;
}

const OPTIONS: OptionNames<RefreshTokenOptions> = { ...OAUTH_OPTIONS, refreshToken: true, onRefreshToken: true };

/** A value for `auth` that gets tokens with a refresh token from an earlier sign-in. */
export function refreshToken(options: RefreshTokenOptions): SecretProvider {
  const client = readClient(options, OPTIONS);
  const refresher = new Refresher(requireText("refreshToken", options.refreshToken), options.onRefreshToken);
  const grant: Grant = ({ server, signal }) => refresher.refresh(server, signal);
  return oauthProvider(client, () => grant);
}
