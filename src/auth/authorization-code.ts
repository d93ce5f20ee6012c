import type { SecretProvider } from "../client/auth.js";
import { A2AError } from "../core/errors.js";
import { DEFAULT_LIMITS } from "../core/limits.js";
import type { HttpSettings } from "../core/network.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import { isLoopback, OriginPolicy, parseUrl } from "../core/origins.js";
import { endpointsFor, namesItsServer, networkFor, takesBearerToken, unnamedServer } from "./endpoints.js";
import { signInOnLoopback } from "./loopback.js";
import {
  accessParameters,
  OAUTH_OPTIONS,
  type OAuthOptions,
  type OnRefreshToken,
  readClient,
  type SignInEndpoint,
} from "./options.js";
import { newProof, redeemCode, signInPage } from "./pkce.js";
import { oauthProvider } from "./provider.js";
import { type AuthServer, findServer } from "./server.js";
import { needsSignIn, renewalOf, signInGrant } from "./sign-in.js";
import { TokenCache } from "./token-cache.js";

export interface AuthorizationCodeOptions extends OAuthOptions {
  /** The authorisation endpoint, where the browser is sent. */
  authorizationUrl?: string | URL | undefined;
  /** More parameters for that page, such as `prompt` or `login_hint`. */
  parameters?: Readonly<Record<string, string>> | undefined;
}

/** For a program on the person's own machine. */
export interface LoopbackSignInOptions extends AuthorizationCodeOptions {
  /** Opens or shows the sign-in page. If it throws or rejects, the sign-in ends. */
  onPrompt: (prompt: { url: string }) => unknown;
  /** A loopback address to listen at. With no port, a free one is used. Default: `http://127.0.0.1/callback`. */
  redirectUri?: string | URL | undefined;
  /** Told of each new refresh token, which `refreshToken` can use on a later run. */
  onRefreshToken?: OnRefreshToken | undefined;
}

/** For a web back end. `tls`, `dispatcher`, `fetch` and `allowInsecure` are as for `connect`, and reach the authorisation server. */
export interface WebSignInOptions extends AuthorizationCodeOptions, HttpSettings {
  /** Your route that the browser comes back to, exactly as it is registered. */
  redirectUri: string | URL;
  allowInsecure?: boolean | undefined;
}

/** Signs in any number of people. It keeps nothing between `begin` and `finish`, so they may run in different processes. */
export interface WebSignIn {
  /** Send the browser to `url`, and keep `pending`, a secret, in that browser's session. */
  begin(): Promise<{ url: string; pending: string }>;
  /**
   * Takes the URL that the browser came back to, whole or from its path on, and the session's `pending`.
   * @returns This person's `auth`, which renews itself, and the first access token for a session that holds only text.
   */
  finish(
    callbackUrl: string | URL,
    pending: string | undefined,
    options?: { onRefreshToken?: OnRefreshToken | undefined },
  ): Promise<{ auth: SecretProvider; accessToken: string }>;
}

const SHARED = { ...OAUTH_OPTIONS, authorizationUrl: true, parameters: true, redirectUri: true } as const;
const LOOPBACK_OPTIONS: OptionNames<LoopbackSignInOptions> = { ...SHARED, onPrompt: true, onRefreshToken: true };
const WEB_OPTIONS: OptionNames<WebSignInOptions> = {
  ...SHARED,
  tls: true,
  dispatcher: true,
  fetch: true,
  allowInsecure: true,
};
const ENDPOINT: SignInEndpoint = {
  flow: "authorizationCode",
  option: "authorizationUrl",
  field: "authorization_endpoint",
};

/** A value for `auth` that has a person sign in with their browser, by OAuth's authorization code grant with PKCE. */
export function authorizationCode(options: LoopbackSignInOptions): SecretProvider;
/** The two steps of that sign-in, for a web back end with routes of its own. */
export function authorizationCode(options: WebSignInOptions): WebSignIn;
export function authorizationCode(options: LoopbackSignInOptions | WebSignInOptions): SecretProvider | WebSignIn {
  return hasPrompt(options) ? loopbackProvider(options) : webSignIn(options);
}

function hasPrompt(options: object): options is LoopbackSignInOptions {
  return "onPrompt" in Object(options);
}

function loopbackProvider(options: LoopbackSignInOptions): SecretProvider {
  const client = readClient(options, LOOPBACK_OPTIONS, ENDPOINT);
  const { onPrompt, onRefreshToken, parameters, redirectUri = "http://127.0.0.1/callback" } = options;
  if (typeof onPrompt !== "function")
    throw new A2AError("INVALID_INPUT", "`onPrompt` must be a function that opens or shows the sign-in page.");
  const redirect = parseUrl(String(redirectUri));
  if (redirect?.protocol !== "http:" || !isLoopback(redirect)) {
    throw new A2AError(
      "INVALID_INPUT",
      "With `onPrompt`, `redirectUri` must be a loopback address, such as http://127.0.0.1/callback. A web back end leaves `onPrompt` out, and calls `begin` and `finish`.",
    );
  }
  return oauthProvider(client, () =>
    signInGrant(
      ({ server, wanted }) =>
        signInOnLoopback(server, String(redirectUri).trim(), { ...parameters, ...wanted }, onPrompt),
      onRefreshToken,
    ),
  );
}

function webSignIn(options: WebSignInOptions): WebSignIn {
  const client = readClient(options, WEB_OPTIONS, ENDPOINT);
  const redirectUri = String(options.redirectUri);
  if (!parseUrl(redirectUri))
    throw new A2AError(
      "INVALID_INPUT",
      "authorizationCode needs your route's whole URL as `redirectUri`, or `onPrompt`.",
    );
  if (!namesItsServer(client)) throw unnamedServer(client, "A web sign-in starts before any card is read");
  const policy = new OriginPolicy([], options.allowInsecure === true);
  const network = networkFor(client, { address: undefined, policy, limits: DEFAULT_LIMITS, settings: () => options });
  const endpoints = endpointsFor(client, network);
  let known: AuthServer | undefined;
  async function getServer(): Promise<AuthServer> {
    known ??= await findServer(client, endpoints, network, undefined);
    return known;
  }

  return {
    async begin(): Promise<{ url: string; pending: string }> {
      const proof = newProof();
      const parameters = { ...options.parameters, ...accessParameters(client) };
      const url = await signInPage(await getServer(), redirectUri, proof, parameters);
      return { url, pending: `${proof.state}.${proof.verifier}` };
    },
    async finish(callbackUrl, pending, given = {}): Promise<{ auth: SecretProvider; accessToken: string }> {
      checkOptionNames(given, { onRefreshToken: true });
      const [state, verifier] = typeof pending === "string" ? pending.split(".") : [];
      if (!state || !verifier)
        throw new A2AError("UNAUTHENTICATED", "This browser's session has no `pending` sign-in. Start a new one.");
      const query = new URLSearchParams(parseUrl(String(callbackUrl), new URL(redirectUri))?.search);
      const server = await getServer();
      const tokens = await redeemCode(server, redirectUri, { state, verifier }, query);
      const renew = await renewalOf(tokens, server, given.onRefreshToken);
      const cache = new TokenCache();
      const auth: SecretProvider = (context) => cache.get(renew ?? (() => Promise.reject(needsSignIn())), context);
      auth.suits = takesBearerToken;
      return { auth, accessToken: cache.keep(tokens) };
    },
  };
}
