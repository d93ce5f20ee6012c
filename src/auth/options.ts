import { A2AError, quote } from "../core/errors.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { callerUrl } from "../core/origins.js";

export interface OAuthOptions {
  /** Required. It takes `undefined` so that an environment variable can be passed as it is. */
  clientId: string | undefined;
  /** Left out for a public client. */
  clientSecret?: string | undefined;
  /** Sent as `audience`. Agents that share this provider then share its token too. */
  audience?: string | undefined;
  /** Sent as `resource` (RFC 8707), for servers that name an audience that way. */
  resource?: string | undefined;
  /** A list, or one text with spaces. Default: what the card requires. */
  scopes?: readonly string[] | string | undefined;
  /** The token endpoint. A client secret or a refresh token needs this or `issuer`. */
  tokenUrl?: string | URL | undefined;
  /** The authorisation server, whose OpenID Connect or RFC 8414 metadata gives the endpoints. */
  issuer?: string | URL | undefined;
  /** Where the secret travels. Default: the Authorization header, unless discovery says that the server wants the body. */
  secretIn?: "header" | "body" | undefined;
}

/** Is told of each new refresh token. Store it, since the one before may no longer work. */
export type OnRefreshToken = (refreshToken: string) => unknown;

export const OAUTH_OPTIONS: OptionNames<OAuthOptions> = {
  clientId: true,
  clientSecret: true,
  audience: true,
  resource: true,
  scopes: true,
  tokenUrl: true,
  issuer: true,
  secretIn: true,
};

/** What the endpoint where a person's sign-in starts is called: in our options and a card's flow, and in metadata. */
export interface SignInEndpoint {
  flow: "deviceCode" | "authorizationCode";
  option: "deviceAuthorizationUrl" | "authorizationUrl";
  field: string;
}

/** The options, checked. */
export interface OAuthClient {
  id: string;
  secret: string | undefined;
  secretIn: OAuthOptions["secretIn"];
  /** `audience` and `resource`, where given. */
  target: Record<string, string>;
  scope: string | undefined;
  tokenUrl: URL | undefined;
  issuer: URL | undefined;
  /** Undefined for a grant that no person takes part in. */
  signIn: SignInEndpoint | undefined;
  signInUrl: URL | undefined;
}

type Given = OAuthOptions & { [Name in SignInEndpoint["option"]]?: string | URL | undefined };

export function readClient(options: Given, names: OptionNames<OAuthOptions>, signIn?: SignInEndpoint): OAuthClient {
  checkOptionNames(options, names);
  const { clientId, clientSecret, audience, resource, scopes, secretIn } = options;
  if (secretIn !== undefined && secretIn !== "header" && secretIn !== "body")
    throw new A2AError("INVALID_INPUT", `secretIn is ${quote(secretIn)}. Use "header" or "body".`);
  const url = (name: "tokenUrl" | "issuer" | SignInEndpoint["option"]): URL | undefined =>
    options[name] ? callerUrl(name, options[name]) : undefined;
  return {
    id: requireText("clientId", clientId),
    secret: clientSecret ? requireText("clientSecret", clientSecret) : undefined,
    secretIn,
    target: { ...(audience && { audience }), ...(resource && { resource }) },
    scope: scopes === undefined ? undefined : [scopes].flat().join(" "),
    tokenUrl: url("tokenUrl"),
    issuer: url("issuer"),
    signIn,
    signInUrl: signIn && url(signIn.option),
  };
}

/** The parameters that say what a token is for. */
export function accessParameters({ target, scope: given }: OAuthClient, required = ""): Record<string, string> {
  const scope = given ?? required;
  return { ...target, ...(scope && { scope }) };
}

/** Trimmed, since a secret read from a file ends in a line break. */
export function requireText(name: string, value: unknown): string {
  if (typeof value === "string" && value.trim() !== "") return value.trim();
  throw new A2AError("INVALID_INPUT", `${name} must be text that is not empty.`);
}
