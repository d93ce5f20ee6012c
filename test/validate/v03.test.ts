import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { model } from "../../generated/v03/model.js";
import * as guards from "../../generated/v03/validators.js";
import { examineWithUnions } from "../../src/payload/explain-union.js";
import { validate } from "../../src/validate/index.js";
import { mutations, validPayloads } from "../payload/payloads.js";
import { hasShared, listShared, readShared } from "../support/shared.js";

const schema = JSON.parse(readFileSync(new URL("../../schema/a2a-0.3-schema.json", import.meta.url), "utf8"));
const ours = new Ajv2020({ strict: false }).addSchema(schema, "ours");
const guardOf = { ...guards };
const issuesOf = (type, value, options = {}) =>
  (validate(type, value, { version: "0.3", ...options }).issues ?? []).map(({ path, message }) => `${path} ${message}`);

const text = { kind: "text", text: "hi" };
const message = { kind: "message", messageId: "m", role: "user", parts: [text] };
const task = { kind: "task", id: "t", contextId: "c", status: { state: "working" } };

test.each(Object.keys(schema.$defs))("guard, explainer and stock ajv agree on %s", (type) => {
  const verdicts = new Set();
  const property = fc.property(fc.oneof(validPayloads(schema, type), mutations(schema, type)), (value) => {
    const stock = ours.validate(`ours#/$defs/${type}`, value);
    const { issues } = examineWithUnions(type, value, { model, depth: 256, allowUnknown: true });
    expect([guardOf[`is${type}`](value), issues.length === 0]).toEqual([stock, stock]);
    verdicts.add(stock);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
  expect(verdicts.size).toBe(2);
});

describe.skipIf(!hasShared)("against the published schema", () => {
  const published = () => JSON.parse(readShared("spec/a2a-v0.3.0.json"));
  const stock = () => new Ajv({ strict: false }).addSchema(published(), "a2a");

  test("each type has the same fields, and the same verdict on valid and mutated payloads", () => {
    const { definitions } = published();
    const ajv = stock();
    const common = Object.keys(schema.$defs).filter((type) => type in definitions);
    expect(common.length).toBeGreaterThan(35);
    for (const type of common) {
      const names = ({ properties = {} }) => Object.keys(properties).sort();
      expect(names(schema.$defs[type]), type).toEqual(names(definitions[type]));
      const property = fc.property(fc.oneof(validPayloads(schema, type), mutations(schema, type)), (value) => {
        expect(validate(type, value, { version: "0.3" }).ok).toBe(ajv.validate(`a2a#/definitions/${type}`, value));
      });
      fc.assert(property, { seed: 5, numRuns: 150 });
    }
  }, 60_000);

  test("each published card has the same verdict", () => {
    const ajv = stock();
    const files = listShared("cards").filter((name) => name.endsWith(".json"));
    const cards = files.map((name) => [name, JSON.parse(readShared(`cards/${name}`))]);
    const passing = (check) => cards.filter(([, card]) => check(card)).map(([name]) => name);
    const valid = passing((card) => validate("AgentCard", card, { version: "0.3" }).ok);
    expect(valid).toEqual(passing((card) => ajv.validate("a2a#/definitions/AgentCard", card)));
    expect(valid.length).toBeGreaterThan(20);
  });
});

test.each([
  ["Task", { ...task, kind: undefined }, '/kind "kind" is required in Task, and must be "task"'],
  ["Task", { ...task, kind: "Task" }, '/kind must be "task", not the string "Task"'],
  ["Task", { ...task, contextId: undefined, context_id: "c" }, /^\/context_id .* Did you mean "contextId"\?$/],
  ["Task", { ...task, status: { state: "TASK_STATE_INPUT_REQUIRED" } }, /Did you mean "input-required"\?$/],
  ["Task", { ...task, status: { state: "cancelled" } }, /Did you mean "canceled"\?$/],
  ["Task", { ...task, history: null }, "/history must not be null. Leave the field out instead."],
  ["Message", { ...message, role: "ROLE_USER" }, '/role "ROLE_USER" is not a Role. Did you mean "user"?'],
  ["Part", { text: "hi" }, '/kind "kind" is required in TextPart, and must be "text"'],
  ["Part", { type: "text", text: "hi" }, /^\/type .* Did you mean "kind"\?$/],
  ["Part", { kind: "text", txet: "hi" }, /^\/txet .* Did you mean "text"\?$/],
  ["Part", { kind: "image" }, '/kind must be "text", "file" or "data", not the string "image"'],
  ["Part", {}, '/kind "kind" is required in Part, and must be "text", "file" or "data"'],
  ["Part", "hi", " must be an object (Part), not a string"],
  ["Part", { url: "https://example.com/a", mediaType: "image/png" }, /^\/url "url" is from protocol 1.0. Write/],
  ["Part", { kind: "data", data: [1] }, "/data must be an object, not a list"],
  ["Part", { kind: "file", file: { name: "a" } }, '/file FileContent needs "bytes" or "uri"'],
  ["Part", { kind: "file", file: { url: "https://example.com/a" } }, /^\/file\/url .* Did you mean "uri"\?$/],
  ["Part", { kind: "file", file: { uri: "a", name: 1 } }, "/file/name must be a string, not a number"],
  ["StreamResponse", { task }, /^\/task "task" is from protocol 1.0. Put its content here/],
  ["StreamResponse", { ...task, kind: undefined }, /^\/kind "kind" is required in Task,/],
  ["StreamResponse", { kind: "status-update", taskId: "t", contextId: "c", status: task.status }, /^\/final/],
  ["SecurityScheme", { type: "apiKey", name: "k", in: "body" }, /^\/in must be one of header, query, cookie/],
  ["SecurityRequirement", { oauth: "read" }, "/oauth must be a list of string, not a string"],
])("one issue for one mistake: %s %j", (type, value, issue) => {
  expect(issuesOf(type, value)).toEqual([typeof issue === "string" ? issue : expect.stringMatching(issue)]);
});

test("unknown fields pass, unless they are asked about", () => {
  const extended = { ...message, contexId: "c" };
  expect(issuesOf("Message", extended)).toEqual([]);
  expect(issuesOf("Message", extended, { allowUnknown: false })).toEqual([expect.stringContaining('"contextId"?')]);
});

test("the version is 1.0 unless told, and must be one that we have", () => {
  expect(validate("Message", message).ok).toBe(false);
  expect(() => validate("Message", message, { version: 0.3 })).toThrow('the string "1.0" or "0.3", not 0.3');
  expect(() => validate("Message", message, { verison: "0.3" })).toThrow('Did you mean "version"?');
});

test("issues past maxIssues are counted", () => {
  const broken = { ...message, parts: Array(2500).fill(1) };
  const counts = (options) => {
    const { issues, omitted } = validate("Message", broken, { version: "0.3", ...options });
    return [issues.length, omitted];
  };
  expect([{}, { maxIssues: 0 }, { maxIssues: Infinity }].map(counts)).toEqual([
    [1000, 1500],
    [0, 2500],
    [2500, undefined],
  ]);
});

describe("a card that serves both versions", () => {
  const url = "https://example.com/a2a";
  const requirements = { securityRequirements: [{ schemes: { key: { list: [] } } }], security: [{ key: [] }] };
  const card = {
    name: "n",
    description: "d",
    version: "1",
    supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
    url,
    preferredTransport: "JSONRPC",
    protocolVersion: "0.3",
    additionalInterfaces: [{ url, transport: "HTTP+JSON" }],
    supportsAuthenticatedExtendedCard: true,
    capabilities: { extendedAgentCard: true, stateTransitionHistory: false },
    securitySchemes: {
      key: { apiKeySecurityScheme: { location: "header", name: "k" }, type: "apiKey", in: "header", name: "k" },
    },
    ...requirements,
    defaultInputModes: [],
    defaultOutputModes: [],
    skills: [{ id: "s", name: "s", description: "s", tags: [], ...requirements }],
  };

  test.each(["1.0", "0.3"])("is valid as %s", (version) => {
    expect(validate("AgentCard", card, { version })).toEqual({ ok: true, value: card });
  });

  test.each([
    [{ url: 1 }, "/url must be a string"],
    [{ additionalInterfaces: [{ url }] }, '/additionalInterfaces/0/transport "transport" is required'],
    [{ name: undefined }, '/name "name" is required'],
    [{ skills: [{ ...card.skills[0], security: {} }] }, "/skills/0/security must be a list"],
    [{ supportedInterfaces: [{ ...card.supportedInterfaces[0], transport: "x" }] }, "/supportedInterfaces/0/transport"],
    [{ stranger: 1 }, '/stranger "stranger" is not a field'],
  ])("still shows a mistake in either half: %j", (change, issue) => {
    expect(issuesOf("AgentCard", { ...card, ...change }, { version: "1.0" })).toEqual([expect.stringContaining(issue)]);
  });
});
