import { clientCredentials } from "../auth/client-credentials.js";
import type { OAuthOptions } from "../auth/options.js";
import type { Auth } from "../client/auth.js";
import { A2AError } from "../core/errors.js";

/** What `clientCredentials` takes. */
export type ClientOptions = Partial<OAuthOptions>;

/**
 * The options for `connect`, with those of an OAuth client turned into its `auth`.
 * An audience or a scope narrows a token, so one that cannot be applied is refused rather than dropped.
 */
export function withClientAuth<Options extends ClientOptions & { auth?: Auth | undefined }>(
  options: Options,
): Omit<Options, keyof ClientOptions | "auth"> & { auth: Auth | undefined } {
  const { auth, clientId, clientSecret, audience, resource, scopes, tokenUrl, issuer, secretIn, ...others } = options;
  const client = { clientId, clientSecret, audience, resource, scopes, tokenUrl, issuer, secretIn };
  const given = Object.entries(client satisfies Record<keyof OAuthOptions, unknown>)
    .filter(([, value]) => String(value ?? "") !== "")
    .map(([name]) => `\`${name}\``)
    .join(" and ");
  if (!given) return { ...others, auth };
  if (auth !== undefined)
    throw new A2AError("INVALID_INPUT", `${given} cannot apply to the credential in \`auth\`. Give one or the other.`);
  if (!clientId || !clientSecret)
    throw new A2AError(
      "INVALID_INPUT",
      `With ${given} a token is fetched, which needs \`clientId\` and \`clientSecret\`.`,
    );
  return { ...others, auth: clientCredentials(client) };
}
