import type { AgentCard } from "../../generated/types.js";
import { rankInterfaces } from "../card/choose.js";
import type { ReadCard } from "../card/interfaces.js";
import { readCard } from "../card/read.js";
import { authorizer } from "../client/credentials.js";
import { chainInterceptors } from "../client/interceptors.js";
import { type Client, createClient } from "../client/methods.js";
import type { Session } from "../client/session.js";
import { Scope } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { VERSION_HEADER } from "../core/headers.js";
import type { Protocol, Revision } from "../core/protocol.js";
import { createConversation } from "../task/conversation.js";
import { Access, targetUrl } from "./access.js";
import type { Agent } from "./agent.js";
import { Failover } from "./failover.js";
import type { ConnectOptions } from "./options.js";
import { reread } from "./reread.js";

export type Connect<R extends Revision, M> = (
  target: string | URL | R["AgentCard"] | object,
  options?: ConnectOptions,
) => Promise<Agent<R, M>>;

/** The `connect` of one revision of the protocol. `R` and `M` are the types that were generated with it. */
export function createConnect<R extends Revision, M>(protocol: Protocol): Connect<R, M> {
  return async (target, options = {}) => {
    const url = targetUrl(target);
    const access = new Access(url, options);
    try {
      options.signal?.throwIfAborted();
      const found = url ? await access.findCard(url, protocol) : { document: target, url: undefined };
      // Every payload is checked against this protocol, from which R and M come.
      return (await openAgent(protocol, access, found.document, found.url)) as unknown as Agent<R, M>;
    } catch (error) {
      await access.http.close();
      throw access.failure(error);
    }
  };
}

async function openAgent(protocol: Protocol, access: Access, document: unknown, cardUrl?: URL): Promise<Agent> {
  const { options, network, headers } = access;
  const { limits } = network;
  const first = await readTrustedCard(document, access, protocol);
  const authorize = authorizer(options.auth, first.card, network);
  const choices = rankInterfaces(first.offers, {
    bindings: options.binding && [options.binding].flat(),
    version: options.version,
    url: options.url?.toString(),
    ownVersion: protocol.version,
    cardUrl,
    anyBinding: Boolean(options.transport),
    prefersHttp: access.http.hasDispatcher(),
    hasTls: Boolean(options.tls),
  });
  const isPrivate = authorize !== undefined || Object.keys(headers).length > 0;
  const channel = await Failover.open(choices, { access, protocol, cardUrl, isPrivate });

  const closing = new Scope();
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing.abort(new A2AError("CLOSED", "The agent was closed. Connect again to make more calls."));
    if (!closed) channel.close();
    closed ??= access.http.close();
    return closed;
  };
  const issuesOf = new WeakMap([[first.card, first.issues]]);
  const session: Session = {
    protocol,
    card: first.card,
    channel,
    get version() {
      return channel.current.choice.version;
    },
    get endpoint() {
      return options.transport ? undefined : channel.current.choice.url;
    },
    interceptors: chainInterceptors(options.interceptors ?? []),
    watchRun: options.interceptors?.find((each) => each.watchRun)?.watchRun,
    limits,
    streaming: options.streaming !== false,
    statusTokens: options.statusTokens === true,
    tenant: channel.first.tenant,
    headers: { [VERSION_HEADER]: channel.first.wireVersion, ...headers },
    extensions: [...(options.extensions ?? [])],
    authorize,
    network,
    closing,
    reread: (type, payload) => reread(type, payload, limits.depth, protocol),
    async readCard(extended: unknown): Promise<AgentCard> {
      const { card, issues } = await readTrustedCard(extended, access, protocol);
      issuesOf.set(card, issues);
      return card;
    },
  };
  const client = createClient(session);
  const extendedCardError = await loadExtendedCard(session, client, options.signal);
  if (options.signal?.aborted) {
    await close();
    throw options.signal.reason;
  }
  return {
    card: session.card,
    cardIssues: issuesOf.get(session.card) ?? [],
    extendedCardError,
    get binding() {
      return channel.current.choice.binding;
    },
    get version() {
      return channel.current.choice.version;
    },
    get url() {
      return channel.current.choice.address;
    },
    ...client,
    ...createConversation(session, client),
    close,
    [Symbol.asyncDispose]: close,
  };
}

async function readTrustedCard(document: unknown, { options, network }: Access, protocol: Protocol): Promise<ReadCard> {
  const { depth } = network.limits;
  if (options.verifyCard === undefined) return readCard(document, depth, protocol);
  const { verifyDocument } = await import("../signing/on-demand.js");
  return readCard(await verifyDocument(document, options.verifyCard, depth, protocol), depth, protocol);
}

/** Loads the extended card for a caller with credentials. A failure is returned, since the agent works without that card. */
async function loadExtendedCard(session: Session, client: Client, signal?: AbortSignal): Promise<A2AError | undefined> {
  if (!session.authorize || !session.card.capabilities.extendedAgentCard) return undefined;
  try {
    session.card = await client.getExtendedAgentCard({}, { signal });
    return undefined;
  } catch (error) {
    if (error instanceof A2AError) return error;
    const message = "The extended card was not loaded, because `auth` or an interceptor threw.";
    return new A2AError("UNAUTHENTICATED", message, { cause: error });
  }
}
