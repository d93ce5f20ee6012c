import { fileURLToPath } from "node:url";
import type { AgentCard, SecurityScheme } from "../../generated/types.js";
import { discoverCard } from "../card/discover.js";
import { type Binding, bindingNamed, majorMinor, type ReadCard, spokenVersion } from "../card/interfaces.js";
import { readCard } from "../card/read.js";
import { authorizer } from "../client/credentials.js";
import type { Agent } from "../connect/agent.js";
import { connect } from "../connect/connect.js";
import { namedOrigins } from "../connect/endpoint.js";
import type { ConnectOptions } from "../connect/options.js";
import { A2AError } from "../core/errors.js";
import { readHeaders, VERSION_HEADER } from "../core/headers.js";
import { isObject } from "../core/json.js";
import { resolveLimits } from "../core/limits.js";
import { OriginPolicy, showUrl } from "../core/origins.js";
import { aroundOpening, type Interceptor } from "../core/transport.js";
import { Http } from "../http/http.js";
import { debugLog, loggable } from "./debug.js";
import { type Failure, failure, usageError } from "./failure.js";
import { decodeJson, readBytes } from "./files.js";
import type { Screen } from "./output/screen.js";
import type { Settings } from "./settings/settings.js";
import { refuseRedirect } from "./settings/trust.js";

type Extras = Pick<ConnectOptions, "signal" | "interceptors">;

export interface FetchedCard {
  /** As received. */
  document: unknown;
  /** Undefined for a file. */
  url: URL | undefined;
}

/** Connects as the settings say. */
export async function openAgent(settings: Settings, screen: Screen, extras: Extras = {}): Promise<Agent> {
  const options = baseOptions(settings, screen, extras);
  const preferred = preferredBindings(settings);
  const target = settings.card;
  const isFile = target.protocol === "file:";
  // Which scheme a credential belongs to, and whether a preferred binding is on offer, are on the card.
  const needsCard = isFile || preferred.length > 0 || settings.get("bearer") || settings.get("api-key");
  const fetched = needsCard ? await fetchCard(settings, screen, options) : undefined;
  if (fetched) {
    const { card, offers } = await readFetched(fetched, options);
    const offered = offers.filter(
      (offer) => offer.versionInDoubt || spokenVersion(offer.protocolVersion) === (options.version ?? "1.0"),
    );
    const binding = preferred.filter((name) => offered.some(({ protocolBinding }) => protocolBinding === name));
    if (preferred.length > 0 && binding.length === 0)
      screen.warn(`The card does not offer ${preferred.join(" or ")}, so its own order decides.`);
    Object.assign(options, credentialsFor(card, settings, screen), binding.length > 0 && { binding });
  } else if (settings.isOn("debug")) {
    // Only to show it: `connect` fetches the card where no interceptor sees it.
    await fetchCard(settings, screen, options);
  }
  const agent = await connect(isFile && isObject(fetched?.document) ? fetched.document : target, options);
  if (settings.isOn("debug"))
    screen.note(`debug: using ${agent.binding} ${agent.version} at ${loggable(agent.url, screen)}`);
  if (agent.version === "1.0" || options.version) return agent;
  await agent.close();
  throw new A2AError("VERSION_NOT_SUPPORTED", "The agent speaks only A2A 0.3. To use that, pass --a2a-version 0.3.");
}

/** What does not depend on the card. */
export function baseOptions(settings: Settings, screen: Screen, { signal, interceptors = [] }: Extras): ConnectOptions {
  refuseRedirect(settings);
  const insecure = settings.isOn("insecure");
  const exposed = settings.credentials.length > 0 ? ", and can take the credentials that are sent" : "";
  if (insecure) screen.warn(`TLS verification is OFF. Anyone on the network can pose as the agent${exposed}.`);
  const asked = settings.get("a2a-version");
  const version = asked && majorMinor(asked);
  if (asked && !version) throw usageError(`${settings.label("a2a-version")} must be a version, such as 1.0.`);
  const limits = settings.pairs("limit").map(([name, amount]) => [name, Number(amount || Number.NaN)]);
  return {
    signal,
    version: version ? spokenVersion(version) : undefined,
    url: settings.get("endpoint"),
    headers: serviceParameters(settings),
    extensions: settings.all("extension"),
    allowedOrigins: settings.all("allow-origin"),
    allowInsecure: insecure,
    tls: insecure ? { rejectUnauthorized: false } : undefined,
    limits: { pollMs: settings.ms("poll-interval"), requestMs: settings.ms("timeout"), ...Object.fromEntries(limits) },
    interceptors: [
      ...interceptors,
      ...(version && !version.startsWith("0.") ? [signalVersion(version)] : []),
      ...(settings.isOn("debug") ? [debugLog(screen)] : []),
    ],
  };
}

