import { AgentCard, Message } from "@a2a-js/sdk";
import { agentCardHandler } from "@a2a-js/sdk/server/express";
import express from "express";
import { expect, test } from "vitest";
import { validate } from "../../../src/validate/index.js";
import { sendJson, serve } from "../../support/server.js";
import { card } from "../../validate/samples.js";
import { cli, cliJson, folder, mock } from "../command.js";

const tokenUrl = "https://id.example.com/token";
const secured = AgentCard.fromJSON({
  ...card,
  securitySchemes: {
    bearer: { httpAuthSecurityScheme: { scheme: "Bearer" } },
    oauth: { oauth2SecurityScheme: { flows: { clientCredentials: { tokenUrl, scopes: { read: "Read" } } } } },
  },
  securityRequirements: [{ schemes: { oauth: { list: ["read"] } } }],
});
const officialCard = (agentCardProvider) =>
  serve(express().use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider })));

test("a URL stands for the agent's card, beside files and whatever --type says", async () => {
  const { url } = await mock();
  const cwd = folder({ "part.json": '{"text":"Hi"}' });
  const { status, json } = await cliJson(["validate", url, "part.json", "--type", "Part"], { cwd });
  expect([status, json.files, json.payloads]).toEqual([0, 2, { AgentCard: 1, Part: 1 }]);
});

test("the official server's $case is named, and the fix that is given makes the card valid", async () => {
  const stock = await officialCard(async () => secured);
  const { status, json } = await cliJson(["validate", stock.url]);
  expect([status, json.issues.map(({ path }) => path)]).toEqual([
    1,
    ["/securitySchemes/bearer/scheme", "/securitySchemes/oauth/scheme"],
  ]);
  expect(json.issues[0].message).toMatch(/\$case.*agentCardProvider: async \(\) => AgentCard\.toJSON\(card\)/);

  const fixed = await officialCard(async () => AgentCard.toJSON(secured));
  expect(await cli(["validate", "--strict", fixed.url])).toMatchObject({ status: 0 });
});

test("the same leak in a part is named too", () => {
  const message = Message.fromJSON({ messageId: "m", role: "ROLE_USER", parts: [{ text: "Hi" }] });
  expect(validate("Part", JSON.parse(JSON.stringify(message.parts[0]))).issues).toEqual([
    { path: "/content", message: expect.stringMatching(/\$case.*"text".*Message\.toJSON/) },
  ]);
  expect(validate("Message", Message.toJSON(message)).ok).toBe(true);
});

test("where the card is served is judged too, and the URL's query is not shown", async () => {
  const { url } = await serve((request, response) =>
    request.url.startsWith("/.well-known/agent.json") ? sendJson(response, card) : sendJson(response, {}, 404),
  );
  const { status, stdout } = await cli(["validate", `${url}/?key=secret`]);
  expect([status, stdout.split("\n")[0]]).toEqual([0, expect.stringMatching(`^${url}/: warning: .*old-card-path`)]);
  expect(stdout).not.toContain("secret");
});

test("--a2a-version asks for that version's card, and fails another", async () => {
  const asked = [];
  const { url } = await serve((request, response) => {
    asked.push(request.headers["a2a-version"]);
    sendJson(response, card);
  });
  expect([(await cli(["validate", url, "--a2a-version", "0.3"])).status, asked]).toEqual([1, ["0.3"]]);
});

test.each([
  [404, {}, 2, "No Agent Card was found"],
  [401, {}, 2, "card get --validate"],
  [200, { error: { code: 1, message: "No" } }, 1, "is an error"],
  [200, { hello: 1 }, 1, '"name" is required'],
])("HTTP %d with %j does not pass", async (code, body, status, words) => {
  const { url } = await serve((_, response) => sendJson(response, body, code));
  expect(await cli(["validate", `${url}/?key=secret`])).toMatchObject({
    status,
    stdout: expect.toSatisfy((text) => text.includes(words) && !text.includes("secret")),
  });
});
