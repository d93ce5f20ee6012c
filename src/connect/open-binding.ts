import { jsonRpc } from "../bindings/jsonrpc.js";
import type { Choice } from "../card/choose.js";
import { A2AError, amend } from "../core/errors.js";
import { aroundOpening, type Interceptor, type Transport } from "../core/transport.js";
import type { Http } from "../http/http.js";
import type { ConnectOptions } from "./options.js";

export interface OpenBinding {
  transport: Transport;
  /** Frees what the binding holds beside `http`. */
  close?: (() => void) | undefined;
}

/** The transport for one interface. It throws an A2AError if that interface cannot be used here. */
export async function openBinding(choice: Choice, url: URL, http: Http, options: ConnectOptions): Promise<OpenBinding> {
  if (choice.binding === "GRPC") {
    requireDirect(options);
    const { openGrpc } = await import("#grpc");
    return openGrpc({ url, limits: http.limits, tls: options.tls });
  }
  if (choice.version === "0.3") {
    const { openV03 } = await import("../v03/index.js");
    return { transport: openV03(choice.binding, http, url) };
  }
  if (choice.binding === "JSONRPC") return { transport: jsonRpc(http, url) };
  const { rest } = await import("../bindings/rest.js");
  return { transport: rest(http, url) };
}

/** The caller's own HTTP client may be a proxy or a guard, and gRPC would go around it. */
function requireDirect({ fetch, dispatcher, binding }: ConnectOptions): void {
  if (!(fetch || dispatcher) || binding) return;
  throw new A2AError(
    "NOT_ALLOWED",
    `gRPC opens its own connections, which would bypass your \`${fetch ? "fetch" : "dispatcher"}\`. If that is acceptable, set \`binding: "GRPC"\`.`,
  );
}

/** For a card that leaves its version in doubt, where an unknown method most likely means that we guessed wrong. */
export function suggestOtherVersion({ version }: Choice): Interceptor {
  const remedy = `The card does not make its protocol version plain, and ${version} was assumed. Connect with \`version: "${version === "1.0" ? "0.3" : "1.0"}"\`.`;
  return aroundOpening((call, attempt) =>
    attempt(call).catch((error: unknown) => {
      const isWrongGuess =
        error instanceof A2AError && (error.code === "METHOD_NOT_FOUND" || error.code === "VERSION_NOT_SUPPORTED");
      throw isWrongGuess ? amend(error, { message: `${error.message} ${remedy}` }) : error;
    }),
  );
}
