import { expect, it } from "vitest";
import { checkCard } from "../../src/validate/check-card.js";
import { validate } from "../../src/validate/index.js";
import { card, endpoint, oldCard, skill, v1 } from "./samples.js";

// Real agents send each of these, and the client tolerates them. They have no rule, because the schema reports them.

const scheme = { scheme: "Bearer" };
const secured = (main, requirement = { schemes: { main: {} } }) => ({
  ...card,
  securitySchemes: { main },
  securityRequirements: [requirement],
});

it.each([
  ["no modes", { ...oldCard, defaultInputModes: undefined }, "/defaultInputModes"],
  ["no skills", { ...oldCard, skills: undefined }, "/skills"],
  ["a skill without tags", { ...card, skills: [{ ...skill, tags: undefined }] }, "/skills/0/tags"],
  ["capabilities as a list", { ...oldCard, capabilities: ["streaming"] }, "/capabilities"],
  ["null for an absent field", { ...card, provider: null }, "/provider"],
  ["0.3's security in a 1.0 card", { ...card, security: [] }, "/security"],
  [
    "transport for protocolBinding",
    { ...card, supportedInterfaces: [{ ...endpoint, protocolBinding: undefined, transport: "JSONRPC" }] },
    "/supportedInterfaces/0/transport",
  ],
  ["a scheme in OpenAPI's shape", secured({ type: "http", ...scheme }), "/securitySchemes/main"],
  ["a leaked $case", secured({ scheme: { $case: "httpAuthSecurityScheme", value: scheme } }), "/securitySchemes/main"],
  ["a bare requirement", secured({ httpAuthSecurityScheme: scheme }, { main: [] }), "/securityRequirements/0"],
])("a card with %s fails", (_, given, path) => {
  const errors = checkCard(given).issues.filter(({ severity }) => severity === "error");
  expect(new Set(errors.map((issue) => issue.path.slice(0, path.length)))).toEqual(new Set([path]));
});

it.each([
  ["a snake_case name", v1.task("working", { contextId: undefined, context_id: "c" })],
  ["a number for an enum", v1.status("working", { state: 2 })],
  ["no state", v1.status("working", { state: undefined })],
  ["no messageId", v1.message({ messageId: undefined })],
  ["URL-safe base64", v1.message({ parts: [{ raw: "-_8" }] })],
  ["no wrapper", v1.task().task],
])("an event with %s fails", (_, event) => {
  expect(validate("StreamResponse", event).ok).toBe(false);
});
