import { checkAgent } from "typed-a2a/testing";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "./support.ts";

// Each list is the checks that fail, by interface. The comments say what the server does, and the section it breaks.

const ADK = [
  // Every A2A error is reported as -32603, where 8.2 gives each its own code and 11.1.5 requires those.
  "unknown-task",
  "cancel-finished",
  "cancel",
  // An artifact's first chunk has `append: true`, which 7.2.3 keeps for adding to one that was sent before.
  "stream-order",
];

const MASTRA_0_3 = [
  // A streaming call that should be refused gets an empty or broken stream, and no error (8.2, 7.2).
  "unknown-task",
  "message-to-finished",
  // A malformed request gets a plain 400, where 7 requires a JSON-RPC response.
  "parse-error",
];

const FAILURES = {
  adk: {
    // Bad JSON gets an HTML page (8.1).
    "JSONRPC 0.3": [...ADK, "no-webhooks", "parse-error"],
    "HTTP+JSON 0.3": ADK,
  },
  strands: {},
  "mastra-hono": { "JSONRPC 0.3": MASTRA_0_3 },
  mastra: {
    "JSONRPC 0.3": MASTRA_0_3,
    "JSONRPC 1.0": [
      ...MASTRA_0_3,
      "list-order", // The oldest task comes first (3.1.4).
      "history-length", // 0 is taken for no limit (3.2.4).
      "subscribe-finished", // It succeeds (3.1.6).
      "webhook-delete", // A second delete has invalid parameters (3.1.10).
      "no-extended-card", // It gives -32007, which is for a card that declares one (3.3.4).
      "error-object", // An error's data is an object, not a list of typed details (9.5).
    ],
  },
  voltagent: {
    "Agent Card": ["card-schema"], // It has no description and no protocolVersion (5.5).
    "JSONRPC 0.3": [
      "history-length", // It is ignored (7.3.1).
      "message-to-finished", // The task runs again (7.1).
      "invalid-request", // It gives -32603 (8.1).
      "event-stream", // Each event's data begins with the byte 0x1E (3.3.1).
      "payload-schema", // A task has no `kind` (6.1).
    ],
  },
};

const sorted = (lists) => Object.fromEntries(Object.entries(lists).map(([group, ids]) => [group, ids.toSorted()]));

test.each(Object.entries(FAILURES))(
  "%s fails only where it departs from the specification",
  { timeout: 120_000 },
  async (name, expected) => {
    const server = await startServer(name);
    onTestFinished(server.stop);
    const { ok, checks } = await checkAgent(server.url, { slowText: "slow" });
    const failed = checks.filter(({ status }) => status === "failed");
    const found = {};
    for (const { group, id } of failed) {
      const [place] = group.split(" at ");
      found[place] = [...(found[place] ?? []), id];
    }
    expect(sorted(found), failed.flatMap(({ faults }) => faults).join("\n")).toEqual(sorted(expected));
    expect(ok).toBe(name === "strands");
    // Closing a stream cancels its task, and the last status has `final`. The specification forbids neither.
    const warned = checks.filter(({ status }) => status === "warned").map(({ id }) => id);
    if (name === "mastra") expect(warned).toEqual(expect.arrayContaining(["stream-left", "payload-schema"]));
    const passed = checks.filter(({ status }) => status === "passed").map(({ id }) => id);
    expect(passed).toEqual(expect.arrayContaining(["send-message", "get-task", "second-message", "send-stream"]));
  },
);
