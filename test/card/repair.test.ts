import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { protocol } from "../../generated/protocol.js";
import { readCard } from "../../src/card/read.js";
import { connect } from "../../src/index.js";
import { validate } from "../../src/validate/index.js";
import { arbitrary } from "../support/arbitraries.js";
import { oldCardFor } from "../support/official-v03.js";
import { failure } from "../support/payloads.js";
import { cardFor, open, sendJson, serve } from "../support/server.js";

// These addresses are only chosen, never called.
const [A, B] = ["https://agent.example/a", "https://agent.example/b"];
const clean = cardFor(A);
const entry = (url, protocolBinding, protocolVersion?) => ({ url, protocolBinding, protocolVersion });
const listing = (...supportedInterfaces) => ({ ...clean, supportedInterfaces });
const [skill] = clean.skills;
const flow = { tokenUrl: B, scopes: {} };
const bearer = { httpAuthSecurityScheme: { scheme: "bearer" } };
const scheme = (given, read) => [
  { securitySchemes: { s: given } },
  { securitySchemes: read ? { s: read } : {} },
  "/securitySchemes/s",
];
const requirement = { securityRequirements: [{ schemes: { s: { list: ["read"] } } }] };

test.each([
  ["no modes", { defaultInputModes: undefined }, { defaultInputModes: [] }, "/defaultInputModes"],
  ["a mode for a list", { defaultInputModes: "text" }, { defaultInputModes: [] }, "/defaultInputModes"],
  ["no skills", { skills: undefined }, { skills: [] }, "/skills"],
  ["no tags", { skills: [{ ...skill, tags: null }] }, { skills: [{ ...skill, tags: [] }] }, "/skills/0/tags"],
  [
    "a skill with no id",
    { skills: [{ ...skill, id: undefined }] },
    { skills: [{ ...skill, id: "Echo" }] },
    "/skills/0/id",
  ],
  ["a number for a name", { name: 7 }, { name: "" }, "/name"],
  ["text for a provider", { provider: "Acme" }, {}, "/provider"],
  [
    "capabilities as a list",
    { capabilities: ["streaming", "x"] },
    { capabilities: { streaming: true } },
    "/capabilities",
  ],
  ["no capabilities", { capabilities: undefined }, { capabilities: {} }, "/capabilities"],
  ["schemes as a list", { securitySchemes: [bearer] }, {}, "/securitySchemes"],
  ["json-rpc", listing(entry(A, "json-rpc", "1.0")), {}, "/supportedInterfaces/0/protocolBinding"],
  ["a patch number", listing(entry(A, "JSONRPC", "1.0.1")), {}, "/supportedInterfaces/0/protocolVersion"],
  [
    "transport",
    listing({ url: A, transport: "JSONRPC", protocolVersion: "1.0" }),
    {},
    "/supportedInterfaces/0/protocolBinding",
  ],
  ["an unreadable interface", listing(7, entry(A, "JSONRPC", "1.0")), {}, "/supportedInterfaces/0"],
  ["OpenAPI's bearer", ...scheme({ type: "http", scheme: "bearer" }, bearer)],
  [
    "OpenAPI's key",
    ...scheme({ type: "apiKey", in: "header", name: "K" }, { apiKeySecurityScheme: { location: "header", name: "K" } }),
  ],
  [
    "several flows",
    ...scheme(
      { type: "oauth2", flows: { password: flow, client_credentials: flow } },
      { oauth2SecurityScheme: { flows: { clientCredentials: flow } } },
    ),
  ],
  [
    "a leaked $case",
    ...scheme(
      {
        scheme: {
          $case: "oauth2SecurityScheme",
          value: { flows: { flow: { $case: "clientCredentials", value: flow } } },
        },
      },
      { oauth2SecurityScheme: { flows: { clientCredentials: flow } } },
    ),
  ],
  ["an unknown scheme", ...scheme({ type: "smoke" }, undefined)],
  ["no schemes wrapper", { securityRequirements: [{ s: ["read"] }] }, requirement, "/securityRequirements/0"],
])("%s is repaired and listed", async (_, changes, repaired, path) => {
  const { card, cardIssues } = await open({ ...clean, ...changes });
  expect(card).toStrictEqual({ ...clean, ...repaired });
  expect(new Set(cardIssues.map((issue) => issue.path))).toEqual(new Set([path]));
});

