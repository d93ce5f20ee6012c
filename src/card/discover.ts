import { type Abortable, Scope } from "../core/abort.js";
import type { Authorize } from "../core/credentials.js";
import { A2AError, isDenial } from "../core/errors.js";
import { VERSION_HEADER } from "../core/headers.js";
import { isObject, parseJson } from "../core/json.js";
import { timedOut } from "../core/limits.js";
import { basePath } from "../core/origins.js";
import type { Protocol } from "../core/protocol.js";
import { withRetries } from "../core/retry.js";
import { readText } from "../http/body.js";
import { ACCEPT_JSON, isSuccess } from "../http/engine.js";
import type { Http } from "../http/http.js";
import { endpointUrl } from "./interfaces.js";
import { whyNoCard } from "./no-card.js";
import { readCard } from "./read.js";

export interface FoundCard {
  /** As received. */
  document: unknown;
  /** Where it came from, after redirects. */
  url: URL;
}

export interface Discovery {
  http: Http;
  protocol: Protocol;
  headers: Record<string, string>;
  /** Asked only if the card is refused without credentials. */
  authorize?: Authorize | undefined;
  cached?: boolean | undefined;
  signal?: Abortable | undefined;
}

type Lookup = Discovery & { deadline: number };

/** Finds the Agent Card for a base URL or a card URL. */
export async function discoverCard(target: URL, discovery: Discovery): Promise<FoundCard> {
  const { requestMs } = discovery.http.limits;
  const scope = new Scope(discovery.signal);
  scope.abortAfter(requestMs, () => timedOut("Fetching the Agent Card", "limits.requestMs", requestMs));
  try {
    return await scope.race(search(target, { ...discovery, signal: scope, deadline: Date.now() + requestMs }));
  } finally {
    scope.end();
  }
}

/** Why each address gave no card. It explains the failure if none does. */
interface Misses {
  /** For each address where no card is. */
  absent: A2AError[];
  /** JSON that does not look like a card. It is returned last, so that `readCard` can say what is wrong with it. */
  doubtful?: FoundCard | undefined;
  /** A failure that may hide a card, such as a refusal. */
  blocked?: A2AError | undefined;
}

async function search(target: URL, lookup: Lookup): Promise<FoundCard> {
  const base = basePath(target);
  const under = (path: string): URL[] =>
    lookup.protocol.cardPaths.map((name) => new URL(target.origin + path + name + target.search));
  const misses: Misses = { absent: [] };
  const isCardUrl = target.pathname.endsWith(".json");
  const hasPath = base !== "" && !isCardUrl;
  const own = await firstCard(isCardUrl ? [target] : under(base), lookup, misses);
  const found = own ?? (hasPath ? await cardAtTargetOrOrigin(target, under(""), lookup, misses) : undefined);
  if (found) return found;
  if (misses.blocked) throw misses.blocked;
  if (misses.doubtful) return misses.doubtful;
  const { absent } = misses;
  const message = `No Agent Card was found. ${absent.map((miss) => miss.message).join(" ")} Pass the agent's base URL, or its card's.`;
  // A 404 only says that nothing is there, so any other answer tells the caller more.
  const { status, details } = absent.find((miss) => miss.status !== 404) ?? absent[0] ?? {};
  throw new A2AError("INVALID_CARD", message, { status, details });
}

async function firstCard(urls: URL[], lookup: Lookup, misses: Misses): Promise<FoundCard | undefined> {
  for (const url of urls) {
    try {
      const found = await fetchWithCredentials(url, lookup);
      if (resemblesCard(found.document)) return found;
      misses.doubtful ??= found;
    } catch (error) {
      if (isDenial(error)) misses.blocked ??= error;
      else if (error instanceof A2AError && error.code === "INVALID_CARD") misses.absent.push(error);
      else throw error;
    }
  }
  return undefined;
}

/** A target with a path is either the card's own address, or the endpoint of the agent whose card is at the origin. */
async function cardAtTargetOrOrigin(
  target: URL,
  atOrigin: URL[],
  lookup: Lookup,
  misses: Misses,
): Promise<FoundCard | undefined> {
  try {
    const found = await fetchWithCredentials(target, lookup);
    if (resemblesCard(found.document)) return found;
  } catch (error) {
    if (!(error instanceof A2AError) || lookup.signal?.aborted) throw error;
    if (error.code !== "INVALID_CARD") misses.blocked ??= error;
    else if (error.status === 400) misses.absent.push(error);
  }
  if (!misses.blocked) return firstCard(atOrigin, lookup, misses);
  // The failure may hide the target's own card. The origin's card may be another agent's, so it must list the target.
  const found = await firstCard(atOrigin, lookup, misses).catch(() => undefined);
  return found && listsEndpoint(found, target, lookup) ? found : undefined;
}

function listsEndpoint({ document, url: cardUrl }: FoundCard, target: URL, { http, protocol }: Lookup): boolean {
  const isTarget = (url: URL | undefined): boolean => url !== undefined && basePath(url) === basePath(target);
  try {
    return readCard(document, http.limits.depth, protocol).offers.some(({ url, protocolBinding }) =>
      isTarget(endpointUrl(url, protocolBinding, cardUrl)),
    );
  } catch {
    return false;
  }
}

function resemblesCard(document: unknown): boolean {
  return (
    isObject(document) &&
    ["supportedInterfaces", "supported_interfaces", "skills", "protocolVersion"].some((key) => key in document)
  );
}

async function fetchWithCredentials(url: URL, lookup: Lookup): Promise<FoundCard> {
  let credentials: Awaited<ReturnType<Authorize>>;
  for (let tries = 0; ; tries++) {
    const attempt = { ...lookup, headers: { ...lookup.headers, ...credentials?.headers } };
    try {
      return await withRetries(() => fetchCard(url, attempt), lookup.http.limits, lookup);
    } catch (error) {
      const mayAsk = isDenial(error) && (tries === 0 || (tries === 1 && error.status === 401));
      credentials = mayAsk ? await lookup.authorize?.(lookup.signal, credentials) : undefined;
      if (!credentials) throw error;
    }
  }
}

async function fetchCard(url: URL, { http, protocol, signal, cached, headers: given }: Lookup): Promise<FoundCard> {
  const headers = { accept: ACCEPT_JSON, [VERSION_HEADER]: protocol.version, ...given };
  let source = url;
  const response = await http.send(
    { method: "GET", origin: url.origin, path: url.pathname + url.search, headers, cached, signal },
    (to) => {
      source = to;
    },
  );
  const text = isSuccess(response) ? await readText(response, http.limits, "cardBytes") : undefined;
  const document = parseJson(text ?? "");
  if (document !== undefined) return { document, url: source };
  throw await whyNoCard(url, response, text, protocol);
}
