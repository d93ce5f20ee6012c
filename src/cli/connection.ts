import { fileURLToPath } from "node:url";
import { protocol } from "../../generated/protocol.js";
import { bindingNamed, endpointUrl, majorMinor, type Offer, type ReadCard, spokenVersion } from "../card/interfaces.js";
import { readCard } from "../card/read.js";
import { fetchCard as findCard, namedOrigins } from "../connect/access.js";
import type { Agent } from "../connect/agent.js";
import { connect } from "../connect/connect.js";
import type { ConnectOptions } from "../connect/options.js";
import type { Binding } from "../core/bindings.js";
import { VERSION_HEADER } from "../core/headers.js";
import { isObject } from "../core/json.js";
import { resolveLimits } from "../core/limits.js";
import { OriginPolicy } from "../core/origins.js";
import { credentialsFor } from "./credentials.js";
import { type Failure, failure, usageError } from "./failure.js";
import { decodeJson, readBytes } from "./files.js";
import { beforeEachCall } from "./interceptors.js";
import type { Screen } from "./output/screen.js";
import { proxyDispatcher, proxyFor } from "./proxy.js";
import type { Settings } from "./settings/settings.js";
import { refuseRedirect } from "./settings/trust.js";

export { credentialsFor };

type Extras = Pick<ConnectOptions, "signal" | "interceptors">;

export interface FetchedCard {
  /** As received. */
  document: unknown;
  /** Undefined for a file. */
  url: URL | undefined;
}

export interface Target {
  target: URL | object;
  options: ConnectOptions;
}

/** What to give `connect`, as the settings say. */
export async function agentTarget(settings: Settings, screen: Screen, extras: Extras): Promise<Target> {
  const options = await withProxy(baseOptions(settings, screen, extras));
  const preferred = preferredBindings(settings);
  const isFile = settings.card.protocol === "file:";
  // Which scheme a credential belongs to, and which bindings are on offer, are on the card.
  const needsCard = preferred.length > 0 || options.dispatcher || settings.get("bearer") || settings.get("api-key");
  if (!isFile && !needsCard) return { target: settings.card, options };

  const fetched = await fetchCard(settings, screen, options);
  const { card, offers } = await readFetched(fetched, options);
  const offered = offers.filter(
    (offer) => offer.versionInDoubt || spokenVersion(offer.protocolVersion) === (options.version ?? "1.0"),
  );
  let binding = preferred.filter((name) => offered.some(({ protocolBinding }) => protocolBinding === name));
  if (preferred.length > 0 && binding.length === 0)
    screen.warn(`The card does not offer ${preferred.join(" or ")}, so its own order decides.`);
  if (options.dispatcher && binding.length === 0) binding = bindingsBesideProxy(offered);
  const { auth, interceptors = [] } = credentialsFor(card, settings, screen);
  return {
    target: isFile && isObject(fetched.document) ? fetched.document : settings.card,
    options: {
      ...options,
      auth,
      binding: binding.length > 0 ? binding : undefined,
      interceptors: [...(options.interceptors ?? []), ...interceptors],
    },
  };
}

/** gRPC cannot go through a proxy, so it is among the card's bindings only where none applies to its host. */
function bindingsBesideProxy(offers: readonly Offer[]): Binding[] {
  const usable = offers.filter(({ protocolBinding, url }) => {
    const address = protocolBinding === "GRPC" ? endpointUrl(url, "GRPC") : undefined;
    return !address || !proxyFor(address);
  });
  return [...new Set(usable.flatMap(({ protocolBinding }) => bindingNamed(protocolBinding) ?? []))];
}

export async function withProxy(options: ConnectOptions): Promise<ConnectOptions> {
  const { connectMs } = resolveLimits(options.limits);
  const rejectUnauthorized = options.tls?.rejectUnauthorized ?? true;
  const dispatcher = await proxyDispatcher({ rejectUnauthorized, timeout: connectMs < 2 ** 31 ? connectMs : 0 });
  return dispatcher ? { ...options, dispatcher, tls: undefined } : options;
}

/** Connects as the settings say. */
export async function openAgent(settings: Settings, screen: Screen, extras: Extras = {}): Promise<Agent> {
  const { target, options } = await agentTarget(settings, screen, extras);
  // The CLI specification forbids going down to 0.3 unasked, which the client would do where 1.0 is not to be had.
  const agent = await connect(target, { ...options, version: options.version ?? "1.0" });
  if (settings.isOn("debug")) screen.note(`debug: using ${agent.binding} ${agent.version}`);
  return agent;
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
  const origins = settings.all("allow-origin");
  const limits = settings.pairs("limit").map(([name, amount]) => [name, Number(amount || Number.NaN)]);
  return {
    signal,
    debug: settings.isOn("debug") && ((line: string): void => screen.note(`debug: ${line}`)),
    version: version ? spokenVersion(version) : undefined,
    url: settings.get("endpoint"),
    headers: serviceParameters(settings),
    extensions: settings.all("extension"),
    allowedOrigins: origins.length > 0 ? origins : undefined,
    allowInsecure: insecure || settings.isOn("allow-http"),
    streaming: !settings.isOn("no-streaming"),
    tls: insecure ? { rejectUnauthorized: false } : undefined,
    limits: { pollMs: settings.ms("poll-interval"), requestMs: settings.ms("timeout"), ...Object.fromEntries(limits) },
    interceptors: [
      ...interceptors,
      ...(version && version !== protocol.version && !version.startsWith("0.")
        ? [beforeEachCall((call) => ({ ...call, headers: { ...call.headers, [VERSION_HEADER]: version } }))]
        : []),
    ],
  };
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
  return findCard(target, { ...options, auth: settings.get("bearer") }, protocol);
}

export async function readFetched({ document }: FetchedCard, { limits }: ConnectOptions): Promise<ReadCard> {
  return readCard(document, resolveLimits(limits).depth, protocol);
}
