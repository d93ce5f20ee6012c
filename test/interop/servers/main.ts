// Serves one framework's agent on loopback, and prints the URL to connect to: node servers/main.ts adk [port]
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { OFFLINE } from "../offline.ts";
import { hold } from "./script.ts";

Object.assign(process.env, OFFLINE);
const [name, port = "0"] = process.argv.slice(2);
const server = createServer().listen(Number(port), "127.0.0.1");
await once(server, "listening");
const origin = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
const { listener, path } = await (await import(`./${name}.ts`)).start(origin);

const open = new Set<ServerResponse>();
const controls = {
  release: (key: string) => hold(key).resolve(),
  /** Resets the connection of every call that is not yet answered in full. */
  cut: () => {
    for (const response of open) response.socket?.resetAndDestroy();
  },
};

server.on("request", (request, response) => {
  const [, first, action, key] = request.url.split("/");
  if (first === "control") {
    controls[action](key);
    return response.end();
  }
  open.add(response);
  response.on("close", () => open.delete(response));
  listener(request, response);
});

const url = new URL(path, origin).href;
if (process.send) {
  process.on("disconnect", () => process.exit());
  process.send(url);
} else console.log(url);
