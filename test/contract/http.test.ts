import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import createClient from "openapi-fetch";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { methods } from "../../generated/methods.js";
import { routesOf } from "../../src/bindings/routes.js";
import { connect, type OpenApiPaths } from "../../src/index.js";
import { CHUNKS, officialAgent } from "../support/official.js";
import { ask, textOf } from "../support/payloads.js";
import { HTTP_BINDINGS, open } from "../support/server.js";
import { type Exchange, tap } from "../support/tap.js";
import { contractSuite } from "./suite.js";

const schema = JSON.parse(readFileSync(new URL("../../schema/a2a-schema.json", import.meta.url), "utf8"));
const ajv = new Ajv2020({ strict: false, validateFormats: false, coerceTypes: false }).addSchema(schema, "a2a");

/** The method of an exchange, and every payload in it with its type. */
function payloadsOf({ verb, url, body, status, isStream, reply }: Exchange) {
  const isRpc = url.pathname === "/jsonrpc";
  const sent = body ? JSON.parse(body) : {};
  const path = url.pathname.slice("/rest".length);
  const route = routesOf(methods).find(
    ({ method, pattern, template }) =>
      !template.includes("tenant") && method.verbs.includes(verb) && pattern.test(path),
  );
  const method = isRpc ? methods[sent.method] : route.method;
  const inPath = Object.entries((!isRpc && route.pattern.exec(path).groups) || {}).map(([name, value]) => [
    name,
    decodeURIComponent(value),
  ]);
  const inQuery = [...url.searchParams].map(([name, value]) => [
    name,
    /^(\d+|true|false)$/.test(value) ? JSON.parse(value) : value,
  ]);
  const request = isRpc ? sent.params : { ...sent, ...Object.fromEntries([...inPath, ...inQuery]) };
  const texts = isStream ? [...reply.matchAll(/^data: (.*)\n/gm)].map(([, data]) => data) : [reply];
  const replies =
    status < 300 && method.response ? texts.map((text) => JSON.parse(text)).filter(({ error }) => !error) : [];
  return {
    method,
    payloads: [[method.request, request], ...replies.map((each) => [method.response, isRpc ? each.result : each])],
  };
}

describe.each([
  ...HTTP_BINDINGS.map((binding) => ({ binding, client: "undici" })),
  ...HTTP_BINDINGS.map((binding) => ({ binding, client: "fetch" })),
])("$binding through $client", ({ binding, client }) => {
  let proxy: Awaited<ReturnType<typeof tap>>;
  let agent: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    proxy = await tap();
    const server = await officialAgent({ publicUrl: proxy.url });
    proxy.upstream = server.url;
    agent = await connect(proxy.url, { binding, fetch: client === "fetch" ? fetch : undefined });
    proxy.exchanges.length = 0;
    return () => Promise.all([agent.close(), proxy.close(), server.close()]);
  });

  contractSuite(() => agent);

  afterAll(() => {
    const seen = proxy.exchanges.map(payloadsOf);
    expect(new Set(seen.map(({ method }) => method.name))).toEqual(new Set(Object.keys(methods)));
    for (const [type, payload] of seen.flatMap(({ payloads }) => payloads)) {
      expect(
        ajv.validate(`a2a#/$defs/${type}`, payload) || ajv.errorsText(),
        `${type} ${JSON.stringify(payload)}`,
      ).toBe(true);
    }
    expect(proxy.exchanges.every(({ headers }) => headers["a2a-version"])).toBe(true);
  });
});

