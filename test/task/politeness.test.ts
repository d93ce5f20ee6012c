import { describe, expect, test } from "vitest";
import { A2AError } from "../../src/index.js";
import { textOf } from "../support/payloads.js";
import {
  chunk,
  chunks,
  done,
  httpError,
  inVirtualTime,
  paced,
  status,
  timedAgent,
  useVirtualTime,
  working,
} from "./timed-agent.js";

useVirtualTime();

const AGENTS = [
  ["1.0", { version: "1.0" }],
  ["0.3 on the JavaScript SDK", { version: "0.3" }],
  ["0.3 on the Python SDK", { version: "0.3", keeps: "previous", givesHistoryUnasked: true }],
];
const tokensOf = (count) => Array.from({ length: count }, (_, index) => ` word${index % 100}`);
const bytesIn = (reads) => reads.reduce((sum, { bytes }) => sum + bytes, 0);
/** The times between the reads that came after a task's first few. */
const gapsIn = (reads, fromMs = 3000) =>
  reads.flatMap(({ at }, index) => (reads[index - 1]?.at >= fromMs ? [at - reads[index - 1].at] : []));

/** Refuses the reads past 60 until their minute is over, and tells each to wait for a minute. */
function rateLimit() {
  const times = [];
  return () => {
    if (times.filter((time) => time > Date.now() - 60_000).length >= 60) throw httpError(429, 60_000);
    times.push(Date.now());
  };
}

describe.each(AGENTS)("an agent of %s", (_, how) => {
  test("is read about a hundred times at most for a minute's answer that was cut", async () => {
    const tokens = tokensOf(1200);
    const server = timedAgent([[...paced(50, chunks(tokens)), done]], { ...how, cutAfter: () => 3 });
    expect(await inVirtualTime(textOf((await server.connect()).stream("go")))).toBe(tokens.join(""));
    expect(server.log.reads.length).toBeLessThan(135);
    expect(bytesIn(server.log.reads)).toBeLessThan(60 * 50_000);
  });

  test("that allows 60 reads a minute still gives its answer to a wait", async () => {
    const tokens = tokensOf(900);
    const server = timedAgent([[...paced(100, chunks(tokens)), done]], { ...how, onRead: rateLimit() });
    const result = await inVirtualTime((await server.connect()).send("go", { waitMs: 300_000 }));
    expect(result).toMatchObject({ ok: true, text: tokens.join("") });
  });

  describe.each([
    ["is idle", [working, 30_000, chunk("a", "Read."), done]],
    ["writes chunks", [working, ...paced(100, chunks(tokensOf(300))), done]],
    [
      "reports progress",
      [
        ...paced(
          1000,
          tokensOf(30).map((text) => status("WORKING", text.trim())),
        ),
        chunk("a", "Read."),
        done,
      ],
    ],
  ])("that %s for 30 s", (work, steps) => {
    test.each([true, false])("is asked only a few times for a prompt of 1 MB, with streaming %s", async (streaming) => {
      const server = timedAgent([steps], { ...how, cutAfter: () => 0 });
      const run = (await server.connect()).stream("x".repeat(1e6), { streaming });
      expect(await inVirtualTime(run.result())).toMatchObject({ ok: true });
      const large = server.log.reads.filter(({ bytes }) => bytes > 1e6);
      // Where no read can leave it out, its size allows one in about 5 s.
      const isAvoidable =
        work !== "reports progress" && (how.version === "1.0" || (streaming && !how.givesHistoryUnasked));
      expect(large.length).toBeLessThanOrEqual(isAvoidable ? 3 : 11);
    });
  });
});

test("300 runs that are cut at once each read about twice a second, and not all at the same moment", async () => {
  const steps = [
    ...chunks(["One"]),
    ...paced(1000, [chunk("a", " two", true), chunk("a", " three", true)]),
    2000,
    done,
  ];
  const servers = Array.from({ length: 300 }, () => timedAgent([steps], { cutAfter: () => 1, deafMs: undefined }));
  const agents = await Promise.all(servers.map((server) => server.connect()));
  const results = await inVirtualTime(Promise.all(agents.map((agent) => agent.stream("go").result())), 10_000, 20);
  expect(new Set(results.map(({ text }) => text))).toEqual(new Set(["One two three"]));
  const times = servers.flatMap(({ log }) => log.reads.map(({ at }) => at));
  expect(times.length).toBeLessThan(300 * 14);
  const late = times.filter((at) => at > 2000);
  expect(Math.max(...[...new Set(late)].map((time) => late.filter((at) => at === time).length))).toBeLessThan(50);
}, 60_000);

