import { protocol } from "../../generated/protocol.js";
import { fetchCard } from "../connect/access.js";
import type { Engine } from "../http/engine.js";
import { type CardVerdict, checkCard } from "../validate/check-card.js";
import { type Exchange, recordedBy } from "./exchange.js";
import type { ReachOptions } from "./options.js";

/** An Agent Card with nothing repaired, and what `typed-a2a validate` says of it. */
export interface ServedCard extends CardVerdict {
  document: unknown;
  /** Where it came from, and the response's headers. Undefined for a card that the caller gave. */
  url?: URL;
  headers?: Headers | undefined;
}

export function givenCard(document: unknown): ServedCard {
  return { document, ...checkCard(document) };
}

/** Finds the card as `connect` does. */
export async function servedCard(target: URL, engine: Engine, reach: ReachOptions): Promise<ServedCard> {
  const exchanges: Exchange[] = [];
  const { document, url } = await fetchCard(
    target,
    { ...reach, ...recordedBy(engine, exchanges, reach.limits) },
    protocol,
  );
  const exchange = exchanges.findLast(({ request }) => request.origin + request.path === url.href);
  return { ...givenCard(document), url, headers: exchange?.headers };
}
