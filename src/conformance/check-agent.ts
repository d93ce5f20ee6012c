import { createEngine } from "#engine";
import { protocol } from "../../generated/protocol.js";
import type { AgentCard } from "../../generated/types.js";
import { rankInterfaces } from "../card/choose.js";
import { bindingNamed, type Offer, type ReadCard, spokenVersion } from "../card/interfaces.js";
import { readCard } from "../card/read.js";
import { Access, targetUrl } from "../connect/access.js";
import { A2AError } from "../core/errors.js";
import { type OriginPolicy, showAddress } from "../core/origins.js";
import type { Engine } from "../http/engine.js";
import type { Endpoint } from "./call.js";
import { givenCard, servedCard } from "./card.js";
import { type CheckInfo, Skip } from "./check.js";
import { ALL_CHECKS, PROBE_CHECKS } from "./checks/all.js";
import { CARD_CHECKS } from "./checks/card.js";
import { barrierTo, INTERFACE } from "./checks/interface.js";
import { type CheckOptions, type CheckSettings, settingsFor } from "./options.js";
import { Probe } from "./probe.js";
import { type AgentReport, type CheckResult, Group } from "./report.js";

/** What all the interfaces of one run share. */
interface Run {
  card: AgentCard;
  cardUrl: URL | undefined;
  policy: OriginPolicy;
  engine: Engine;
  settings: CheckSettings;
}

const CHECK_IDS = ALL_CHECKS.map(({ id }) => id);

/**
 * Checks a live agent against the A2A specification: its card, and then each interface that the card lists. It sends
 * real messages, and cancels the tasks that it leaves unfinished. It rejects only if no card can be fetched, or the
 * agent wants a credential that it was not given.
 * @param target A host, a base URL or a card URL; or a card, in which case none is fetched.
 */
export async function checkAgent(target: string | URL | object, options: CheckOptions = {}): Promise<AgentReport> {
  const checks: CheckResult[] = [];
  for await (const result of runChecks(target, options)) checks.push(result);
  return { ok: checks.every(({ status }) => status !== "failed"), checks };
}

/** The results of `checkAgent`, each as it comes. */
export async function* runChecks(target: string | URL | object, options: CheckOptions): AsyncGenerator<CheckResult> {
  const settings = settingsFor(options, CHECK_IDS);
  const url = targetUrl(target);
  const { policy, limits } = new Access(url, settings.reach).network;
  const { tls, dispatcher, fetch } = settings.reach;
  const engine = createEngine({ tls, dispatcher, fetch, connectMs: limits.connectMs });
  try {
    const served = url ? await servedCard(url, engine, settings.reach) : givenCard(target);
    const { version } = served;
    const group = new Group("Agent Card", version, settings);
    for (const check of CARD_CHECKS) if (check.sections[version]) yield await group.run(check, served);

    const read = readable(served.document, limits.depth);
    const probes: Probe[] = [];
    let isAnyTried = false;
    if (read) {
      const run = { card: read.card, cardUrl: served.url, policy, engine, settings };
      for (const offer of wanted(read.offers, settings)) {
        for await (const result of checkInterface(offer, run, probes)) {
          isAnyTried ||= result.status !== "skipped";
          yield result;
        }
      }
    }
    // Otherwise a run that checked no interface could pass.
    if (!isAnyTried && !group.hasFailed)
      yield await group.run({ ...INTERFACE, run: () => ["There is no interface to check."] }, served);
  } finally {
    await engine.close();
  }
}

function readable(document: unknown, depth: number): ReadCard | undefined {
  try {
    return readCard(document, depth, protocol);
  } catch (error) {
    if (error instanceof A2AError) return undefined;
    throw error;
  }
}

function wanted(offers: readonly Offer[], { reach: { binding } }: CheckSettings): Offer[] {
  const bindings: readonly string[] | undefined = binding && [binding].flat();
  return offers.filter(({ protocolBinding }) => !bindings || bindings.includes(protocolBinding));
}

async function* checkInterface(offer: Offer, run: Run, probes: Probe[]): AsyncGenerator<CheckResult> {
  const { protocolBinding, protocolVersion, url, versionInDoubt } = offer;
  const asked = versionInDoubt ? run.settings.reach.version : undefined;
  const name = `${protocolBinding} ${asked ?? protocolVersion} at ${showAddress(url)}`;
  const group = new Group<Probe>(name, asked ?? spokenVersion(protocolVersion) ?? "1.0", run.settings);
  let probe: Probe;
  try {
    probe = new Probe(endpointOf(offer, run), [...probes]);
  } catch (error) {
    return yield group.verdict(INTERFACE, [], error);
  }
  try {
    const barrier = await barrierTo(probe);
    yield group.verdict(INTERFACE, [], barrier);
    if (barrier) return;
    probes.push(probe);
    for (const check of PROBE_CHECKS) if (appliesTo(check, probe.endpoint)) yield await group.run(check, probe);
  } finally {
    await probe.cleanUp();
  }
}

/** Throws `Skip` for an interface that is not ours to check, and an `A2AError` for one that cannot be used. */
function endpointOf(offer: Offer, { card, cardUrl, policy, engine, settings }: Run): Endpoint {
  const { version: asked, url, tls } = settings.reach;
  const binding = bindingNamed(offer.protocolBinding);
  const version = (offer.versionInDoubt && asked) || spokenVersion(offer.protocolVersion);
  if (!binding || !version || (binding === "GRPC" && version === "0.3"))
    throw new Skip("this client does not speak it");
  if (asked && asked !== version) throw new Skip(`only ${asked} was asked for`);
  const [choice] = rankInterfaces([offer], {
    ownVersion: protocol.version,
    cardUrl,
    version,
    url: url?.toString(),
    hasTls: Boolean(tls),
  });
  if (!choice?.url) throw new Skip("it has no address");
  const match = binding === "GRPC" ? "host" : "origin";
  policy.checkDestination(choice.url, cardUrl, match);
  const { address, wireVersion, tenant } = choice;
  const listed = { url: address, protocolBinding: binding, protocolVersion: wireVersion, ...(tenant && { tenant }) };
  return {
    card,
    listed,
    url: choice.url,
    isTrusted: policy.trusts(choice.url, match),
    binding,
    version,
    engine,
    settings,
  };
}

function appliesTo({ sections, bindings }: CheckInfo, { version, binding }: Endpoint): boolean {
  return sections[version] !== undefined && (bindings?.includes(binding) ?? true);
}
