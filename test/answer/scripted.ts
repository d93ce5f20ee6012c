import { text as readText } from "node:stream/consumers";
import { oldCardFor } from "../support/official-v03.js";
import { faultyAgent, open, sendJson, serve } from "../support/server.js";
import { store } from "../task/simulated-agent.js";

const ids = { taskId: "t1", contextId: "c1" };
let count = 0;
const partsOf = (content) => [content].flat().map((part) => (typeof part === "string" ? { text: part } : part));

export const message = (content, more = {}) => ({
  messageId: `m${++count}`,
  role: "ROLE_AGENT",
  parts: partsOf(content),
  ...more,
});
export const status = (state, content?, more?, metadata?) => ({
  statusUpdate: {
    ...ids,
    status: { state: `TASK_STATE_${state}`, ...(content !== undefined && { message: message(content, more) }) },
    metadata,
  },
});
export const says = (content, more?, metadata?) => status("WORKING", content, more, metadata);
export const chunk = (artifactId, content, { name, metadata, ...more } = {}) => ({
  artifactUpdate: { ...ids, artifact: { artifactId, name, metadata, parts: partsOf(content) }, ...more },
});
export const done = status("COMPLETED");

const submitted = { id: "t1", contextId: "c1", status: { state: "TASK_STATE_SUBMITTED" }, artifacts: [], history: [] };

/** A payload as protocol 0.3 writes it on JSON-RPC. */
function in03(payload) {
  const [[key, value]] = payload.id ? [["task", payload]] : Object.entries(payload);
  const kind = key.replace("Update", "-update");
  const text = JSON.stringify({ kind, ...value }, (name, each) => {
    if (name === "state") return each.slice(11).toLowerCase().replace("_", "-");
    if (name === "role") return each.slice(5).toLowerCase();
    if (each?.messageId) return { kind: "message", ...each };
    if (name !== "parts") return each;
    return each.map(({ url, ...part }) =>
      url ? { kind: "file", file: { uri: url } } : { kind: "text" in part ? "text" : "data", ...part },
    );
  });
  return JSON.parse(text);
}

/** An agent that has these events to send: on a stream, as the task that they make, or one more for each poll. */
export async function agentThatSends(events, version: "1.0" | "0.3", more = {}) {
  const versions = [submitted];
  for (const event of events) {
    if (event.statusUpdate || event.artifactUpdate) versions.push(store(versions.at(-1), event, { keeps: "previous" }));
  }
  let polls = 0;
  const replyTo = (method, isBlocking) => {
    if (/stream/i.test(method)) return [{ task: submitted }, ...events];
    if (/get/i.test(method)) return versions[Math.min(++polls, versions.length - 1)];
    polls = 0;
    return { task: isBlocking ? versions.at(-1) : submitted };
  };
  const options = { limits: { pollMs: 1 }, ...more };
  if (version === "1.0") {
    const server = await faultyAgent("JSONRPC", (call) => {
      if (/subscribe/i.test(call.method)) return call.refuse(-32004, "UNSUPPORTED_OPERATION");
      const reply = replyTo(call.method, !call.params.configuration?.returnImmediately);
      return Array.isArray(reply) ? call.events(...reply).then(call.end) : call.json(reply);
    });
    return server.connect(options);
  }
  const server = await serve(async (request, response) => {
    const { id, method, params } = JSON.parse(await readText(request));
    const reply = replyTo(method, params.configuration?.blocking !== false);
    const wrap = (result) => JSON.stringify({ jsonrpc: "2.0", id, result: in03(result) });
    if (!Array.isArray(reply)) return sendJson(response, wrap(reply));
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(reply.map((each) => `data: ${wrap(each)}\n\n`).join(""));
  });
  return open(oldCardFor(server.url), { ...options, url: server.url });
}
