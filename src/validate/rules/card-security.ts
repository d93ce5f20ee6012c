import { quote } from "../../core/errors.js";
import { HTTP_TOKEN } from "../../core/headers.js";
import { isObject, parseJson, pointer } from "../../core/json.js";
import { scalars } from "../../payload/scalars.js";
import { isPlainInPublic } from "./card-endpoints.js";
import { type CardView, webUrl } from "./card-view.js";
import { fieldsEnding, type Located, objects, select, strings } from "./located.js";
import type { Rule } from "./rule.js";

const KEY_PLACES = ["header", "query", "cookie"];

function inSchemes({ schemes }: CardView, ...steps: Parameters<typeof select>[1][]): Located[] {
  return [...schemes.values()].flatMap((scheme) => select(scheme, ...steps));
}

/** 1.0 holds a requirement's scopes in `list`, and 0.3 holds them bare. */
function scopesAsked(requirement: Located, scheme: string): Located<string>[] {
  return strings([...select(requirement, [scheme], "list", "*"), ...select(requirement, [scheme], "*")]);
}

/** Only its ASCII fields are read, so its bytes need no decoding. */
function jwsHeader(encoded: string): unknown {
  const base64 = scalars.bytes?.read(encoded);
  return typeof base64 === "string" ? parseJson(atob(base64)) : undefined;
}

export const securityRules: readonly Rule<CardView>[] = [
  {
    name: "requirement-scheme",
    severity: "error",
    section: "4.4.1",
    reason: "A security requirement names schemes that `securitySchemes` declares. No client can meet any other.",
    check({ requirements, schemes }, report) {
      for (const { path, value } of requirements) {
        for (const name of Object.keys(value)) {
          if (!schemes.has(name)) report(pointer(path, name), `${quote(name)} is not in "securitySchemes"`);
        }
      }
    },
  },
  {
    name: "requirement-scope",
    severity: "warning",
    section: "4.5.4",
    reason:
      "A requirement for an OAuth 2.0 scheme names scopes that one of the scheme's flows declares. A client may otherwise fail to get them.",
    check({ requirements, schemes }, report) {
      const declared = new Map(
        [...schemes].map(([name, scheme]) => [name, objects(select(scheme, "flows", "*", "scopes"))]),
      );
      for (const requirement of requirements) {
        for (const name of Object.keys(requirement.value)) {
          const flows = declared.get(name) ?? [];
          for (const { path, value: scope } of flows.length > 0 ? scopesAsked(requirement, name) : []) {
            if (flows.some(({ value }) => Object.hasOwn(value, scope))) continue;
            report(path, `${quote(scope)} is not a scope of ${quote(name)}`);
          }
        }
      }
    },
  },
  {
    name: "requirement-missing",
    severity: "warning",
    section: "7.3",
    reason: "A card with security schemes requires one of them somewhere. Otherwise clients send no credentials.",
    check({ requirements, schemes }, report) {
      if (schemes.size > 0 && requirements.every(({ value }) => Object.keys(value).length === 0)) {
        report("/securitySchemes", "no requirement names any of these schemes, so clients will not use them");
      }
    },
  },
  {
    name: "extended-card-auth",
    severity: "warning",
    section: "13.3",
    reason: "The extended card needs authentication, by a scheme that the public card declares.",
    check(card, report) {
      const offers = [
        ...select(card, "capabilities", "extendedAgentCard"),
        ...select(card, "supportsAuthenticatedExtendedCard"),
      ];
      const offer = offers.find(({ value }) => value === true);
      if (offer && card.schemes.size === 0) report(offer.path, "is true, but the card declares no security scheme");
    },
  },
  {
    name: "auth-url",
    severity: "error",
    section: "4.5",
    reason: "The URLs of OAuth 2.0 and OpenID Connect are absolute, and use TLS in public. Secrets are sent to them.",
    check(card, report) {
      const holders = [...inSchemes(card), ...inSchemes(card, "flows", "*")];
      const urls = strings(holders.flatMap((holder) => fieldsEnding(holder, "Url")));
      // An empty string is how protobuf leaves a field out.
      for (const { path, value } of urls.filter(({ value }) => value !== "")) {
        const url = webUrl(value);
        if (!url) report(path, "must be an absolute http(s) URL");
        else if (isPlainInPublic(url)) report(path, "is public but not encrypted. Use https.");
      }
    },
  },
  {
    name: "api-key",
    severity: "error",
    section: "4.5.2",
    reason: "An API key goes in a `header`, the `query` or a `cookie`, under a name that HTTP allows there.",
    check({ schemes }, report) {
      for (const scheme of schemes.values()) {
        const [place] = strings(select(scheme, ["location", "in"]));
        const [name] = strings(select(scheme, "name"));
        if (place && !KEY_PLACES.includes(place.value)) {
          report(place.path, `${quote(place.value)} is not one of ${KEY_PLACES.join(", ")}`);
        } else if (place && name && place.value !== "query" && !HTTP_TOKEN.test(name.value)) {
          report(name.path, `${quote(name.value)} cannot be the name of a ${place.value}`);
        }
      }
    },
  },
  {
    name: "deprecated-flow",
    severity: "warning",
    section: "4.5.7",
    reason: "OAuth's `implicit` and `password` flows are deprecated, and few clients run them.",
    check(card, report) {
      for (const { path } of inSchemes(card, "flows", ["implicit", "password"])) {
        report(path, "is deprecated. Use the authorization code flow with PKCE.");
      }
    },
  },
  {
    name: "old-authentication",
    severity: "warning",
    section: "4.4.1",
    reason: "`authentication` is from protocol 0.1. Today's clients ignore it, and call without credentials.",
    check(card, report) {
      for (const { path } of select(card, "authentication")) {
        report(path, 'is from protocol 0.1. Declare "securitySchemes" and require one of them.');
      }
    },
  },
  {
    name: "signature-header",
    severity: "error",
    section: "8.4.2",
    reason:
      "A signature's `protected` header is base64url-encoded JSON that names an algorithm and a key. 0.3 does not require the key, so there that only warns.",
    check(card, report) {
      for (const { path, value } of strings(select(card, "signatures", "*", "protected"))) {
        const header = jwsHeader(value);
        if (!isObject(header)) report(path, "is not a JSON object in base64url");
        else if (typeof header.alg !== "string" || header.alg === "none") report(path, 'names no algorithm in "alg"');
        else if (typeof header.kid !== "string") report(path, 'names no key in "kid"', !card.value.supportedInterfaces);
      }
    },
  },
  {
    name: "signed-empty-value",
    severity: "warning",
    section: "8.4.1",
    reason:
      "The official SDKs drop empty values before they sign or verify, and the specification keeps some. On a signed card, an empty required field or a requirement without scopes verifies with only some clients.",
    check(card, report) {
      if (select(card, "signatures", "*").length === 0) return;
      const texts = ["name", "description"];
      const candidates = [
        ...select(card, [...texts, "version", "capabilities", "skills", "defaultInputModes", "defaultOutputModes"]),
        ...select(card, "skills", "*", [...texts, "tags"]),
        ...card.requirements.flatMap((requirement) => select(requirement, "*")),
      ];
      for (const { path, value } of candidates) {
        const isEmpty = value === "" || (typeof value === "object" && Object.keys(Object(value)).length === 0);
        if (isEmpty) report(path, "is empty, so the official SDKs leave it out of the signature");
      }
    },
  },
];
