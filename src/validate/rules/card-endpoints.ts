import { protocol } from "../../../generated/protocol.js";
import { majorMinor, spokenVersion } from "../../card/interfaces.js";
import { BINDINGS } from "../../core/bindings.js";
import { quote } from "../../core/errors.js";
import { isPrivate, parseUrl } from "../../core/origins.js";
import type { CardView } from "./card-view.js";
import { type Located, repeats, select, strings } from "./located.js";
import type { Rule } from "./rule.js";

const WILDCARDS = /^(0\.0\.0\.0|\[::\])$|\*/;
const PUBLISHED_VERSIONS = [...new Set(["0.1", "0.2", "0.3", "1.0", protocol.version])];

export function isPlainInPublic(url: URL | undefined): boolean {
  return url?.protocol === "http:" && !isPrivate(url);
}

function versions(card: CardView): Located<string>[] {
  return strings([...select(card, "protocolVersion"), ...select(card, "supportedInterfaces", "*", "protocolVersion")]);
}

export const endpointRules: readonly Rule<CardView>[] = [
  {
    name: "endpoint-url",
    severity: "error",
    section: "4.4.6",
    reason:
      "An endpoint is an absolute `http` or `https` URL, or for gRPC `host:port`. Most clients cannot resolve a relative one.",
    check({ endpoints }, report) {
      for (const { url, binding, address } of endpoints) {
        const wanted = binding === "GRPC" ? "host:port or a URL" : `an absolute ${binding ? "http(s) " : ""}URL`;
        if (!address) report(url.path, `must be ${wanted}`);
      }
    },
  },
  {
    name: "endpoint-wildcard",
    severity: "error",
    section: "8.3.1",
    reason: "`0.0.0.0`, `[::]` and `*` are addresses that a server listens on. A client cannot call them.",
    check({ endpoints }, report) {
      for (const { url, address } of endpoints) {
        const host = address?.hostname ?? "";
        if (WILDCARDS.test(host)) report(url.path, `${quote(host)} is a wildcard. Name the host to call.`);
      }
    },
  },
  {
    name: "endpoint-plain-http",
    severity: "error",
    section: "7.1",
    reason: "A public endpoint uses TLS. Plain HTTP passes on loopback and on private networks.",
    check({ endpoints }, report) {
      for (const { url, address } of endpoints) {
        if (isPlainInPublic(address)) report(url.path, "is public but not encrypted. Use https.");
      }
    },
  },
  {
    name: "url-password",
    severity: "warning",
    section: "0.3 5.4",
    reason: "An endpoint holds no user name or password. Anyone can read a card, and `fetch` refuses such a URL.",
    check({ endpoints }, report) {
      for (const { url, address } of endpoints) {
        if (address?.username || address?.password) {
          report(url.path, "holds a user name or password. Declare a security scheme instead.");
        }
      }
    },
  },
  {
    name: "duplicate-interface",
    severity: "warning",
    section: "8.3.1",
    reason: "An interface is listed once. A client that falls back to the next one would try it twice.",
    check(card, report) {
      for (const list of select(card, ["supportedInterfaces", "additionalInterfaces"])) {
        const entries = select(list, "*").map((entry) => {
          const fields = strings(select(entry, ["url", "protocolBinding", "transport", "protocolVersion", "tenant"]));
          return { path: entry.path, value: JSON.stringify(fields.map(({ value }) => value)) };
        });
        for (const { path, first } of repeats(entries)) report(path, `repeats ${first}`);
      }
    },
  },
  {
    name: "binding-spelling",
    severity: "error",
    section: "8.3.1",
    reason: "Clients match a binding's name as text, so they do not recognise `REST` or `json-rpc`.",
    check({ endpoints }, report) {
      for (const { bindingName: name, binding } of endpoints) {
        if (name && binding && name.value !== binding) report(name.path, `${quote(name.value)} must be "${binding}"`);
      }
    },
  },
  {
    name: "binding-unknown",
    severity: "warning",
    section: "5.8",
    reason: "A binding is one of the three standard ones, or a custom one that a URI names.",
    check({ endpoints }, report) {
      for (const { bindingName: name, binding } of endpoints) {
        if (name && !binding && !parseUrl(name.value)) {
          report(name.path, `${quote(name.value)} is not one of ${BINDINGS.join(", ")}, nor a custom binding's URI`);
        }
      }
    },
  },
  {
    name: "preferred-transport",
    severity: "warning",
    section: "0.3 5.6.1",
    reason:
      "A 0.3 card says which binding its `url` speaks. The text requires it, though the schema lets it default to `JSONRPC`.",
    check({ value: card }, report) {
      if (card.url != null && card.preferredTransport == null && card.supportedInterfaces == null) {
        report("/preferredTransport", 'is missing, so clients assume "JSONRPC"');
      }
    },
  },
  {
    name: "version-malformed",
    severity: "error",
    section: "3.6",
    reason:
      "A protocol version is written as `Major.Minor`, such as `1.0`. Clients choose an interface by it. 0.3 gives no form for a card's own `protocolVersion`, so there it only warns.",
    check(card, report) {
      for (const { path, value } of versions(card)) {
        if (/^\d+\.\d+(\.\d+)?$/.test(value)) continue;
        report(path, `${quote(value)} is not a version such as "1.0" or "0.3"`, path === "/protocolVersion");
      }
    },
  },
  {
    name: "version-patch",
    severity: "warning",
    section: "3.6",
    reason: "An interface's version has no patch number. A client that compares versions as text passes over `1.0.0`.",
    check(card, report) {
      for (const { path, value } of strings(select(card, "supportedInterfaces", "*", "protocolVersion"))) {
        if (/^\d+\.\d+\.\d+$/.test(value)) report(path, `${quote(value)} should be "${majorMinor(value)}"`);
      }
    },
  },
  {
    name: "version-unknown",
    severity: "warning",
    section: "3.6",
    reason: "`protocolVersion` is a published version of A2A. The agent's own version goes in `version`.",
    check(card, report) {
      for (const { path, value } of versions(card)) {
        const version = /^\d+\.\d+/.exec(value)?.[0];
        if (version && !PUBLISHED_VERSIONS.includes(version)) {
          report(path, `${quote(value)} is not one of A2A's versions: ${PUBLISHED_VERSIONS.join(", ")}`);
        }
      }
    },
  },
  {
    name: "version-in-doubt",
    severity: "warning",
    section: "3.6.2",
    reason:
      "Each endpoint's version is plain. A top-level `url` reads as 0.3 whatever the card claims, and a client that guesses wrongly gets only errors.",
    check(card, report) {
      for (const { path, value } of select(card, "supportedInterfaces", "*")) {
        if (select({ path, value }, "protocolVersion").length === 0) {
          report(`${path}/protocolVersion`, "is missing, so clients must guess this interface's version");
        }
      }
      const { url, protocolVersion: version, supportedInterfaces } = card.value;
      if (url == null) return;
      if (version == null) report("/protocolVersion", 'is missing, so clients must guess the version at "url"');
      else if (typeof version === "string" && spokenVersion(version) === "1.0") {
        const advice = supportedInterfaces ? 'Say "0.3", or remove both.' : 'List a 1.x one in "supportedInterfaces".';
        report("/protocolVersion", `is ${quote(version)}, but "url" is a 0.3 endpoint. ${advice}`);
      }
    },
  },
  {
    name: "versions-disagree",
    severity: "warning",
    section: "5.2",
    reason: "A card that serves both versions lists its 0.3 `url` among its `supportedInterfaces` too.",
    check({ endpoints }, report) {
      const listed = endpoints.filter(({ source }) => source === "supportedInterfaces");
      const main = endpoints.find(({ source }) => source === "url");
      if (main && listed.length > 0 && !listed.some(({ url }) => url.value === main.url.value)) {
        report("/url", 'is not in "supportedInterfaces", so 0.3 and 1.0 clients see different endpoints');
      }
    },
  },
];
