import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  artifact,
  chunkEvent,
  collect,
  errorLike,
  failure,
  said,
  status,
  statusEvent,
  task,
} from "../support/payloads.js";
import { faultyAgent } from "../support/server.js";

const user = (messageId) => ({ ...said("hi", messageId), role: "ROLE_USER" });
const draft = artifact(["Draft for Lisbon"], "a0");
const asking = task("WORKING", [], {
  status: status("INPUT_REQUIRED", "Book it?"),
  artifacts: [draft],
  history: [user("u1")],
});
const finished = task("COMPLETED", [], {
  artifacts: [draft, artifact(["Booked ", "two seats."]), artifact(["Ticket ", "41"], "a2")],
  history: [user("u1"), said("Book it?"), user("u2"), said("Calling the desk")],
});
const agentAfter = async (stored) => (await faultyAgent("JSONRPC", (call) => call.json(stored))).connect();
const file = new URL("checkpoint-v1.json", import.meta.url);

/** In the middle of a second turn, whose two artifacts take turns. */
async function takeCheckpoint() {
  const server = await faultyAgent("JSONRPC", (call) =>
    call.method === "GetTask"
      ? call.json(asking)
      : call.events(
          statusEvent("WORKING", "Calling the desk"),
          chunkEvent("Booked ", false),
          chunkEvent("Ticket ", false, "a2"),
          chunkEvent("two seats."),
        ),
  );
  const run = (await server.connect()).stream("Yes", { taskId: "t1", messageId: "u2" });
  expect(run.checkpoint()).toBeUndefined();
  for await (const { artifactId } of run) if (artifactId === "a2") break;
  return run.checkpoint();
}

const stored = () => JSON.parse(readFileSync(file, "utf8"));
const reversed = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).reverse()) : each,
  );

test.each([
  ["a new checkpoint", takeCheckpoint],
  ["a stored checkpoint of version 1", stored],
  ["one whose keys a database has put in another order", () => reversed(stored())],
])("%s gives the updates not yet given, and the turn's whole result", async (_, get) => {
  const checkpoint = await get();
  expect(JSON.stringify(checkpoint)).not.toMatch(/Booked|Ticket|Lisbon|Book it/);
  const run = (await agentAfter(finished)).resume(checkpoint);
  expect(run.checkpoint()).toEqual(checkpoint);
  const updates = await collect(run);
  expect(updates.map(({ kind, text }) => `${kind} ${text}`)).toEqual(["artifact two seats.", "artifact 41", "task "]);
  expect(updates.map(({ answerText }) => answerText).join("")).toBe("two seats.\nTicket 41");
  expect(await run.result()).toMatchObject({ ok: true, text: "Booked two seats.\nTicket 41" });
  expect(await collect((await agentAfter(finished)).resume(run.checkpoint()))).toEqual([]);
});

test.each([
  ["a changed number", () => JSON.parse(JSON.stringify(stored()).replace("[7,", "[6,")), "damaged"],
  ["a missing field", () => ({ ...stored(), given: undefined }), "damaged"],
  ["a later version", () => ({ ...stored(), version: 3 }), "version 3"],
  ["text that was not parsed", () => JSON.stringify(stored()), "Parse"],
  ["some other object", () => ({ taskId: "t1" }), "run.checkpoint()"],
  ["null", () => null, "run.checkpoint()"],
])("%s is refused", async (_, get, words) => {
  expect(await failure((await agentAfter(finished)).resume(get()).result())).toMatchObject(
    errorLike("INVALID_INPUT", words),
  );
});
