import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lintCard } from "../../src/validate/index.js";
import { cardRules } from "../../src/validate/rules/card.js";
import { card, dualCard, endpoint, oldCard, skill, URL } from "./samples.js";

const at = (changes) => ({ ...card, supportedInterfaces: [{ ...endpoint, ...changes }] });
const grpc = (url) => at({ url, protocolBinding: "GRPC" });
const old = (changes) => ({ ...oldCard, ...changes });
const extended = (...extensions) => ({ ...card, capabilities: { extensions } });
const flows = (tokenUrl = "https://id.example.com/token") => ({
  clientCredentials: { tokenUrl, scopes: { read: "" } },
});
const oauth = (given = flows()) => ({ oauth2SecurityScheme: { flows: given } });
const secured = (scheme = oauth(), schemes = { main: { list: [] } }) => ({
  ...card,
  securitySchemes: { main: scheme },
  securityRequirements: [{ schemes }],
});
const oldSecured = (scheme, asked = { main: [] }) => old({ securitySchemes: { main: scheme }, security: [asked] });
const key = (location, name = "X-Key") => secured({ apiKeySecurityScheme: { location, name } });
const signed = (base, header = { alg: "ES256", kid: "k?>" }) => ({
  ...base,
  signatures: [{ protected: Buffer.from(JSON.stringify(header)).toString("base64url"), signature: "AA" }],
});

const FIRST = "/supportedInterfaces/0";
const SCHEME = "/securitySchemes/main";

