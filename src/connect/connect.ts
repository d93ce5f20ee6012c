import type { AgentCard } from "../../generated/types.js";
import { discoverCard } from "../card/discover.js";
import type { ReadCard } from "../card/interfaces.js";
import { readCard } from "../card/read.js";
import { authorizerFor, sendCredentials } from "../client/auth.js";
import { type Client, createClient } from "../client/methods.js";
import type { Session } from "../client/session.js";
import { Scope } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { readHeaders, VERSION_HEADER } from "../core/headers.js";
import { checkOptionsShape, resolveLimits } from "../core/limits.js";
import { callerUrl, OriginPolicy } from "../core/origins.js";
import { retryReads } from "../core/retry.js";
import { adopt, type Transport } from "../core/seam.js";
import { Http } from "../http/http.js";
import { createConversation } from "../task/conversation.js";
import type { Agent } from "./agent.js";
import { namedOrigins, openFirst, requireTrust } from "./endpoint.js";
import { type OpenBinding, suggestOtherVersion } from "./open-binding.js";
import { type ConnectOptions, checkOptions } from "./options.js";
import { reread } from "./reread.js";

/**
 * Connects to an agent.
 * @param target A host, a base URL or a card URL; or a card, in which case nothing is fetched.
 */
export async function connect(target: string | URL | AgentCard | object, options: ConnectOptions = {}): Promise<Agent> {
  checkOptionsShape(options);
  checkOptions(options);
  options.signal?.throwIfAborted();
  const targetUrl = typeof target === "string" || target instanceof URL ? callerUrl("The target", target) : undefined;
  const policy = new OriginPolicy(namedOrigins(targetUrl, options), options.allowInsecure === true);
  const limits = resolveLimits(options.limits);
  const debug = options.debug === true ? (line: string): void => console.error(line) : options.debug || undefined;
  const network = { address: (options.url ?? targetUrl)?.toString(), policy, limits, debug, settings: () => options };
  const http = new Http(network);
  const headers = readHeaders(options.headers);
  const life = new Scope();
  let binding: OpenBinding | undefined;
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => {
    life.abort(new A2AError("CLOSED", "The agent was closed. Connect again to make more calls."));
    if (!closed) binding?.close?.();
    closed ??= http.close();
    return closed;
  };

  try {
    if (target == null)
      throw new A2AError("INVALID_INPUT", `The target is ${target}. Pass the agent's URL or its card.`);
    if (targetUrl) policy.checkDestination(targetUrl);
    const found =
      targetUrl &&
      (await discoverCard(targetUrl, {
        http,
        headers,
        authorize: await authorizerFor(options.auth, undefined, network),
        cached: options.cardCache,
        signal: options.signal,
      }));
    const read = async (document: unknown): Promise<ReadCard> => {
      const { verifyCard: keys } = options;
      if (keys === undefined) return readCard(document, limits.depth);
      const { verifyDocument } = await import("../signing/verify-document.js");
      return readCard(await verifyDocument(document, keys, limits.depth), limits.depth);
    };
    const first = await read(found ? found.document : target);
    const authorize = await authorizerFor(options.auth, first.card, network);
    const isPrivate = authorize !== undefined || Object.keys(headers).length > 0;
    const { choice, ...opened } = await openFirst(first, found?.url, http, isPrivate, options);
    binding = opened;

    const wire = choice.versionInDoubt ? suggestOtherVersion(choice)(opened.transport) : opened.transport;
    const own = retryReads(limits)(sendCredentials(wire));
    const { interceptors = [] } = options;
    const issuesOf = new WeakMap([[first.card, first.issues]]);
    const session: Session = {
      card: first.card,
      transport:
        interceptors.length > 0
          ? adopt(interceptors.reduceRight<Transport>((next, intercept) => intercept(next), own))
          : own,
      limits,
      streaming: options.streaming !== false,
      tenant: choice.tenant,
      headers: { [VERSION_HEADER]: choice.wireVersion, ...headers },
      extensions: options.extensions ?? [],
      authorize,
      network,
      closing: life,
      requireTrust: () => requireTrust(choice, policy, options),
      reread: (type, payload) => reread(type, payload, limits.depth),
      async readCard(document: unknown): Promise<AgentCard> {
        const { card, issues } = await read(document);
        issuesOf.set(card, issues);
        return card;
      },
    };
    const client = createClient(session);
    const extendedCardError =
      authorize && session.card.capabilities.extendedAgentCard
        ? await loadExtendedCard(session, client, options.signal)
        : undefined;
    options.signal?.throwIfAborted();
    const { card } = session;
    const connection = {
      card,
      cardIssues: issuesOf.get(card) ?? [],
      extendedCardError,
      binding: choice.binding,
      version: choice.version,
      url: choice.address,
    };
    return {
      ...connection,
      ...client,
      ...createConversation(session, client),
      close,
      [Symbol.asyncDispose]: close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function loadExtendedCard(
  session: Session,
  client: Client,
  signal: AbortSignal | undefined,
): Promise<A2AError | undefined> {
  try {
    session.card = await client.getExtendedAgentCard({}, { signal });
    return undefined;
  } catch (error) {
    signal?.throwIfAborted();
    return error instanceof A2AError
      ? error
      : new A2AError("UNAUTHENTICATED", "The extended card was not loaded, because `auth` or an interceptor threw.", {
          cause: error,
        });
  }
}
