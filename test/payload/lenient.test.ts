import fc from "fast-check";
import { expect, test } from "vitest";
import { protocol } from "../../generated/protocol.js";
import { reread } from "../../src/connect/reread.js";
import { readReply } from "../../src/payload/read-reply.js";
import { arbitrary } from "../support/arbitraries.js";
import { $defs, loosen } from "./loosen.js";

const replyTypes = [...new Set(Object.values(protocol.methods).flatMap(({ response }) => response ?? []))];

test.each(replyTypes)("every tolerated form of a %s reads as the clean one", (type) => {
  let loosened = 0;
  fc.assert(
    fc.property(arbitrary(type), fc.infiniteStream(fc.boolean()), (clean, coins) => {
      const loose = JSON.parse(JSON.stringify(loosen($defs[type], clean, () => coins.next().value)));
      if (JSON.stringify(loose) !== JSON.stringify(clean)) loosened++;
      expect(readReply(type, loose, 256, undefined, protocol)).toStrictEqual(clean);
      expect(readReply(type, clean, 256, undefined, protocol)).toStrictEqual(clean);
    }),
    { seed: 11, numRuns: 200 },
  );
  expect(loosened).toBeGreaterThan(100);
});

const said = (more) => ({ messageId: "m", role: "ROLE_AGENT", ...more });
const update = { taskId: "t", contextId: "c", status: { state: "TASK_STATE_WORKING" } };
const hook = { url: "https://hooks.example/a" };

test.each([
  ["Message", said({ kind: "message", parts: [] }), said({ parts: [] })],
  ["Message", said({ content: [{ text: "a" }] }), said({ parts: [{ text: "a" }] })],
  ["Part", { file: { uri: "https://files.example/a" } }, { url: "https://files.example/a" }],
  ["StreamResponse", { statusUpdate: { ...update, final: false } }, { statusUpdate: update }],
  ["TaskPushNotificationConfig", { taskId: "t", pushNotificationConfig: hook }, { taskId: "t", ...hook }],
  ["TaskPushNotificationConfig", { taskId: "t", push_notification_config: hook }, { taskId: "t", ...hook }],
  ["AuthenticationInfo", { schemes: ["Bearer"] }, { scheme: "Bearer" }],
  ["ListTaskPushNotificationConfigsResponse", [hook], { configs: [hook] }],
])("a %s whose only sign of 0.3 is in %j is upgraded", async (type, old, clean) => {
  expect(await reread(type, old, 256, protocol)).toStrictEqual(clean);
});

test("a message without an id has an empty one", () => {
  const task = (more) => ({ id: "t", status: update.status, history: [{ role: "ROLE_USER", parts: [], ...more }] });
  for (const given of [{}, { messageId: null }, { messageId: "" }])
    expect(readReply("Task", task(given), 256, undefined, protocol)).toEqual(task({ messageId: "" }));
});

test("an artifact needs an id only if it has parts", () => {
  const event = (artifact) => ({ artifactUpdate: { taskId: "t", contextId: "c", artifact, lastChunk: true } });
  const read = (artifact) => readReply("StreamResponse", event(artifact), 256, undefined, protocol);
  for (const given of [{}, { parts: [] }, { artifactId: "" }, { artifactId: "", parts: [] }, { parts: null }])
    expect(read(given)).toEqual(event({ artifactId: "", parts: [] }));
  expect(() => read({ parts: [{ text: "a" }] })).toThrow("/artifactUpdate/artifact/artifactId: is missing");
});

test("a task without a state is an error that keeps the agent's words, and not the caller's", () => {
  const [message, asked] = [
    said({ parts: [{ text: "I only\nknow ferries." }] }),
    said({ parts: [{ text: "Trains?" }] }),
  ];
  const reply = { task: { id: "t", status: { message }, history: [asked] } };
  expect(() => readReply("SendMessageResponse", reply, 256, undefined, protocol)).toThrow(
    'invalid SendMessageResponse that says "I only know ferries.": /task/status/state: is missing',
  );
});
