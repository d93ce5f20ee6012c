import { fileURLToPath } from "node:url";
import { protocol } from "../../generated/protocol.js";
import type { ReadCard } from "../card/interfaces.js";
import { readCard } from "../card/read.js";
import { fetchCard } from "../connect/access.js";
import type { ConnectOptions } from "../connect/options.js";
import { resolveLimits } from "../core/limits.js";
import { failure } from "./failure.js";
import { decodeJson, readBytes } from "./files.js";
import type { Settings } from "./settings/settings.js";

/** The public card from its file or its agent, with nothing repaired. */
export async function loadCard(settings: Settings, options: ConnectOptions): Promise<unknown> {
  const { card } = settings;
  if (card.protocol !== "file:")
    return (await fetchCard(card, { ...options, auth: settings.get("bearer") }, protocol)).document;
  const path = fileURLToPath(card);
  const bytes = await readBytes(path, (message) => failure("CARD_NOT_FOUND", message));
  return decodeJson(bytes, path, (message) => failure("CARD_INVALID", message));
}

export async function repairCard(document: unknown, { limits }: ConnectOptions): Promise<ReadCard> {
  return readCard(document, resolveLimits(limits).depth, protocol);
}
