import type { Choice } from "../card/choose.js";
import { A2AError, amend, type ErrorCode } from "../core/errors.js";
import { showUrl } from "../core/origins.js";
import type { ConnectOptions } from "./options.js";

/** How an agent refuses a request in a version that it does not speak. None of them takes the request. */
export const NOT_UNDERSTOOD: readonly ErrorCode[] = ["METHOD_NOT_FOUND", "INVALID_REQUEST", "VERSION_NOT_SUPPORTED"];

const TOO_OLD =
  "The card does not say that the agent speaks A2A 0.2 or later. An agent on 0.1 knows only tasks/send, which this client does not speak, so it must be upgraded.";

/** Adds advice to an error from an interface that has never answered, since the card may be wrong about it. */
export function withRemedy(error: unknown, { url, mayBeTooOld }: Choice, given: ConnectOptions): unknown {
  if (!(error instanceof A2AError)) return error;
  const { message, code, options = [] } = error;
  if (url && !given.url && !options.includes("url") && suggestsWrongAddress(error)) {
    const remedy = `The card chose the address ${showUrl(url)}. If that is wrong, pass the right one as \`url\`.`;
    return amend(error, { message: `${message} ${remedy}`, options: [...options, "url"] });
  }
  return mayBeTooOld && NOT_UNDERSTOOD.includes(code) ? amend(error, { message: `${message} ${TOO_OLD}` }) : error;
}

function suggestsWrongAddress({ code, status, sent, options }: A2AError): boolean {
  if (code === "METHOD_NOT_FOUND") return status === 404 || status === 405;
  // INVALID_RESPONSE has a status only when the body was not a protocol reply at all, such as a web page.
  if (code === "INVALID_RESPONSE") return status !== undefined;
  if (code === "NOT_ALLOWED") return !options?.includes("binding");
  return code === "UNREACHABLE" || (code === "TIMEOUT" && sent === false);
}
