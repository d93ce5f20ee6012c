import { type Batches, mapBatches, nextBatch, opened } from "../../core/batches.js";
import type { Channel, ChannelCall } from "../../core/channel.js";
import { type ExchangeLog, LOGGED_LENGTH } from "../../core/debug.js";
import { A2AError } from "../../core/errors.js";
import type { Protocol } from "../../core/protocol.js";
import { addressOf, type ConnectionSettings } from "./connection.js";
import { decode } from "./decode.js";
import { encode } from "./encode.js";
import { Exchange } from "./exchange.js";
import { layoutOf, type Wire } from "./layout.js";
import { Pool } from "./pool.js";
import type { Service } from "./service.js";

export interface GrpcSettings extends ConnectionSettings {
  protocol: Protocol;
  debug?: ((line: string) => void) | undefined;
}

/** The gRPC binding. Its connection is opened by the first call. */
export async function openGrpc(settings: GrpcSettings): Promise<Channel> {
  const { url, limits, protocol, debug } = settings;
  const wire = await loadWire();
  const pool = new Pool(settings);
  const service: Service = {
    name: protocol.grpcService,
    errors: protocol.errors,
    origin: url.origin,
    address: addressOf(url),
    pool,
    limits,
    wire,
    debug,
  };

  function start(call: ChannelCall): Batches {
    const { request, response } = call.method;
    const exchange = new Exchange(service, call, encode(wire, layoutOf(protocol, request), call.request));
    const layout = response && layoutOf(protocol, response);
    const read = (bytes: Buffer): unknown => (layout ? decode(wire, layout, bytes, limits.depth) : undefined);
    return mapBatches(exchange, exchange.log ? logging(read, exchange.log) : read);
  }

  return {
    async unary(call: ChannelCall): Promise<unknown> {
      const replies = start(call);
      const first = await nextBatch(replies);
      if (!first && call.method.response) throw miscounted("no reply", call);
      // The second read is also the one that reports a bad status after the reply.
      if ((first && first.length > 1) || (await nextBatch(replies))) {
        replies.close();
        throw miscounted("several replies", call);
      }
      return first?.[0];
    },
    stream: async (call) => opened(start(call)),
    close: () => pool.close(),
  };
}

/** Logs each message as JSON, or as it came if it cannot be read. */
function logging(read: (bytes: Buffer) => unknown, log: ExchangeLog): (bytes: Buffer) => unknown {
  return (bytes) => {
    try {
      const message = read(bytes);
      log.text(JSON.stringify(message ?? {}));
      return message;
    } catch (error) {
      log.text(bytes.toString("utf8", 0, LOGGED_LENGTH));
      log.failure(error);
      throw error;
    }
  };
}

function miscounted(what: string, { method }: ChannelCall): A2AError {
  return new A2AError("INVALID_RESPONSE", `The agent gave ${what} to ${method.name}, where one belongs.`);
}

async function loadWire(): Promise<Wire> {
  // Bundlers accept a missing package only where its import stands directly in a try block.
  try {
    return await import("@bufbuild/protobuf/wire");
  } catch (cause) {
    throw new A2AError(
      "UNSUPPORTED_OPERATION",
      "gRPC needs version 2 of @bufbuild/protobuf, which could not be loaded. Run `npm install @bufbuild/protobuf@2`.",
      { cause },
    );
  }
}
