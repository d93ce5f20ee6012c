import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { protocol as packaged } from "../../generated/protocol.js";
import type { Types } from "../../generated/types.js";
import { A2AError, quote } from "../core/errors.js";
import { checkAmount } from "../core/limits.js";
import { checkOptionNames, type OptionNames } from "../core/options.js";
import type { Revision } from "../core/protocol.js";
import { cardAt } from "./mock/card.js";
import { requestListener } from "./mock/listener.js";
import { Log } from "./mock/log.js";
import { TaskStore } from "./mock/store.js";
import { Courier } from "./mock/webhooks.js";
import type { Delivery, MockAgent, MockOptions, RecordedRequest, Refusal } from "./options.js";
import type { Script } from "./script.js";

const OPTIONS: OptionNames<MockOptions> = {
  protocol: true,
  port: true,
  host: true,
  card: true,
  tenant: true,
  token: true,
  cors: true,
  remoteWebhooks: true,
  keep: true,
};

/** Starts a real agent on loopback, on JSON-RPC and HTTP+JSON, that answers each message as the script says. */
export function mockAgent<R extends Revision = Types>(
  script: Script<R>,
  options?: MockOptions<R>,
): Promise<MockAgent<R>>;
export async function mockAgent(script: Script, options: MockOptions = {}): Promise<MockAgent> {
  if (typeof script !== "function") {
    throw new A2AError("INVALID_INPUT", `mockAgent takes a function, such as () => "pong", not ${quote(script)}.`);
  }
  checkOptionNames(options, OPTIONS);
  const { keep = Number.POSITIVE_INFINITY, protocol = packaged } = options;
  checkAmount("keep", keep);
  const server = createServer();
  await once(server.listen(options.port ?? 0, options.host ?? "127.0.0.1"), "listening");
  const life = new AbortController();
  let closed: Promise<unknown> | undefined;
  async function close(): Promise<void> {
    life.abort(new A2AError("CLOSED", "The mock agent was closed."));
    closed ??= once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  }

  try {
    // Only a server on a pipe has a string for its address.
    const url = baseUrl(server.address() as AddressInfo);
    const card = cardAt(url, { options, protocol });
    const [requests, deliveries] = [new Log<RecordedRequest>(keep), new Log<Delivery>(keep)];
    const courier = new Courier(life.signal, options.remoteWebhooks === true, deliveries);
    const store = new TaskStore(courier, keep);
    const refusals: Refusal[] = [];
    const mock = { script, options, protocol, url, card, store, requests, refusals, closing: life.signal };
    server.on("request", requestListener(mock));
    return {
      url,
      card,
      requests: requests.entries,
      deliveries: deliveries.entries,
      refuseNext: (refusal) => void refusals.push(checkedRefusal(refusal)),
      close,
      [Symbol.asyncDispose]: close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function checkedRefusal(refusal: Refusal): Refusal {
  checkOptionNames(refusal, { status: true, retryAfterMs: true } satisfies OptionNames<Refusal>);
  const { status, retryAfterMs } = refusal;
  if (!(Number.isInteger(status) && status >= 400 && status < 600))
    throw new A2AError("INVALID_INPUT", `refuseNext needs a \`status\` from 400 to 599, not ${quote(status)}.`);
  checkAmount("retryAfterMs", retryAfterMs);
  return { status, retryAfterMs };
}

function baseUrl({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
