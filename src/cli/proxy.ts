import { BlockList, isIP } from "node:net";
import type { Dispatcher } from "undici";
import { parseUrl } from "../core/origins.js";
import { usageError } from "./failure.js";

export interface ProxySetting {
  variable: string;
  value: string;
}

/** A variable in lower case, or else in upper case. An empty one is not set. */
function readVariable(name: string): ProxySetting | undefined {
  return [name, name.toUpperCase()]
    .map((variable) => ({ variable, value: process.env[variable]?.trim() ?? "" }))
    .find(({ value }) => value);
}

/** Every proxy that the environment names. */
export function proxySettings(): ProxySetting[] {
  return ["http_proxy", "https_proxy", "all_proxy"].flatMap((name) => readVariable(name) ?? []);
}

/**
 * The proxy for an address, by curl's rules. undici's EnvHttpProxyAgent has other ones: it sends HTTPS to HTTP_PROXY,
 * and knows neither address ranges nor a proxy without a scheme.
 */
export function proxyFor({ protocol, hostname, port }: URL): ProxySetting | undefined {
  const scheme = protocol.slice(0, -1);
  const host = bareHost(hostname);
  const exceptions =
    readVariable("no_proxy")
      ?.value.toLowerCase()
      .split(/[\s,]+/) ?? [];
  if (exceptions.some((entry) => covers(entry, host, port || (scheme === "https" ? "443" : "80")))) return undefined;
  return readVariable(`${scheme}_proxy`) ?? readVariable("all_proxy");
}

function bareHost(host: string): string {
  return host.replace(/^\[|^\*?\.|[\].]$/g, "");
}

/** Whether an entry of NO_PROXY is this host, a domain above it, or a range of addresses that holds it. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const [address = "", bits] = entry.split("/");
  const name = bareHost(isIP(address) ? address : address.replace(new RegExp(`:${port}$`), ""));
  const version = isIP(host);
  if (!version) return `.${host}`.endsWith(`.${name}`);
  const [family, width] = version === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const prefix = bits === undefined ? width : Number.parseInt(bits, 10);
  if (isIP(name) !== version || !(prefix >= 0 && prefix <= width)) return false;
  const range = new BlockList();
  range.addSubnet(name, prefix, family);
  return range.check(host, family);
}

function proxyUrl({ variable, value }: ProxySetting): string {
  const url = parseUrl(value.includes("://") ? value : `http://${value}`);
  if (url && /^(https?|socks5h?):$/.test(url.protocol)) return url.href.replace(/^socks5h/, "socks5");
  throw usageError(`${variable} must be a proxy's address, such as http://proxy.example.com:3128.`);
}

/** Sends each origin's requests through its proxy, or directly. Undefined if the environment names no proxy. */
export async function proxyDispatcher(connect: {
  rejectUnauthorized: boolean;
  timeout: number;
}): Promise<Dispatcher | undefined> {
  const proxies = proxySettings();
  if (proxies.length === 0) return undefined;
  // A mistyped address is refused now, and not in the middle of a request.
  for (const proxy of proxies) proxyUrl(proxy);
  const { Agent, Pool, ProxyAgent } = await import("undici");
  return new Agent({
    factory(origin: string | URL): Dispatcher {
      const proxy = proxyFor(new URL(origin));
      if (!proxy) return new Pool(origin, { connect });
      // Many proxies open tunnels only to port 443, so plain HTTP is forwarded instead.
      const proxyTls = { timeout: connect.timeout };
      return new ProxyAgent({ uri: proxyUrl(proxy), proxyTunnel: false, proxyTls, requestTls: connect });
    },
  });
}
