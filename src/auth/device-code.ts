import type { SecretProvider } from "../client/auth.js";
import { sleep } from "../core/abort.js";
import { A2AError, isCut, printable } from "../core/errors.js";
import type { OptionNames } from "../core/options.js";
import { isHttp, parseUrl } from "../core/origins.js";
import { oauthErrorOf } from "./exchange.js";
import { OAUTH_OPTIONS, type OAuthOptions, type OnRefreshToken, readClient, type SignInEndpoint } from "./options.js";
import { type Attempt, oauthProvider } from "./provider.js";
import type { Tokens } from "./server.js";
import { type SignIn, signInGrant } from "./sign-in.js";

/** What to show the person who signs in. */
export interface DevicePrompt {
  userCode: string;
  verificationUrl: string;
  /** The same page with the code filled in, where the server offers that. */
  completeUrl: string | undefined;
  expiresInSeconds: number;
}

export interface DeviceCodeOptions extends OAuthOptions {
  /** Shows the code. If it throws or rejects, the sign-in ends. */
  onPrompt: (prompt: DevicePrompt) => unknown;
  /** Use this device authorisation endpoint, whatever the card says. */
  deviceAuthorizationUrl?: string | URL | undefined;
  /** Told of each new refresh token, which `refreshToken` can use on a later run. */
  onRefreshToken?: OnRefreshToken | undefined;
}

const OPTIONS: OptionNames<DeviceCodeOptions> = {
  ...OAUTH_OPTIONS,
  onPrompt: true,
  deviceAuthorizationUrl: true,
  onRefreshToken: true,
};
const ENDPOINT: SignInEndpoint = {
  flow: "deviceCode",
  option: "deviceAuthorizationUrl",
  field: "device_authorization_endpoint",
};
const GRANT_TYPE = "urn:ietf:params:oauth:grant-type:device_code";
// RFC 8628 sets both the default pause and the step by which it grows.
const PAUSE_SECONDS = 5;

/** A value for `auth` that has a person sign in on another device, and then keeps the token fresh. */
export function deviceCode(options: DeviceCodeOptions): SecretProvider {
  const client = readClient(options, OPTIONS, ENDPOINT);
  const { onPrompt, onRefreshToken } = options;
  if (typeof onPrompt !== "function")
    throw new A2AError("INVALID_INPUT", "deviceCode needs `onPrompt`, a function that shows the code.");
  return oauthProvider(client, () => signInGrant((attempt) => requestCode(attempt, onPrompt), onRefreshToken));
}

async function requestCode(
  { server, wanted, signal }: Attempt,
  onPrompt: DeviceCodeOptions["onPrompt"],
): Promise<SignIn> {
  const code = await server.authorizeDevice(wanted, signal);
  const expiresAt = Date.now() + code.expires_in * 1000;
  const shown = {
    userCode: printable(code.user_code),
    verificationUrl: pageUrl(code.verification_uri),
    completeUrl: code.verification_uri_complete && pageUrl(code.verification_uri_complete),
  };
  const parameters = { device_code: code.device_code, ...(wanted.resource && { resource: wanted.resource }) };
  // The poll in flight, or the one that succeeded.
  let asking: Promise<Tokens> | undefined;

  async function poll(until: AbortSignal): Promise<Tokens> {
    for (let seconds = code.interval ?? PAUSE_SECONDS; ; ) {
      await sleep(seconds * 1000, until);
      try {
        // A code can be redeemed only once, so this request is never aborted, and the next call can take its reply.
        asking ??= server.requestTokens(GRANT_TYPE, parameters, undefined);
        return await asking;
      } catch (error) {
        asking = undefined;
        const reason = oauthErrorOf(error);
        if (reason === "slow_down") seconds += PAUSE_SECONDS;
        else if (isCut(error)) seconds *= 2;
        else if (reason !== "authorization_pending") throw error;
      }
    }
  }

  const prompt = (): unknown => onPrompt({ ...shown, expiresInSeconds: Math.round((expiresAt - Date.now()) / 1000) });
  return { server, expiresAt, prompt, wait: poll };
}

/** Callers print this address or open it, so it may be nothing but a web page. */
function pageUrl(address: string): string {
  const url = parseUrl(address);
  if (url && isHttp(url)) return url.href;
  throw new A2AError("INVALID_RESPONSE", "The authorisation server's sign-in address is not an http(s) URL.");
}
