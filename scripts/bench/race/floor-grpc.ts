import { connect } from "node:http2";
import type { AgentCard } from "typed-a2a";
import type { Start } from "./job.js";

/** The least that a client on node:http2 can cost: it writes fixed bytes, and neither decodes nor checks a reply. */
export const start: Start = async (url, { operation, size }) => {
  const card: AgentCard = await (await fetch(`${url}/.well-known/agent-card.json`)).json();
  const session = connect(`http://${card.supportedInterfaces[0]?.url}`, { settings: { initialWindowSize: 2 ** 20 } });
  session.once("connect", () => session.setLocalWindowSize(2 ** 24));
  const name = operation === "stream" ? "SendStreamingMessage" : operation === "message" ? "SendMessage" : "GetTask";
  const headers = {
    ":method": "POST",
    ":path": `/lf.a2a.v1.A2AService/${name}`,
    "content-type": "application/grpc",
    te: "trailers",
    "a2a-version": "1.0",
  };
  const request = Buffer.alloc(125);
  request.writeUInt32BE(120, 1);
  return () =>
    new Promise((resolve, reject) => {
      const stream = session.request(headers).on("error", reject).resume();
      stream.on("trailers", (trailers) =>
        trailers["grpc-status"] === "0" ? resolve(size) : reject(new Error(String(trailers["grpc-message"]))),
      );
      stream.end(request);
    });
};