/** For each rule, cards on which it alone fires, with the path, and near misses on which nothing does. */
const CASES = {
  "not-a-card": {
    fires: [
      [{ name: "An MCP server", url: "http://example.com" }, ""],
      [null, ""],
      [[card], ""],
    ],
    passes: [card, oldCard, dualCard],
  },
  "card-too-large": {
    fires: [[{ ...card, skills: Array(20_000).fill(skill) }, ""]],
    passes: [{ ...card, skills: Array.from({ length: 1000 }, (_, id) => ({ ...skill, id: `s${id}` })) }],
  },
  "endpoint-url": {
    fires: [
      ...["not a url", "/a2a", "agent.example.com/a2a", "https:agent", "https://{host}/a2a", "ftp://a.example"].map(
        (url) => [at({ url }), `${FIRST}/url`],
      ),
      [grpc("agent.example.com"), `${FIRST}/url`],
      [old({ url: "" }), "/url"],
      [old({ additionalInterfaces: [{ url: "rest", transport: "HTTP+JSON" }] }), "/additionalInterfaces/0/url"],
    ],
    passes: [grpc("agent.example.com:443"), grpc("[::1]:50051"), grpc(URL)],
  },
  "endpoint-wildcard": {
    fires: [
      [at({ url: "http://0.0.0.0:8000" }), `${FIRST}/url`],
      [grpc("[::]:50051"), `${FIRST}/url`],
      [old({ url: "https://*.example.com" }), "/url"],
    ],
    passes: [at({ url: "http://10.0.0.0:8000/*" })],
  },
  "endpoint-plain-http": {
    fires: [
      [at({ url: "http://agent.example.com" }), `${FIRST}/url`],
      [old({ url: "HTTP://8.8.8.8" }), "/url"],
    ],
    passes: ["http://localhost:1", "http://192.168.0.2", "http://agent:8000"].map((url) => at({ url })),
  },
  "url-password": {
    fires: [[old({ url: "https://me:secret@agent.example.com" }), "/url"]],
    passes: [old({ url: "https://agent.example.com/@me" })],
  },
  "duplicate-interface": {
    fires: [[{ ...card, supportedInterfaces: [endpoint, endpoint] }, "/supportedInterfaces/1"]],
    passes: [
      { ...card, supportedInterfaces: [endpoint, { ...endpoint, tenant: "acme" }] },
      old({ additionalInterfaces: [{ url: URL, transport: "JSONRPC" }] }),
    ],
  },
  "binding-spelling": {
    fires: [
      [at({ protocolBinding: "json-rpc" }), `${FIRST}/protocolBinding`],
      [old({ preferredTransport: "REST" }), "/preferredTransport"],
    ],
    passes: [at({ protocolBinding: "HTTP+JSON" })],
  },
  "binding-unknown": {
    fires: [[at({ protocolBinding: "websocket" }), `${FIRST}/protocolBinding`]],
    passes: [at({ url: "wss://agent.example.com", protocolBinding: "https://example.com/websocket/v1" })],
  },
  "preferred-transport": {
    fires: [[old({ preferredTransport: undefined }), "/preferredTransport"]],
    passes: [{ ...dualCard, preferredTransport: undefined }],
  },
  "version-malformed": {
    fires: [
      [at({ protocolVersion: "v1" }), `${FIRST}/protocolVersion`],
      [old({ protocolVersion: "latest" }), "/protocolVersion", "warning"],
    ],
    passes: [old({ protocolVersion: "0.3" })],
  },
  "version-patch": { fires: [[at({ protocolVersion: "1.0.0" }), `${FIRST}/protocolVersion`]], passes: [oldCard] },
  "version-unknown": {
    fires: [[at({ protocolVersion: "2.1" }), `${FIRST}/protocolVersion`]],
    passes: [old({ protocolVersion: "0.2.5" })],
  },
  "version-in-doubt": {
    fires: [
      [at({ protocolVersion: undefined }), `${FIRST}/protocolVersion`],
      [old({ protocolVersion: undefined }), "/protocolVersion"],
      [old({ protocolVersion: "1.0" }), "/protocolVersion"],
      [{ ...dualCard, protocolVersion: "1.0" }, "/protocolVersion"],
    ],
    passes: [dualCard],
  },
  "versions-disagree": { fires: [[{ ...dualCard, url: `${URL}/old` }, "/url"]], passes: [dualCard] },
  "requirement-scheme": {
    fires: [
      [secured(oauth(), { "a/b": {} }), "/securityRequirements/0/schemes/a~1b"],
      [old({ security: [{ constructor: [] }] }), "/security/0/constructor"],
      [old({ skills: [{ ...skill, security: [{ main: [] }] }] }), "/skills/0/security/0/main"],
    ],
    passes: [secured(), oldSecured({ type: "http", scheme: "Bearer" })],
  },
  "requirement-scope": {
    fires: [
      [secured(oauth(), { main: { list: ["read", "write"] } }), "/securityRequirements/0/schemes/main/list/1"],
      [oldSecured({ type: "oauth2", flows: flows() }, { main: ["write"] }), "/security/0/main/0"],
    ],
    passes: [
      secured(oauth(), { main: { list: ["read"] } }),
      oldSecured({ type: "openIdConnect", openIdConnectUrl: URL }, { main: ["openid"] }),
    ],
  },
  "requirement-missing": {
    fires: [
      [{ ...secured(), securityRequirements: undefined }, "/securitySchemes"],
      [secured(oauth(), {}), "/securitySchemes"],
    ],
    passes: [{ ...secured(), securityRequirements: [{}, { schemes: { main: {} } }] }],
  },
  "extended-card-auth": {
    fires: [
      [{ ...card, capabilities: { extendedAgentCard: true } }, "/capabilities/extendedAgentCard"],
      [old({ supportsAuthenticatedExtendedCard: true }), "/supportsAuthenticatedExtendedCard"],
    ],
    passes: [{ ...secured(), capabilities: { extendedAgentCard: true } }],
  },
  "auth-url": {
    fires: [
      [secured(oauth(flows("/token"))), `${SCHEME}/oauth2SecurityScheme/flows/clientCredentials/tokenUrl`],
      [oldSecured({ type: "openIdConnect", openIdConnectUrl: "http://id.example.com" }), `${SCHEME}/openIdConnectUrl`],
    ],
    passes: [secured(oauth(flows("http://127.0.0.1/token")))],
  },
  "api-key": {
    fires: [
      [key("body"), `${SCHEME}/apiKeySecurityScheme/location`],
      [oldSecured({ type: "apiKey", in: "header", name: "API Key" }), `${SCHEME}/name`],
    ],
    passes: [key("header"), key("query", "api key")],
  },
  "deprecated-flow": {
    fires: [[secured(oauth({ password: { tokenUrl: URL } })), `${SCHEME}/oauth2SecurityScheme/flows/password`]],
    passes: [secured()],
  },
  "old-authentication": {
    fires: [[old({ authentication: { schemes: ["Bearer"] } }), "/authentication"]],
    passes: [old({ authentication: null })],
  },
  "signature-header": {
    fires: ["text", { alg: "none", kid: "k" }, { alg: "ES256" }].map((header) => [
      signed(card, header),
      "/signatures/0/protected",
    ]),
    passes: [signed(card)],
  },
  "signed-empty-value": {
    fires: [
      [signed({ ...card, skills: [] }), "/skills"],
      [signed(secured(oauth(), { main: {} })), "/securityRequirements/0/schemes/main"],
    ],
    passes: [{ ...card, skills: [] }],
  },
  "field-case": {
    fires: [[old({ capabilities: { push_notifications: true } }), "/capabilities/push_notifications"]],
    passes: [old({ our_own: 1 })],
  },
  "duplicate-skill-id": {
    fires: [[old({ skills: [skill, { ...skill, id: "other" }, skill] }), "/skills/2/id"]],
    passes: [old({ skills: [skill, { ...skill, id: "other" }] })],
  },
  "blank-text": {
    fires: [
      [{ ...card, name: " " }, "/name"],
      [old({ skills: [{ ...skill, description: "" }] }), "/skills/0/description"],
    ],
    passes: [{ ...card, name: "?" }],
  },
  "media-type": {
    fires: [
      [{ ...card, defaultInputModes: ["text"] }, "/defaultInputModes/0"],
      [old({ skills: [{ ...skill, outputModes: ["text/plain, image/png"] }] }), "/skills/0/outputModes/0"],
    ],
    passes: [{ ...card, defaultInputModes: ["*/*", "image/*", "application/ld+json", "text/plain; charset=utf-8"] }],
  },
  "empty-modes": {
    fires: [[{ ...card, defaultOutputModes: [] }, "/defaultOutputModes"]],
    passes: [{ ...card, skills: [{ ...skill, outputModes: [] }] }],
  },
  "link-url": {
    fires: [
      [{ ...card, documentationUrl: "javascript:alert(1)" }, "/documentationUrl"],
      [old({ provider: { organization: "Acme", url: "acme.example" } }), "/provider/url"],
    ],
    passes: [{ ...card, documentationUrl: URL, iconUrl: "data:image/png;base64,AAAA" }],
  },
  "extension-uri": {
    fires: [{}, { uri: "citations" }, { uri: `${URL},v1` }].map((each) => [
      extended(each),
      "/capabilities/extensions/0/uri",
    ]),
    passes: [extended({ uri: "urn:example:citations:v1" })],
  },
  "duplicate-extension": {
    fires: [[extended({ uri: URL }, { uri: URL }), "/capabilities/extensions/1/uri"]],
    passes: [extended({ uri: URL }, { uri: `${URL}/v2` })],
  },
};

