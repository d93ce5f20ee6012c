import { clientOptions } from "../client-options.js";
import { openAgent } from "../connection.js";
import { usageError } from "../failure.js";
import { type Given, SETTINGS, type SettingName, valuesOf } from "../flags.js";
import type { ServedAgent } from "../mcp/catalogue.js";
import { serveMcp } from "../mcp/serve.js";
import type { Session } from "../session.js";
import { loadSettings } from "../settings/load.js";
import { ownerOf } from "../settings/reference.js";
import type { Settings } from "../settings/settings.js";
import { agentOf } from "../settings/trust.js";

export async function mcp({ given, screen }: Session): Promise<void> {
  const agents = await Promise.all(
    splitByAgent(given).map(async ({ shared, own }) => ({
      own,
      settings: await loadSettings([...shared, ...own], screen),
    })),
  );
  const areSeveral = new Set(agents.map(({ settings }) => ownerOf(settings.card))).size > 1;
  const served = agents.map(({ own, settings }) => (areSeveral ? withOwnCredentials(settings, own) : settings));
  // A mistake in the settings ends the command now, and is not left for a model to meet.
  for (const settings of served) await clientOptions(settings, screen);
  const toServe = (settings: Settings): ServedAgent => ({
    url: settings.card.href,
    connect: (signal) => openAgent(settings, screen, { signal }),
  });
  await serveMcp(served.map(toServe), screen);
}

/** A flag that carries a credential or loosens security belongs to the -a before it. */
function splitByAgent(given: readonly Given[]): { shared: Given[]; own: Given[] }[] {
  const shared: Given[] = [];
  const groups: Given[][] = [];
  for (const flag of given) {
    const setting = Object.entries(SETTINGS).find(([name]) => name === flag.name)?.[1];
    if (flag.name === "agent-card") groups.push([flag]);
    else ((setting?.secret || setting?.loosensSecurity ? groups.at(-1) : undefined) ?? shared).push(flag);
  }
  return (groups.length > 0 ? groups : [[]]).map((own) => ({ shared, own }));
}

/** Among several agents, each credential must say whose it is. */
function withOwnCredentials(settings: Settings, own: readonly Given[]): Settings {
  const ownOnly = (name: SettingName): boolean =>
    valuesOf(own, name).length === settings.source(name)?.values.get(name)?.length;
  for (const name of settings.credentials) {
    const layer = settings.source(name);
    if (!layer || (layer.kind === "flag" && ownOnly(name))) continue;
    if (layer.kind === "named" && valuesOf(own, "config").length > 0) continue;
    const meant = layer.kind === "flag" ? undefined : agentOf(layer);
    if (meant === undefined) {
      throw usageError(
        `${settings.label(name)} does not say which of the agents it is for.`,
        "Give each agent its own: -a A --config a.env -a B --config b.env.",
      );
    }
    if (meant !== ownerOf(settings.card)) return withOwnCredentials(settings.without(name, layer), own);
  }
  return settings;
}