function signalVersion(version: string): Interceptor {
  return aroundOpening((call, attempt) =>
    attempt({ ...call, headers: { ...call.headers, [VERSION_HEADER]: version } }),
  );
}

export function preferredBindings(settings: Settings): Binding[] {
  return settings.all("transport").map((name) => {
    const binding = bindingNamed(name);
    if (!binding) throw usageError(`${settings.label("transport")} must be jsonrpc, http+json or grpc.`);
    return binding;
  });
}

function serviceParameters(settings: Settings): Record<string, string> {
  const headers = new Map<string, string>();
  for (const [name, value] of settings.pairs("svc-param")) {
    const earlier = headers.get(name.toLowerCase());
    headers.set(name.toLowerCase(), earlier === undefined ? value : `${earlier},${value}`);
  }
  return Object.fromEntries(headers);
}

/** Gives the token and the key each to the scheme of its kind. */
export function credentialsFor(card: AgentCard, settings: Settings, screen: Screen): ConnectOptions {
  const [bearer, key] = [settings.get("bearer"), settings.get("api-key")];
  const schemes = card.securitySchemes ?? {};
  const required = card.securityRequirements?.flatMap((requirement) => Object.keys(requirement.schemes ?? {})) ?? [];
  const find = (suits: (scheme: SecurityScheme) => unknown): string | undefined =>
    [...required, ...Object.keys(schemes)].find((name) => schemes[name] && suits(schemes[name]));
  const keyScheme = find((scheme) => scheme.apiKeySecurityScheme);
  const tokenScheme =
    find((scheme) => /^bearer$/i.test(scheme.httpAuthSecurityScheme?.scheme ?? "")) ??
    find((scheme) => scheme.oauth2SecurityScheme ?? scheme.openIdConnectSecurityScheme) ??
    find((scheme) => scheme.httpAuthSecurityScheme);
  if (key && !keyScheme) screen.warn("The card names no place for an API key, so it was not sent.");
  const auth = { ...(tokenScheme && { [tokenScheme]: bearer }), ...(keyScheme && { [keyScheme]: key }) };
  if (!bearer || tokenScheme) return { auth };
  if (!keyScheme) return { auth: bearer };
  return { auth, headers: { ...serviceParameters(settings), authorization: `Bearer ${bearer}` } };
}

export function policyFor(settings: Settings, options: ConnectOptions): OriginPolicy {
  const target = settings.card.protocol === "file:" ? undefined : settings.card;
  return new OriginPolicy(namedOrigins(target, options), options.allowInsecure === true);
}

/** The public card, with nothing repaired. */
export async function fetchCard(settings: Settings, screen: Screen, options: ConnectOptions): Promise<FetchedCard> {
  const target = settings.card;
  if (target.protocol === "file:") {
    const path = fileURLToPath(target);
    const bytes = await readBytes(path, (message): Failure => failure("CARD_NOT_FOUND", message));
    return { document: await decodeJson(bytes, path, (message) => failure("CARD_INVALID", message)), url: undefined };
  }
  const policy = policyFor(settings, options);
  const network = { address: target.href, policy, limits: resolveLimits(options.limits), settings: () => options };
  const http = new Http(network);
  try {
    policy.checkDestination(target);
    const authorize = authorizer(settings.get("bearer"), undefined, network);
    const headers = readHeaders(options.headers);
    const found = await discoverCard(target, { http, headers, authorize, signal: options.signal });
    if (settings.isOn("debug")) screen.note(`debug: < ${showUrl(found.url)} ${loggable(found.document, screen)}`);
    return found;
  } finally {
    await http.close();
  }
}

export function readFetched({ document }: FetchedCard, { limits }: ConnectOptions): Promise<ReadCard> {
  return readCard(document, resolveLimits(limits).depth);
}