describe.each(HTTP_BINDINGS)("%s", (binding) => {
  async function behindProxy(card) {
    const proxy = await tap();
    const server = await officialAgent({ publicUrl: proxy.url, card });
    proxy.upstream = server.url;
    return {
      proxy,
      agent: await open(proxy.url, { binding }),
      stop: () => Promise.all([proxy.close(), server.close()]),
    };
  }

  test("the interface's tenant goes in every request", async ({ onTestFinished }) => {
    const { proxy, agent, stop } = await behindProxy((url) => ({
      supportedInterfaces: [
        {
          url: `${url}/${binding === "JSONRPC" ? "jsonrpc" : "rest"}`,
          protocolBinding: binding,
          protocolVersion: "1.0",
          tenant: "acme",
        },
      ],
    }));
    onTestFinished(stop);
    const { taskId } = await agent.send("echo");
    expect((await agent.getTask({ id: taskId })).id).toBe(taskId);
    const tenants = proxy.exchanges
      .slice(1)
      .map(({ url, body }) => (binding === "JSONRPC" ? JSON.parse(body).params.tenant : url.pathname.split("/")[2]));
    expect(tenants).toEqual(["acme", "acme"]);
  });

  test("without streaming, a conversation blocks or polls", async ({ onTestFinished }) => {
    const { agent, stop } = await behindProxy(() => ({ capabilities: {} }));
    onTestFinished(stop);
    expect(await textOf(agent.stream("drip"))).toBe(CHUNKS.join(""));
    expect(await (await agent.send("ask")).reply("blue")).toMatchObject({ ok: true, text: "blue" });
    expect(await (await agent.send("ask")).reply("red", { waitMs: 5000 })).toMatchObject({ ok: true, text: "red" });
    expect(await (await agent.send("ask")).reply("green", { waitMs: 0 })).toMatchObject({ settled: false, text: "" });
  });

  test.for([700, 1100, 1500])(
    "every stream cut after %i bytes still gives each piece of text once",
    async (bytes, { onTestFinished }) => {
      const { proxy, agent, stop } = await behindProxy(undefined);
      onTestFinished(stop);
      proxy.cutAfter = () => bytes;
      const run = agent.stream("drip");
      expect(await textOf(run)).toBe(CHUNKS.join(""));
      expect((await run.result()).text).toBe(CHUNKS.join(""));
      expect(proxy.exchanges.length).toBeGreaterThan(2);
    },
  );
});

test("openapi-fetch, typed from our OpenAPI document, reaches every route", async ({ onTestFinished }) => {
  const server = await officialAgent();
  onTestFinished(() => server.close());
  const api = createClient<OpenApiPaths>({ baseUrl: `${server.url}/rest` });
  const document = JSON.parse(readFileSync(new URL("../../generated/openapi.json", import.meta.url), "utf8"));
  const header = { "A2A-Version": "1.0" };
  const reached = new Set();

  for (const prefix of ["", "/{tenant}"]) {
    const call = async (verb, route, { path = {}, query = {}, ...rest } = {}) => {
      const { data, response } = await api[verb](prefix + route, {
        params: { header, path: { tenant: "acme", ...path }, query },
        ...rest,
      });
      expect(Object.keys(document.paths[prefix + route][verb.toLowerCase()].responses), `${verb} ${route}`).toContain(
        String(response.status),
      );
      reached.add(`${verb.toLowerCase()} ${prefix}${route}`);
      return data;
    };
    const { task } = await call("POST", "/message:send", {
      body: { ...ask("slow"), configuration: { returnImmediately: true } },
    });
    const { id } = task;
    expect(await call("POST", "/message:stream", { body: ask("chunks"), parseAs: "text" })).toContain(
      "TASK_STATE_COMPLETED",
    );
    expect((await call("GET", "/tasks/{id}", { path: { id }, query: { historyLength: 0 } })).id).toBe(id);
    expect((await call("GET", "/tasks", { query: { contextId: task.contextId } })).tasks).toHaveLength(1);
    const hooks = "/tasks/{taskId}/pushNotificationConfigs";
    const path = { taskId: id, id: "w1" };
    expect((await call("POST", hooks, { path, body: { id: "w1", url: "http://127.0.0.1:9/hook" } })).id).toBe("w1");
    expect((await call("GET", hooks, { path })).configs).toHaveLength(1);
    expect((await call("GET", `${hooks}/{id}`, { path })).taskId).toBe(id);
    await call("DELETE", `${hooks}/{id}`, { path });
    const streams = [
      await call("GET", "/tasks/{id}:subscribe", { path: { id }, parseAs: "stream" }),
      await call("POST", "/tasks/{id}:subscribe", { path: { id }, parseAs: "stream" }),
    ];
    expect((await call("POST", "/tasks/{id}:cancel", { path: { id }, body: { id } })).status.state).toBe(
      "TASK_STATE_CANCELED",
    );
    for (const stream of streams) expect(await new Response(stream).text()).toContain("TASK_STATE_CANCELED");
    expect((await call("GET", "/extendedAgentCard")).name).toBe("Test (extended)");
  }
  const declared = Object.entries(document.paths).flatMap(([route, verbs]) =>
    Object.keys(verbs).map((verb) => `${verb} ${route}`),
  );
  expect(reached).toEqual(new Set(declared));
});
