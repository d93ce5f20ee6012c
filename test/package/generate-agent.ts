import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import grpc from "@grpc/grpc-js";
import protobuf from "protobufjs";

const statusOf = (state) => ({ state });

/**
 * A loopback agent of the invented revision on all three bindings, since no real agent has its methods. Its gRPC side is
 * protobufjs reading the same proto. `seen` has each request as the agent understood it.
 */
export async function startRevisedAgent(proto) {
  const seen = [];
  const task = { id: "t", contextId: "c", status: statusOf("TASK_STATE_DOZING"), tickCount: "9007199254740993" };
  /** Each method's replies, or undefined for the revision's own error. */
  function answer(method, request) {
    seen.push([method, request]);
    if (method === "WatchDreams") return [request.seed, { room: "attic" }];
    if (method === "GetNap") return [{ alarms: [request.afterTick, ...request.like.alarms] }];
    if (method === "DozeTask") return [{ ...task, nap: request.nap }];
    if (request.configuration?.ifTick === "1") return undefined;
    if (method === "SendMessage") return [{ task }];
    return [
      { task: { ...task, status: statusOf("TASK_STATE_WORKING") } },
      { statusUpdate: { taskId: "t", contextId: "c", status: task.status } },
    ];
  }
  const [http, rpc] = await Promise.all([startHttp(answer, () => card), startGrpc(answer, proto)]);
  const card = {
    name: "Sleeper",
    capabilities: { streaming: true },
    skills: [],
    supportedInterfaces: [
      { url: `${http.url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.1" },
      { url: `${http.url}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "1.1" },
      { url: rpc.url, protocolBinding: "GRPC", protocolVersion: "1.1" },
    ],
  };
  return { url: http.url, seen, versions: http.versions, close: () => [http.close(), rpc.close()] };
}

const ROUTES = {
  "/rest/message:send": "SendMessage",
  "/rest/message:stream": "SendStreamingMessage",
  "/rest/tasks/t:doze": "DozeTask",
  "/rest/tasks/t/nap": "GetNap",
  "/rest/dreams:watch": "WatchDreams",
};

async function startHttp(answer, card) {
  const versions = new Set();
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "null");
    const send = (status, value) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    if (request.url.startsWith("/.well-known/")) return send(200, card());
    versions.add(request.headers["a2a-version"]);
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const isRpc = request.url === "/rpc";
    const method = isRpc ? body.method : ROUTES[pathname];
    const query = { afterTick: searchParams.get("afterTick"), like: { alarms: searchParams.getAll("like.alarms") } };
    const replies = answer(method, isRpc ? body.params : (body ?? query));
    const envelope = (members) => ({ jsonrpc: "2.0", id: body.id, ...members });
    if (!replies && isRpc) return send(200, envelope({ error: { code: -32010, message: "Stale." } }));
    const details = [
      { "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason: "TICK_MISMATCH", domain: "a2a-protocol.org" },
    ];
    if (!replies) return send(409, { error: { code: 409, status: "ABORTED", message: "Stale.", details } });
    const values = replies.map((result) => (isRpc ? envelope({ result }) : result));
    if (values.length === 1) return send(200, values[0]);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(values.map((value) => `data: ${JSON.stringify(value)}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, versions, close: () => server.close() };
}

const STATUS_PROTO = `syntax = "proto3";
message Status { int32 code = 1; string message = 2; repeated Detail details = 3; }
message Detail { string type_url = 1; ErrorInfo value = 2; }
message ErrorInfo { string reason = 1; string domain = 2; }`;

async function startGrpc(answer, proto) {
  const { root } = protobuf.parse(proto);
  for (const name of ["struct", "timestamp", "duration", "empty"])
    root.addJSON(protobuf.common.get(`google/protobuf/${name}.proto`).nested);
  const info = {
    typeUrl: "type.googleapis.com/google.rpc.ErrorInfo",
    value: { reason: "TICK_MISMATCH", domain: "a2a-protocol.org" },
  };
  const metadata = new grpc.Metadata();
  const status = protobuf.parse(STATUS_PROTO).root.lookupType("Status");
  metadata.set(
    "grpc-status-details-bin",
    Buffer.from(status.encode({ code: 10, message: "Stale.", details: [info] }).finish()),
  );
  const stale = { code: grpc.status.ABORTED, details: "Stale.", metadata };

  const server = new grpc.Server();
  for (const name of Object.values(ROUTES)) {
    const {
      resolvedRequestType: input,
      resolvedResponseType: output,
      responseStream,
    } = root.lookupService("A2AService").methods[name].resolve();
    const handle = (call, reply) => {
      const replies = answer(name, call.request);
      if (!responseStream) return replies ? reply(null, replies[0]) : reply(stale);
      if (!replies) return call.emit("error", stale);
      for (const each of replies) call.write(each);
      call.end();
    };
    server.register(
      `/lf.a2a.v1.A2AService/${name}`,
      handle,
      (value) => Buffer.from(output.encode(output.fromObject(value)).finish()),
      (bytes) => input.toObject(input.decode(bytes), { longs: String, enums: String }),
      responseStream ? "serverStream" : "unary",
    );
  }
  const port = await new Promise((resolve, reject) =>
    server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) =>
      error ? reject(error) : resolve(port),
    ),
  );
  return { url: `127.0.0.1:${port}`, close: () => server.forceShutdown() };
}