describe.each(cardRules)("$name", ({ name, severity }) => {
  it("fires, alone and at the mistake", () => {
    expect(CASES[name].fires).not.toEqual([]);
    for (const [given, path, graded = severity] of CASES[name].fires) {
      expect(lintCard(given)).toEqual([{ rule: name, severity: graded, path, message: expect.any(String) }]);
    }
  });

  it("does not fire on a near miss", () => {
    expect(CASES[name].passes).not.toEqual([]);
    for (const given of CASES[name].passes) expect(lintCard(given)).toEqual([]);
  });
});

it("is no error where the specification has no such requirement", () => {
  const severities = Object.fromEntries(cardRules.map(({ name, severity }) => [name, severity]));
  expect(severities).toMatchObject({
    "requirement-scope": "warning",
    "url-password": "warning",
    "card-too-large": "warning",
  });
  const signatures = [{ protected: btoa('{"alg":"ES256"}'), signature: "AA" }];
  const graded = (given) => lintCard(given).map(({ rule, severity }) => `${severity} ${rule}`);
  expect(graded({ ...card, signatures })).toEqual(["error signature-header"]);
  expect(graded(old({ signatures }))).toEqual(["warning signature-header"]);
  expect(graded(old({ protocolVersion: "0.3.0-beta" }))).toEqual(["warning version-malformed"]);
});

it("never shows an endpoint's password", () => {
  expect(JSON.stringify(lintCard(old({ url: "http://me:secret@0.0.0.0" })))).not.toContain("secret");
});

it("takes any JSON in any field without throwing", () => {
  const whole = signed({ ...dualCard, ...secured(), ...extended({ uri: URL }), security: [{ main: ["read"] }] });
  const paths = (value) =>
    Object.entries(typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...paths(inner).map((path) => [key, ...path]),
    ]);
  const property = fc.property(fc.constantFrom(...paths(whole)), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
    const changed = structuredClone(whole);
    path.slice(0, -1).reduce((holder, key) => holder[key], changed)[path.at(-1)] = value;
    return Array.isArray(lintCard(changed));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
