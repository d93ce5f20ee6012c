import * as oauth from "oauth4webapi";
import { A2AError, amend, printable, quote } from "../core/errors.js";
import type { JsonObject } from "../core/json.js";
import type { AgentNetwork } from "../core/network.js";
import { showUrl } from "../core/origins.js";
import { allowedUrl, type Endpoints, namesItsServer, unnamedServer } from "./endpoints.js";
import { exchange, oauthErrorOf } from "./exchange.js";
import { fetchMetadata, metadataUrls } from "./metadata.js";
import type { OAuthClient } from "./options.js";

export type Tokens = oauth.TokenEndpointResponse;
type Parameters = Record<string, string>;

/** Fills in, from the server's metadata, the endpoints that neither the caller nor the card gave. */
export async function findServer(
  client: OAuthClient,
  given: Endpoints,
  network: AgentNetwork,
  signal: AbortSignal | undefined,
): Promise<AuthServer> {
  const issuer = allowedUrl(client.issuer, "issuer", network);
  const sources = issuer ? metadataUrls(issuer) : given.metadata ? [given.metadata] : [];
  const isComplete = given.token && (given.signIn || !client.signIn);
  const metadata = isComplete ? {} : await fetchMetadata(sources, network, signal);
  const discovered = (field: string, option: string): URL => {
    const url = allowedUrl(metadata[field], option, network, issuer);
    if (url) return url;
    throw new A2AError("INVALID_RESPONSE", `The authorisation server's metadata has no ${field}. Pass \`${option}\`.`);
  };
  const token = given.token ?? discovered("token_endpoint", "tokenUrl");
  const signIn = given.signIn ?? (client.signIn ? discovered(client.signIn.field, client.signIn.option) : token);
  // Otherwise a card could have a person sign in at the real server, and have the code redeemed at its own.
  if (!namesItsServer(client) && token.origin !== signIn.origin)
    throw unnamedServer(client, `The card would have a code from ${signIn.origin} sent to ${token.origin}`);
  const policy = network.policy.including([token, signIn]);
  return new AuthServer(client, { token, signIn }, metadata, { ...network, policy });
}

/** An authorisation server whose endpoints are settled, reached with one agent's HTTP settings. */
export class AuthServer {
  readonly client: OAuthClient;
  readonly urls: { token: URL; signIn: URL };
  /** Empty where nothing had to be discovered. */
  readonly metadata: JsonObject;
  #network: AgentNetwork;

  constructor(client: OAuthClient, urls: AuthServer["urls"], metadata: JsonObject, network: AgentNetwork) {
    this.client = client;
    this.urls = urls;
    this.metadata = metadata;
    this.#network = network;
  }

  async requestTokens(grantType: string, parameters: Parameters, signal: AbortSignal | undefined): Promise<Tokens> {
    const tokens = await this.#post(this.urls.token, signal, async (server, client, proof, options) =>
      oauth.processGenericTokenEndpointResponse(
        server,
        client,
        await oauth.genericTokenEndpointRequest(server, client, proof, grantType, parameters, options),
      ),
    );
    if (tokens.token_type === "bearer") return tokens;
    throw new A2AError(
      "INVALID_RESPONSE",
      `${showUrl(this.urls.token)} issued a ${quote(tokens.token_type)} token, and only a bearer token can be sent to an agent.`,
    );
  }

  authorizeDevice(parameters: Parameters, signal: AbortSignal): Promise<oauth.DeviceAuthorizationResponse> {
    return this.#post(this.urls.signIn, signal, async (server, client, proof, options) =>
      oauth.processDeviceAuthorizationResponse(
        server,
        client,
        await oauth.deviceAuthorizationRequest(server, client, proof, parameters, options),
      ),
    );
  }

  async #post<T>(url: URL, signal: AbortSignal | undefined, step: Step<T>): Promise<T> {
    const { id, secret } = this.client;
    const ways = [this.metadata.token_endpoint_auth_methods_supported].flat();
    const wantsBody = ways.includes("client_secret_post") && !ways.includes("client_secret_basic");
    const inBody = this.client.secretIn ? this.client.secretIn === "body" : wantsBody;
    const prove = inBody ? oauth.ClientSecretPost : inBasicHeader;
    const server = { issuer: url.origin, token_endpoint: url.href, device_authorization_endpoint: url.href };
    try {
      return await step(server, { client_id: id }, secret ? prove(secret) : oauth.None(), {
        // The origin policy has already judged the address.
        [oauth.allowInsecureRequests]: true,
        [oauth.customFetch]: async (_, { headers: { "user-agent": _library, ...headers }, body: form }) =>
          Response.json(tidy(await exchange(this.#network, { url, headers, form, clientSecret: secret, signal }))),
      });
    } catch (error) {
      if (error instanceof A2AError && secret && oauthErrorOf(error) === "invalid_client") {
        const advice = `Check \`clientId\` and \`clientSecret\`, or try \`secretIn: "${inBody ? "header" : "body"}"\`.`;
        throw amend(error, { message: `${error.message} ${advice}` });
      }
      if (!(error instanceof oauth.OperationProcessingError || error instanceof oauth.UnsupportedOperationError)) {
        // The library reports a field of the wrong type as a TypeError.
        if (!(error instanceof TypeError) || signal?.aborted) throw error;
      }
      // No cause, since the library's holds the reply and so the tokens.
      throw new A2AError(
        "INVALID_RESPONSE",
        `${showUrl(url)} gave an invalid OAuth reply: ${printable(error.message)}.`,
      );
    }
  }
}

type Step<T> = (
  server: oauth.AuthorizationServer,
  client: oauth.Client,
  proof: oauth.ClientAuth,
  options: oauth.HttpRequestOptions<"POST", URLSearchParams>,
) => Promise<T>;

/**
 * RFC 6749 has a server decode the id and the secret as a form, and many servers do not. Escaping only what decoding
 * would change suits both kinds, where the library's own function sends `my-app` as `my%2Dapp`.
 */
function inBasicHeader(secret: string): oauth.ClientAuth {
  const encode = (text: string): string => text.replace(/[^!-~]+|[%+&:]/g, encodeURIComponent);
  return (_server, client, _body, headers) =>
    headers.set("authorization", `Basic ${btoa(`${encode(client.client_id)}:${encode(secret)}`)}`);
}

/**
 * The reply as the library accepts it. The ID token is dropped, since checking it needs an issuer that a card does not
 * give. Google says `verification_url` where RFC 8628 says `verification_uri`.
 */
function tidy({ id_token: _, verification_url, ...reply }: JsonObject): JsonObject {
  const fields = Object.entries({ verification_uri: verification_url, ...reply });
  return Object.fromEntries(fields.filter(([, value]) => value !== ""));
}
