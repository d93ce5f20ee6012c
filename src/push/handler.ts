import type { TaskPushNotificationConfig, Types } from "../../generated/types.js";
import { parseJson } from "../core/json.js";
import type { Limits } from "../core/limits.js";
import type { Revision } from "../core/protocol.js";
import { bodyTooLarge, readRequestText } from "../http/request-body.js";
import { checkOptions, type PushOptions } from "./options.js";
import { type Delivery, receiver } from "./receive.js";
import { Tokens, webhookId } from "./tokens.js";

// Structural, so that these declarations compile without Node's types.
interface NodeRequest extends AsyncIterable<Uint8Array> {
  method?: string | undefined;
  headers: Record<string, string | string[] | undefined>;
  readableEnded: boolean;
  /** Where Express leaves a body that it has already read. */
  body?: unknown;
}

interface NodeResponse {
  writeHead(status: number, headers: Record<string, string>): unknown;
  end(text?: string): unknown;
}

export interface PushHandler {
  (request: Request): Promise<Response>;
  /** The same handler for `node:http` and Express. */
  node(request: NodeRequest, response: NodeResponse): Promise<void>;
  /** The `push` option for `send`, with a token that is signed for `ref`: your own name for the job. */
  config(url: string | URL, ref: string): Promise<TaskPushNotificationConfig>;
}

/** A webhook for an agent's push notifications. */
export function pushHandler<Data = unknown, R extends Revision = Types>(options: PushOptions<Data, R>): PushHandler;
export function pushHandler(options: PushOptions = {}): PushHandler {
  checkOptions(options);
  const tokens = new Tokens(options.secret, options.token);
  const receive = receiver(options, tokens);

  async function config(url: string | URL, ref: string): Promise<TaskPushNotificationConfig> {
    return { url: String(url), token: await tokens.sign(ref), id: await webhookId(ref) };
  }

  async function handle(request: Request): Promise<Response> {
    const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;
    const json: Delivery["json"] = (limits) => {
      const reader = request.body?.getReader();
      return readRequestText(() => reader?.read(), header, limits).then(parseJson);
    };
    const { status, headers, text } = await receive({ method: request.method, header, json });
    return new Response(text, { status, headers });
  }

  async function node(request: NodeRequest, response: NodeResponse): Promise<void> {
    const header = (name: string): string | undefined => request.headers[name]?.toString();
    const json: Delivery["json"] = async (limits) => {
      if (request.readableEnded) return parsedEarlier(request.body, header, limits);
      const chunks = request[Symbol.asyncIterator]();
      return readRequestText(() => chunks.next(), header, limits).then(parseJson);
    };
    const { status, headers, text } = await receive({ method: request.method, header, json });
    // Closing is what stops the rest of a body that we will not read.
    response.writeHead(status, request.readableEnded ? headers : { ...headers, connection: "close" });
    response.end(text);
  }

  return Object.assign(handle, { node, config });
}

function parsedEarlier(body: unknown, header: Delivery["header"], limits: Limits): unknown {
  if (Number(header("content-length")) > limits.responseBytes) throw bodyTooLarge(limits);
  const text = body instanceof Uint8Array ? new TextDecoder().decode(body) : body;
  return typeof text === "string" ? parseJson(text) : text;
}
