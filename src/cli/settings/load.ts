import { parseUrl } from "../../core/origins.js";
import { type Given, valuesOf } from "../flags.js";
import type { Screen } from "../output/screen.js";
import { proxySettings } from "../proxy.js";
import { readLayers } from "./layers.js";
import type { Settings } from "./settings.js";
import { trustedSettings } from "./trust.js";

/** The settings in force. Every secret among them, used or not, is kept off the screen from here on. */
export async function loadSettings(given: readonly Given[], screen: Screen): Promise<Settings> {
  const layers = await readLayers(given);
  for (const { values } of layers) {
    const addresses = [values.get("agent-card") ?? [], values.get("endpoint") ?? []].flat();
    screen.hide([
      ...(values.get("bearer") ?? []),
      ...(values.get("api-key") ?? []),
      ...(values.get("svc-param") ?? []).map((pair) => pair.replace(/^[^:=]*[:=]/, "")),
      ...addresses.flatMap(secretsInAddress),
    ]);
  }
  screen.hide(proxySettings().flatMap(({ value }) => secretsInAddress(value)));
  screen.hide([...valuesOf(given, "token"), ...valuesOf(given, "auth-credentials")]);
  return trustedSettings(layers, screen.warn);
}

function secretsInAddress(address: string): string[] {
  const url = parseUrl(address.includes("://") ? address : `https://${address}`);
  return url ? [url.password, ...url.searchParams.values()] : [];
}
