import type { IncomingHttpHeaders } from "node:http2";
import type { ChannelCall } from "../../core/channel.js";
import { A2AError, quote } from "../../core/errors.js";
import { USER_AGENT } from "../../core/user-agent.js";
import { ACCEPTED_ENCODINGS } from "./frames.js";

/** The agent is told a slightly later deadline, so that ours passes first and the error names its setting. */
const GRACE_MS = 100;
/** grpc-timeout has at most eight digits. */
const LONGEST_MS = 99_999_999;
/** The last two are headers of HTTP/1 that HTTP/2 forbids. */
const NAME = /^(?!http2-settings$|proxy-connection$)[\w.-]+$/;
const VALUE = /^[ -~]*$/;

/** A call's headers and deadline, as gRPC carries them. */
export function requestHeaders(path: string, { headers, query, deadline }: ChannelCall): Record<string, string> {
  if (query) {
    throw new A2AError(
      "UNSUPPORTED_OPERATION",
      `The card puts the API key in the query parameter ${quote(Object.keys(query)[0])}, and gRPC has no query. Choose an HTTP \`binding\`, or send the key in \`headers\`.`,
    );
  }
  const sent: Record<string, string> = { ":method": "POST", ":path": path, "user-agent": USER_AGENT };
  for (const name in headers) {
    const value = headers[name] ?? "";
    if (!NAME.test(name) || !VALUE.test(value)) {
      throw new A2AError(
        "INVALID_INPUT",
        `The header ${quote(name)} cannot go over gRPC, which takes printable ASCII under a name of letters, digits, "-", "_" and ".".`,
      );
    }
    sent[name] = name.endsWith("-bin") ? Buffer.from(value, "base64").toString("base64") : value;
  }
  sent["content-type"] = "application/grpc";
  sent.te = "trailers";
  sent["grpc-accept-encoding"] = ACCEPTED_ENCODINGS;
  const ms = deadline === undefined ? Number.POSITIVE_INFINITY : Math.ceil(Math.max(deadline - Date.now(), 0));
  if (ms + GRACE_MS <= LONGEST_MS) sent["grpc-timeout"] = `${ms + GRACE_MS}m`;
  return sent;
}

/** Without HTTP/2's own, such as `:status`. */
export function plainHeaders(headers: IncomingHttpHeaders): Record<string, string> {
  const plain = Object.entries(headers).filter(([name]) => !name.startsWith(":"));
  return Object.fromEntries(plain.map(([name, value]) => [name, [value].flat().join(", ")]));
}

/** Binary values are left out, since a secret that is echoed inside one could not be found and hidden. */
export function loggedHeaders(headers: IncomingHttpHeaders): Record<string, string> {
  const plain = Object.entries(plainHeaders(headers));
  return Object.fromEntries(plain.map(([name, value]) => [name, name.endsWith("-bin") ? "[binary]" : value]));
}
