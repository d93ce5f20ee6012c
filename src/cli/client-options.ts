import { protocol } from "../../generated/protocol.js";
import { majorMinor, spokenVersion } from "../card/interfaces.js";
import type { ConnectOptions } from "../connect/options.js";
import { VERSION_HEADER } from "../core/headers.js";
import { connectTimeout, resolveLimits } from "../core/limits.js";
import { usageError } from "./failure.js";
import { beforeEachCall } from "./interceptors.js";
import type { Screen } from "./output/screen.js";
import { proxyDispatcher } from "./proxy.js";
import type { Settings } from "./settings/settings.js";
import { refuseRedirect } from "./settings/trust.js";

export type Extras = Pick<ConnectOptions, "signal" | "interceptors">;

/** The client's options as the settings give them, before the card is known. */
export async function clientOptions(settings: Settings, screen: Screen, extras: Extras = {}): Promise<ConnectOptions> {
  refuseRedirect(settings);
  const insecure = settings.isOn("insecure");
  const exposed = settings.credentials.length > 0 ? ", and can take the credentials that are sent" : "";
  if (insecure) screen.warn(`TLS verification is OFF. Anyone on the network can pose as the agent${exposed}.`);
  const { version, interceptors = [] } = versionOptions(settings);
  const origins = settings.all("allow-origin");
  const limits = {
    pollMs: settings.ms("poll-interval"),
    requestMs: settings.ms("timeout"),
    ...Object.fromEntries(settings.pairs("limit").map(([name, amount]) => [name, Number(amount || Number.NaN)])),
  };
  const timeout = connectTimeout(resolveLimits(limits).connectMs);
  const dispatcher = await proxyDispatcher({ rejectUnauthorized: !insecure, timeout });
  return {
    signal: extras.signal,
    debug: settings.isOn("debug") && ((line: string): void => screen.note(`debug: ${line}`)),
    version,
    url: settings.get("endpoint"),
    headers: serviceParameters(settings),
    extensions: settings.all("extension"),
    allowedOrigins: origins.length > 0 ? origins : undefined,
    allowInsecure: insecure || settings.isOn("allow-http"),
    streaming: !settings.isOn("no-streaming"),
    statusTokens: settings.isOn("status-tokens"),
    dispatcher,
    tls: insecure && !dispatcher ? { rejectUnauthorized: false } : undefined,
    limits,
    interceptors: [...(extras.interceptors ?? []), ...interceptors],
  };
}

/** A later version than ours is spoken as ours, and signalled as it was given. */
function versionOptions(settings: Settings): Pick<ConnectOptions, "version" | "interceptors"> {
  const asked = settings.get("a2a-version");
  if (!asked) return {};
  const signalled = majorMinor(asked);
  if (!signalled) throw usageError(`${settings.label("a2a-version")} must be a version, such as 1.0.`);
  const version = spokenVersion(signalled);
  if (version === "0.3" || signalled === protocol.version) return { version };
  const signal = beforeEachCall((call) => ({ ...call, headers: { ...call.headers, [VERSION_HEADER]: signalled } }));
  return { version, interceptors: [signal] };
}

function serviceParameters(settings: Settings): Record<string, string> {
  const headers = new Map<string, string>();
  for (const [name, value] of settings.pairs("svc-param")) {
    const earlier = headers.get(name.toLowerCase());
    headers.set(name.toLowerCase(), earlier === undefined ? value : `${earlier},${value}`);
  }
  return Object.fromEntries(headers);
}
