// Checked by `npm run typecheck`: each expected error fails the check if the wrong code compiles.
import createClient from "openapi-fetch";
import * as v from "valibot";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import {
  type A2AError,
  connect,
  defineExtension,
  filePart,
  type OpenApiPaths,
  type Part,
  type StreamResponse,
  type Task,
} from "../src/index.js";

await using agent = await connect("agent.example.com", { auth: process.env.TOKEN, binding: undefined });

// @ts-expect-error: a part has one content
export const two: Part = { text: "a", url: "b" };
// @ts-expect-error: and needs one
export const none: Part = { filename: "a" };
// @ts-expect-error: undefined is not JSON
export const lost: Part = { data: undefined };
// @ts-expect-error: a misspelt part
await agent.send({ txt: "a" });
// @ts-expect-error: the id is required
await agent.getTask({});
// @ts-expect-error: so is a webhook's task, here
await agent.createTaskPushNotificationConfig({ url: "https://a.example" });
// @ts-expect-error: states have their wire names
await agent.listTasks({ status: "working" });
// @ts-expect-error: a message needs its role
await agent.sendMessage({ message: { messageId: "m", parts: [] } });
// @ts-expect-error: no such binding
await connect("agent.example.com", { binding: "REST" });
// @ts-expect-error: no such code
export const code: A2AError["code"] = "NOT_FOUND";

expectTypeOf(await agent.getTask({ id: "t" })).toEqualTypeOf<Task>();
expectTypeOf(await agent.deleteTaskPushNotificationConfig({ taskId: "t", id: "w" })).toBeVoid();
expectTypeOf(filePart(new Uint8Array()).raw).toBeString();
expectTypeOf((await filePart(new Blob())).raw).toBeString();

for await (const event of agent.subscribeToTask({ id: "t" })) {
  expectTypeOf(event).toEqualTypeOf<StreamResponse>();
  if (event.task !== undefined) expectTypeOf(event.statusUpdate).toBeUndefined();
  // @ts-expect-error: it may be another kind of event
  else event.message.parts;
}

const result = await agent.send("a", { output: z.object({ crates: z.number() }) });
if (result.ok) expectTypeOf(result.data).toEqualTypeOf<{ crates: number }>();
else expectTypeOf(result.data).toBeUnknown();
const inherited = await result.reply("b");
if (inherited.ok) expectTypeOf(inherited.data.crates).toBeNumber();
const replaced = await result.reply("c", { output: v.array(v.string()) });
if (replaced.ok) expectTypeOf(replaced.data).toEqualTypeOf<string[]>();

for await (const update of agent.stream("a")) {
  if (update.kind === "artifact") expectTypeOf(update.replaced).toBeBoolean();
  // @ts-expect-error: only an artifact has one
  else update.artifactId;
}

const api = createClient<OpenApiPaths>();
const header = { "A2A-Version": "1.0" };
const { data } = await api.GET("/tasks/{id}", { params: { header, path: { id: "t" }, query: { historyLength: 0 } } });
expectTypeOf(data?.status.state).toEqualTypeOf<Task["status"]["state"] | undefined>();
// @ts-expect-error: no such route
await api.GET("/message:send", { params: { header } });
// @ts-expect-error: the body needs its message
await api.POST("/message:send", { params: { header }, body: {} });

const budget = defineExtension({
  uri: "urn:budget",
  metadata: z.object({ cents: z.string().transform(Number) }),
  params: v.object({ most: v.number() }),
});
const budgeted = await agent.send("hi", { extensions: [budget, budget.with({ cents: "5" }), "urn:other"] });
expectTypeOf(await budget.read(budgeted)).toEqualTypeOf<{ cents: number } | undefined>();
expectTypeOf(await budget.read(budgeted.task)).toEqualTypeOf<{ cents: number } | undefined>();
expectTypeOf(await budget.params(agent.card)).toEqualTypeOf<{ most: number } | undefined>();
// @ts-expect-error: a value has the type that the schema takes
budget.with({ cents: 5 });
