import { usageError } from "../failure.js";
import { SETTING_NAMES, SETTINGS } from "../flags.js";
import type { Layer } from "./layers.js";
import { locateCard, ownerOf } from "./reference.js";
import { Settings } from "./settings.js";

/** Headers by which a proxy picks the server. */
const ROUTES = /^\s*(host|forwarded|x-(forwarded|original|rewrite)-[\w-]+|x-host)\s*[:=]/i;

/** The settings without what their sources may not say. */
export function trustedSettings(layers: readonly Layer[], warn: (message: string) => void): Settings {
  let settings = new Settings(layers);
  for (const { unknownNames = [], path } of layers)
    for (const name of unknownNames) warn(`${name}${path ? ` in ${path}` : ""} is not a setting, and was ignored.`);

  for (const name of SETTING_NAMES) {
    const layer = settings.source(name);
    if (layer?.kind !== "found") continue;
    const reroutes = name === "svc-param" && settings.all(name).some((pair) => ROUTES.test(pair));
    if (!SETTINGS[name].loosensSecurity && !reroutes) continue;
    warn(`${settings.label(name)} was ignored. If you trust that file, name it with --config.`);
    settings = settings.without(name, layer);
  }

  // A credential that shares a file with an agent's address is for that agent.
  const agent = agentOf(settings.source("agent-card"));
  for (const name of SETTING_NAMES.filter((each) => SETTINGS[each].secret)) {
    for (let layer = settings.source(name); layer?.path && agent; layer = settings.source(name)) {
      const meant = agentOf(layer) ?? agent;
      if (meant === agent) break;
      warn(`${settings.label(name)} is for ${meant}, and was left out.`);
      settings = settings.without(name, layer);
    }
  }
  return settings;
}

/** Refuses to let a file that was merely found choose where a credential from elsewhere goes. */
export function refuseRedirect(settings: Settings): void {
  const chooser = settings.source("agent-card");
  if (chooser?.kind !== "found") return;
  const usual = agentOf(settings.without("agent-card", chooser).source("agent-card"));
  if (usual === agentOf(chooser)) return;
  const exposed = settings.credentials.find((name) => {
    const layer = settings.source(name);
    // One typed for this very command is meant for this folder's agent, unless that displaces the usual one.
    return layer !== chooser && (layer?.kind !== "flag" || usual !== undefined);
  });
  if (!exposed) return;
  throw usageError(
    `${settings.label("agent-card")} would send ${settings.label(exposed)} to ${agentOf(chooser)}. Nothing was sent.`,
    "If that is the agent you mean, name it with -a, or name the file with --config.",
  );
}

/** The agent that one source names. */
export function agentOf(layer: Layer | undefined): string | undefined {
  const reference = layer?.values.get("agent-card")?.at(-1);
  return reference ? ownerOf(locateCard(reference, layer)) : undefined;
}
