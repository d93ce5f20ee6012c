import type { AgentCard } from "../../generated/types.js";
import { bindingNamed, endpointUrl, type Offer, spokenVersion } from "../card/interfaces.js";
import type { Agent } from "../connect/agent.js";
import { connect } from "../connect/connect.js";
import type { ConnectOptions } from "../connect/options.js";
import type { Binding } from "../core/bindings.js";
import { isObject } from "../core/json.js";
import { clientOptions, type Extras } from "./client-options.js";
import { credentialsFor } from "./credentials.js";
import { usageError } from "./failure.js";
import { loadCard, repairCard } from "./load-card.js";
import type { Screen } from "./output/screen.js";
import { proxyFor } from "./proxy.js";
import type { Settings } from "./settings/settings.js";

export interface Target {
  target: URL | object;
  options: ConnectOptions;
}

/** What to give `connect`, as the settings say. */
export async function agentTarget(settings: Settings, screen: Screen, extras: Extras): Promise<Target> {
  const options = await clientOptions(settings, screen, extras);
  const preferred = preferredBindings(settings);
  const isFile = settings.card.protocol === "file:";
  // Which scheme a credential belongs to, and which bindings are on offer, are on the card.
  const needsCard = preferred.length > 0 || options.dispatcher || settings.get("bearer") || settings.get("api-key");
  if (!isFile && !needsCard) return { target: settings.card, options };

  const document = await loadCard(settings, options);
  const { card, offers } = await repairCard(document, options);
  const inVersion = (version: string): Offer[] =>
    offers.filter((offer) => offer.versionInDoubt || spokenVersion(offer.protocolVersion) === version);
  const offered = inVersion(options.version ?? (inVersion("1.0").length > 0 ? "1.0" : "0.3"));
  let binding = preferred.filter((name) => offered.some(({ protocolBinding }) => protocolBinding === name));
  if (preferred.length > 0 && binding.length === 0)
    screen.warn(`The card does not offer ${preferred.join(" or ")}, so its own order decides.`);
  if (options.dispatcher && binding.length === 0) binding = bindingsBesideProxy(offered);
  const { auth, interceptors = [] } = credentialsFor(card, settings, screen);
  return {
    target: isFile && isObject(document) ? document : settings.card,
    options: {
      ...options,
      auth,
      binding: binding.length > 0 ? binding : undefined,
      interceptors: [...(options.interceptors ?? []), ...interceptors],
    },
  };
}

/**
 * gRPC cannot go through a proxy, so beside one the client uses it only when asked. Where no proxy applies to its
 * host, this asks for it in its place among the card's bindings.
 */
function bindingsBesideProxy(offers: readonly Offer[]): Binding[] {
  const isDirect = offers.some(({ protocolBinding, url }) => {
    const address = protocolBinding === "GRPC" && endpointUrl(url, "GRPC");
    return address && !proxyFor(address);
  });
  return isDirect ? [...new Set(offers.flatMap(({ protocolBinding }) => bindingNamed(protocolBinding) ?? []))] : [];
}

/** Connects as the settings say. */
export async function openAgent(settings: Settings, screen: Screen, extras: Extras = {}): Promise<Agent> {
  const { target, options } = await agentTarget(settings, screen, extras);
  let agent = await connect(target, options);
  if (!options.version && agent.version !== "0.3" && offersBothVersions(agent.card)) {
    // The client would go down to 0.3 if the 1.x interface were unreachable.
    await agent.close();
    agent = await connect(target, { ...options, version: "1.0" });
  }
  noteOldVersion(agent, settings, screen);
  if (settings.isOn("debug")) screen.note(`debug: using ${agent.binding} ${agent.version}`);
  return agent;
}

/** The CLI specification forbids going down to 0.3 in silence. */
export function noteOldVersion({ version }: Agent, settings: Settings, screen: Screen): void {
  if (version === "0.3" && !settings.get("a2a-version"))
    screen.warn("The agent offers no A2A 1.x, so 0.3 is used. --a2a-version 0.3 hides this note.");
}

function offersBothVersions({ supportedInterfaces }: AgentCard): boolean {
  return new Set(supportedInterfaces.map(({ protocolVersion }) => spokenVersion(protocolVersion))).size > 1;
}

export function preferredBindings(settings: Settings): Binding[] {
  return settings.all("transport").map((name) => {
    const binding = bindingNamed(name);
    if (!binding) throw usageError(`${settings.label("transport")} must be jsonrpc, http+json or grpc.`);
    return binding;
  });
}
