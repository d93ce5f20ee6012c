import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { JsonValues } from "../../src/http/json-values.js";
import { ServerSentEvents } from "../../src/http/server-sent-events.js";
import { ask, chunkEvent, collect, errorLike, failure, statusEvent, task } from "../support/payloads.js";
import { faultyAgent, HTTP_CLIENTS } from "../support/server.js";

const events = [{ task: task("WORKING") }, chunkEvent('a } " \\ 世界 🌍\n', false), statusEvent("COMPLETED")];
const RS = "\x1e";

describe.each(HTTP_CLIENTS)("%s through %s", (binding, _, options) => {
  test.for([
    ["JSON Lines", "application/x-ndjson", (json) => `${json}\n`],
    ["JSON Lines with CRLF and blank lines, labelled as events", "text/event-stream", (json) => `\r\n${json}\r\n`],
    ["0x1E after each value", "text/plain", (json) => json + RS],
    ["0x1E before each value", "text/plain", (json) => RS + json],
    ["a JSON text sequence", "application/json-seq", (json) => `${RS}${json}\n`],
    ["0x1E inside data", "text/event-stream", (json) => `data: ${RS}${json}\n\n`],
    ["indented values", "application/json", (json) => JSON.stringify(JSON.parse(json), null, 2)],
  ])("each event of %s is given before the next is sent", async ([, type, frame]) => {
    const server = await faultyAgent(binding, (call) => {
      call.response.writeHead(200, { "content-type": type });
      call.write(frame(JSON.stringify(call.wrap(events[0]))));
    });
    const given = [];
    for await (const event of (await server.connect(options)).sendStreamingMessage(ask("hi"))) {
      const [call] = server.calls;
      const next = events[given.push(event)];
      if (next) call.write(frame(JSON.stringify(call.wrap(next))));
      else call.end();
    }
    expect(given).toEqual(events);
  });

  const lines = (ending) =>
    faultyAgent(binding, (call) =>
      call.write(`${JSON.stringify(call.wrap(events[0]))}\n${ending(call)}`).then(call.end),
    );

  test.for([
    ["an error", (call) => JSON.stringify(call.errorBody(-32603, "INTERNAL_ERROR", "no model")), {}, "no model"],
    ["a value that is cut", () => '{"result":{"a":"}', {}, "ended inside an event"],
    ["a value past the limit", () => `{"a":"${"é".repeat(600)}"}`, { responseBytes: 1000 }, "limits.responseBytes"],
    ["a value that never closes", () => "[".repeat(2000), { responseBytes: 1000 }, "limits.responseBytes"],
    ["text", () => "Traceback", {}, "`streaming: false`"],
  ])("JSON Lines give their events before %s", async ([, ending, limits, words]) => {
    const stream = (await (await lines(ending)).connect({ ...options, limits })).sendStreamingMessage(ask("hi"));
    expect((await stream.next()).value).toEqual(events[0]);
    expect((await failure(stream.next())).message).toContain(words);
  });

  test("JSON Lines may end with [DONE]", async () => {
    const agent = await (await lines(() => "[DONE]\n")).connect(options);
    expect(await collect(agent.sendStreamingMessage(ask("hi")))).toEqual([events[0]]);
  });

  test("a page in place of a stream is named", async () => {
    const server = await faultyAgent(binding, (call) => call.response.end("<html><style>p { top: 0 }</style>Hi"));
    const error = await failure((await server.connect(options)).send("hi"));
    expect(error).toMatchObject(errorLike("INVALID_RESPONSE", "HTML", "`streaming: false`"));
  });
});

test("JSON values come out whole, wherever their text is split", () => {
  const value = fc.dictionary(fc.string(), fc.oneof(fc.jsonValue(), fc.constantFrom("\\", '"', '\\"}', "]\\\\")));
  const separator = fc.constantFrom("", "\n", "\r\n", RS, `\n${RS}`);
  const property = fc.property(fc.array(value), separator, fc.integer({ min: 1, max: 9 }), (values, between, size) => {
    const texts = values.map((each) => JSON.stringify(each));
    const whole = texts.join(between);
    const splitter = new JsonValues(2 ** 20);
    const given = [];
    for (let at = 0; at < whole.length; at += size) given.push(...splitter.push(whole.slice(at, at + size)));
    expect(given.map(({ data }) => data)).toEqual(texts);
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test("events come out whole and at once, whatever ends their lines and wherever they are split", () => {
  const lines = fc.array(fc.stringMatching(/^[a-z]{1,3}$/), { minLength: 1, maxLength: 3 });
  const ending = fc.constantFrom("\n", "\r\n", "\r");
  const property = fc.property(fc.array(lines), ending, fc.integer({ min: 1, max: 40 }), (sent, end, size) => {
    const whole = sent.map((data) => data.map((line) => `data: ${line}${end}`).join("") + end).join("");
    const splitter = new ServerSentEvents(2 ** 20);
    const given = [];
    for (let at = 0; at < whole.length; at += size) given.push(...splitter.push(whole.slice(at, at + size)));
    expect(given.map(({ data }) => data.split("\n"))).toEqual(sent);
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});

test("an error event with no data is kept, also after an event that held separators", () => {
  const events = new ServerSentEvents(2 ** 20).push(`data: ${RS}{}\n\nevent: error\ndata:\n\n`);
  expect(events).toMatchObject([{ data: "{}" }, { event: "error", data: "" }]);
});

test("one chunk may hold millions of lines that end in CR alone", () => {
  expect(new ServerSentEvents(2 ** 20).push(`${":\r".repeat(4e6)}data: a\r\r`)).toMatchObject([{ data: "a" }]);
});