test.each([
  [
    "snake_case",
    {
      defaultInputModes: undefined,
      default_input_modes: ["text/plain"],
      capabilities: { streaming: true, push_notifications: true },
    },
    {},
  ],
  ["nulls", { provider: null, url: null, signatures: null }, {}],
  ["0.3's security", { security: [{ s: ["read"] }] }, requirement],
  ["an unknown field", { shelf: { row: 4 } }, { shelf: { row: 4 } }],
])("%s reads as the clean form", async (_, changes, read) => {
  const { card, cardIssues } = await open({ ...clean, ...changes });
  expect([card, cardIssues]).toStrictEqual([{ ...clean, ...read }, []]);
});

describe("the interface that is chosen", () => {
  test.each([
    ["1.x before 0.3", listing(entry(A, "JSONRPC", "0.3"), entry(B, "REST", "1.1")), [B, "HTTP+JSON", "1.0"]],
    ["1.0 before 1.1", listing(entry(A, "JSONRPC", "1.1"), entry(B, "REST", "1.0")), [B, "HTTP+JSON", "1.0"]],
    [
      "one that we speak",
      listing(entry(A, "SMOKE", "1.0"), entry(A, "JSONRPC", "2.0"), entry(B, "JSONRPC", "0.2")),
      [B, "JSONRPC", "0.3"],
    ],
    ["with the card's version", { ...listing(entry(A, "JSONRPC")), protocolVersion: "0.3.0" }, [A, "JSONRPC", "0.3"]],
    ["the top-level url as a last resort", { ...listing(entry(A, "SMOKE", "1.0")), url: B }, [B, "JSONRPC", "0.3"]],
    ["a listed one before the top-level url", { ...clean, url: B, protocolVersion: "0.3.0" }, [A, "JSONRPC", "1.0"]],
    [
      "0.3 JSON-RPC before HTTP+JSON",
      oldCardFor(A, "HTTP+JSON", { additionalInterfaces: [{ url: B, transport: "JSONRPC" }] }),
      [B, "JSONRPC", "0.3"],
    ],
    [
      "not gRPC of 0.3",
      oldCardFor("agent.example:1", "GRPC", { additionalInterfaces: [{ url: B, transport: "REST" }] }),
      [B, "HTTP+JSON", "0.3"],
    ],
  ])("is %s", async (_, card, expected) => {
    const { url, binding, version } = await open(card);
    expect([url, binding, version]).toEqual(expected);
  });

  test.each(["/rpc", "http://0.0.0.0:PORT/rpc"])("at %s is on the card's host", async (address) => {
    const server = await serve((_, response) => sendJson(response, cardFor(address.replace("PORT", server.port))));
    expect((await open(server.url)).url).toBe(`${server.url}/rpc`);
  });

  test.each([
    [[], "a list"],
    [{ name: "x", url: A }, "not an Agent Card"],
    [{ skills: [] }, "names no endpoint"],
    [cardFor("/rpc"), "not an absolute"],
    [cardFor(A, "SMOKE"), "not a binding"],
  ])("does not exist in %j", async (card, reason) => {
    const error = await failure(connect(card));
    expect(error.code).toBe("INVALID_CARD");
    expect(error.message).toContain(reason);
  });
});

test("a valid card is read as it is", () => {
  const property = fc.property(arbitrary("AgentCard"), (given) => {
    const card = { ...given, supportedInterfaces: clean.supportedInterfaces };
    const { card: read, issues } = readCard(structuredClone(card), 256, protocol);
    expect(read).toStrictEqual(card);
    expect(issues).toEqual([]);
  });
  fc.assert(property, { seed: 25, numRuns: 500 });
});

test("whatever stands in one place of a card, the card is well typed", async () => {
  const places = (value, path = []) =>
    Object.entries(value).flatMap(([key, item]) => [
      [...path, key],
      ...(item && typeof item === "object" ? places(item, [...path, key]) : []),
    ]);
  const junk = fc.constantFrom(undefined, null, 7, "", "x", true, [], [null], [[]], {});
  const property = fc.asyncProperty(arbitrary("AgentCard"), fc.nat(), junk, async (given, at, value) => {
    const { supportedInterfaces: _, ...card } = structuredClone(given);
    const all = places(card);
    const path = all[at % all.length];
    path.slice(0, -1).reduce((holder, key) => holder[key], card)[path.at(-1)] = value;
    const read = readCard(
      JSON.parse(JSON.stringify({ ...card, supportedInterfaces: clean.supportedInterfaces })),
      256,
      protocol,
    );
    expect(validate("AgentCard", read.card).issues).toBeUndefined();
  });
  await fc.assert(property, { seed: 5, numRuns: 1500 });
});
