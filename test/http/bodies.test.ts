import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { inspect } from "node:util";
import { constants, gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { ask, chunkEvent, collect, errorLike, failure, statusEvent, task } from "../support/payloads.js";
import { faultyAgent, sendJson } from "../support/server.js";

const working = { task: task("WORKING") };

describe.each(["undici", "fetch"])("through %s", (client) => {
  const options = { fetch: client === "fetch" ? fetch : undefined };

  test.each([
    ["plain", {}, "No entry"],
    ["compressed", { "content-encoding": "gzip" }, gzipSync("No entry", { finishFlush: constants.Z_SYNC_FLUSH })],
  ])("a %s error whose body never ends is still reported", async (_, headers, body) => {
    const server = await faultyAgent("JSONRPC", (call) => call.response.writeHead(403, headers).write(body));
    const agent = await server.connect(options);
    for (const error of await Promise.all([failure(agent.send("hi")), failure(agent.sendMessage(ask("hi")))]))
      expect(error).toMatchObject({ ...errorLike("PERMISSION_DENIED", "No entry"), status: 403 });
    await vi.waitFor(() => expect(server.calls.every(({ request }) => request.socket.destroyed)).toBe(true));
  });

  test.each(["its close", "its length", "its last chunk"])(
    "a stream that ends by %s while its reader is far behind loses nothing",
    async (ending) => {
      // The last bytes are the ones that pause the socket.
      const long = "x".repeat(256 * 1024);
      let sendRest: () => Promise<unknown>;
      const server = await faultyAgent("JSONRPC", async (call) => {
        const { socket } = call.request;
        const pieces = [
          call.frame(working),
          call.frame(chunkEvent(long, false)) + call.frame(statusEvent("COMPLETED")),
        ];
        const isChunked = ending === "its last chunk";
        const framing = {
          "its close": "",
          "its length": `content-length: ${pieces.join("").length}\r\n`,
          "its last chunk": "transfer-encoding: chunked\r\n",
        }[ending];
        const [first, rest] = pieces.map((piece) =>
          isChunked ? `${piece.length.toString(16)}\r\n${piece}\r\n` : piece,
        );
        socket.write(
          `HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\nconnection: close\r\n${framing}\r\n${first}`,
        );
        sendRest = () => once(socket.end(rest + (isChunked ? "0\r\n\r\n" : "")), "finish");
      });
      const events = (await server.connect(options)).sendStreamingMessage(ask("hi"));
      await events.next();
      await sendRest();
      // Each turn of the event loop reads at least one socket buffer of it.
      for (let turn = 0; turn < 20; turn++) await setImmediate();
      expect(await collect(events)).toEqual([chunkEvent(long, false), statusEvent("COMPLETED")]);
    },
  );

  test.each(["\n", "retry: 1000\n\n"])("a stream labelled as JSON may begin with %j", async (start) => {
    const server = await faultyAgent("JSONRPC", (call) => sendJson(call.response, start + call.frame(working)));
    expect(await collect((await server.connect(options)).sendStreamingMessage(ask("hi")))).toEqual([working]);
  });
});

test("a key in the query stays out of an error from a fetch that quotes its URL", async () => {
  const securitySchemes = { key: { apiKeySecurityScheme: { location: "query", name: "key" } } };
  const server = await faultyAgent("JSONRPC", (call) => call.cut(), { securitySchemes });
  const quoting = (url, init) => fetch(url, init).catch(() => Promise.reject(new Error(`request to ${url} failed`)));
  const error = await failure((await server.connect({ auth: "s3cret", fetch: quoting })).send("hi"));
  expect(error.message).toContain("/a2a");
  expect(inspect(error)).not.toContain("s3cret");
});

test("a password that the agent echoes decoded stays out of the error", async () => {
  const securitySchemes = { basic: { httpAuthSecurityScheme: { scheme: "basic" } } };
  const server = await faultyAgent("JSONRPC", (call) => sendJson(call.response, "ann cannot use s3crét", 401), {
    securitySchemes,
  });
  expect((await failure((await server.connect({ auth: "ann:s3crét" })).send("hi"))).message).toContain(
    "ann cannot use [redacted]",
  );
});