describe("the pause between polls", () => {
  async function gapsWith(steps, how = {}, limits = {}, fromMs?) {
    const server = timedAgent([steps], how);
    await inVirtualTime((await server.connect({ limits, streaming: false })).stream("go").result());
    return gapsIn(server.log.reads, fromMs);
  }

  /** They lie within a quarter of `ms` on either side, and use most of that room. */
  function expectAround(gaps, ms, besides = 0) {
    const [least, most] = [Math.min(...gaps), Math.max(...gaps)].map((gap) => (gap - besides) / ms);
    expect(gaps.length).toBeGreaterThan(25);
    expect([least > 0.72, least < 0.85, most > 1.15, most < 1.3], `${least} to ${most}`).toEqual(Array(4).fill(true));
  }

  test("is short at first, so that a quick task is not kept waiting", async () => {
    const agent = await timedAgent([[working, 100, chunk("a", "Soon"), done]]).connect({ streaming: false });
    const began = Date.now();
    await inVirtualTime(agent.stream("go").result());
    expect(Date.now() - began).toBeLessThan(300);
  });

  test.each([500, 2000])("is pollMs, here %i, also while the task changes", async (pollMs) => {
    expectAround(await gapsWith([...paced(pollMs / 5, chunks(tokensOf(200))), done], {}, { pollMs }), pollMs);
  });

  test("is the task's size at 50 kB a second", async () => {
    expectAround(await gapsWith([chunk("a", "x".repeat(100_000)), 80_000, done]), 2000);
  });

  test("is at most 5 s for size", async () => {
    expectAround(await gapsWith([chunk("a", "x".repeat(500_000)), 200_000, done]), 5000);
  });

  test("is four times as long as the last read took", async () => {
    expectAround(await gapsWith([working, 200_000, done], { readMs: () => 1000 }), 4000, 1000);
  });

  test("stays longer after a 429", async () => {
    const onRead = (count) => {
      if (count === 10) throw httpError(429);
    };
    const gaps = await gapsWith([working, 60_000, done], { onRead }, {}, 10_000);
    expect(Math.min(...gaps)).toBeGreaterThan(500 * 1.25);
  });

  test("is at least what a 429 asks for", async () => {
    const onRead = (count) => {
      if (count === 10) throw httpError(429, 7000);
    };
    expect(Math.max(...(await gapsWith([working, 20_000, done], { onRead }, {}, 0)))).toBeGreaterThanOrEqual(7000);
  });

  test("holds across waits that follow one another", async () => {
    const server = timedAgent([[...paced(100, chunks(tokensOf(300))), done]]);
    const agent = await server.connect();
    let result = await inVirtualTime(agent.send("go", { waitMs: 10_000 }));
    while (!result.settled) result = await inVirtualTime(agent.resume("t1", { waitMs: 10_000 }).result());
    expect(server.log.reads.length).toBeLessThan(80);
  });
});

test.each([
  ["HTTP 500", httpError(500)],
  ["HTTP 502", httpError(502)],
  ["HTTP 408", httpError(408)],
  ["HTTP 429", httpError(429)],
  ["an internal error", new A2AError("INTERNAL_ERROR", "The database is busy.", { jsonRpcCode: -32603 })],
])("%s on every poll ends the run after reconnectMs, and is not asked for in a hurry", async (_, error) => {
  const onRead = () => {
    throw error;
  };
  const server = timedAgent([[working, 200_000, done]], { onRead });
  const agent = await server.connect({ streaming: false });
  const began = Date.now();
  await expect(inVirtualTime(agent.stream("go").result())).rejects.toMatchObject({ code: error.code, taskId: "t1" });
  expect(Date.now() - began).toBeGreaterThanOrEqual(60_000);
  expect(Date.now() - began).toBeLessThan(66_000);
  expect(server.log.reads.length).toBeLessThan(25);
});
